# Titles and opening lines for `pnp generate --language es`. See ../../tales.yaml.
occasions:
  - titles: [El aniversario, El último brindis, Por muchos años, Una fecha señalada]
    story: Nadie recordaba qué se celebraba ese día. Gracias a {victim:mid}, el año que viene se acordarán todos.
  - titles: [Un trozo de cielo, La pieza que falta, Mil piezas, El rompecabezas]
    story: Al gran rompecabezas le falta una pieza. A la reunión, desde las nueve y media, le falta {victim:mid}.
  - titles: [El ensayo general, El tercer acto, Abajo el telón, Un papel sin frase]
    manor-only: true
    story: En la casa se ensaya una comedia. {victim:Mid} no hacía de cadáver, pero borda el papel.
  - titles: [La canícula, Cuarenta a la sombra, La hora de la siesta, Una tarde de bochorno]
    story: Todos convinieron en que hacía demasiado calor para hacer nada. Alguien hizo una excepción con {victim:mid}.
  - titles: [La tómbola, El premio gordo, Un número con suerte, Premio sin reclamar]
    manor-only: true
    story: "{victim:Mid} ha ganado el jamón de la rifa del pueblo, y no está en condiciones de recogerlo."
  - titles: [El eclipse, Cuatro minutos de noche, A la sombra de la luna, Un fenómeno natural]
    story: El eclipse duró cuatro minutos. El sol volvió, como estaba previsto. {victim:Mid} no ha vuelto.
  - titles: [El último capítulo, Las memorias, Con nombres y apellidos, Obra póstuma]
    story: "{victim:Mid} escribía sus memorias, con índice de nombres. El último capítulo es de otra mano."
  - titles: [El hipo, Un remedio casero, Un buen susto, Mano de santo]
    story: "{victim:Mid} llevaba tres días con hipo. Cada cual propuso un remedio, y uno ha funcionado."
  - titles: ["Frío, frío", La búsqueda del tesoro, Quien busca halla, La última pista]
    story: Al final de la búsqueda del tesoro debía aparecer una caja de caramelos. Ha aparecido {victim:mid}.
  - titles: [Buenos propósitos, Las doce y diez, Año nuevo, Cuatro verdades]
    story: A medianoche, {victim:mid} se propuso decirle la verdad a todo el mundo. El propósito le duró diez minutos.
  - titles: [El último pasodoble, El disco rayado, El gramófono, La misma canción]
    story: "{victim:Mid} puso el mismo disco diecinueve veces. No ha habido ocasión de llegar a veinte."
  - titles: [El horóscopo, Mala estrella, Estaba escrito, Saturno no perdona]
    story: Según el horóscopo, {victim:mid} tendría una sorpresa y un largo descanso. Pocas veces acierta tanto.
  - titles: [Carta certificada, Destinatario ausente, Entregar en mano, Devuélvase al remitente]
    manor-only: true
    story: Ha llegado un paquete que solo puede firmar {victim:mid}. Al cartero le han ofrecido una silla.
  - titles: [El segundo premio, Calabazas, El fallo del jurado, Criando malvas]
    manor-only: true
    story: "{victim:Mid} aceptó, contra todo consejo, juzgar el concurso de calabazas. El segundo premio sentó mal."
  - titles: [Nada por aquí, Sin trampa ni cartón, Por arte de magia, No habrá bis]
    story: "{victim:Mid} prometió asombrar a todos después de cenar y, con un poco de ayuda, lo ha conseguido."
  - titles: [Limpieza general, El sillón número trece, Polvo eres, Trapos sucios]
    manor-only: true
    story: La casa tiene doce sillones, y esta mañana había trece fundas. Bajo la última estaba {victim:mid}.

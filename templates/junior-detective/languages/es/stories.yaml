# The town's plots in Spanish, by the rules at the top of the English stories.yaml.
# - Nothing agrees in gender with the culprit, with a neighbour or with the game's people.
# - {chip} and the like keep their capital ("Don Escobón"), so they only begin a sentence.
# - "A" and "de" merge with "el", so a name or a topic that follows them has a slot of its own.
people: [chip, jackie, sweeps, peppy, dottie, ferris, wise, spy]

rules:
  town: [Valdearce]
  vecino | al-vecino | del-vecino:
    - la alcaldesa Tropezón | a la alcaldesa Tropezón | de la alcaldesa Tropezón
    - el entrenador Prisas | al entrenador Prisas | del entrenador Prisas
    - la granjera Flora | a la granjera Flora | de la granjera Flora
    - don Gruño | a don Gruño | de don Gruño
    - la abuela Cleta | a la abuela Cleta | de la abuela Cleta
    - la profe Restituta | a la profe Restituta | de la profe Restituta
    - don Soplido | a don Soplido | de don Soplido
  calle: [la calle Bellota, la calle Mayor, la cuesta del Pino, la calle del Charco, la avenida del Melón]
  día: [lunes, martes, miércoles, jueves, viernes]
  muchos: [veinte, treinta, cuarenta, cincuenta, sesenta, noventa]
  pocos: [tres, cuatro, cinco, seis, siete]

# Every plot has a `del-tema` for these.
spare-titles:
  - El caso {del-tema}
  - El misterio {del-tema}
  - El enigma {del-tema}
  - El lío {del-tema}
  - El gran lío {del-tema}
  - El asunto {del-tema}
  - El secreto {del-tema}
  - El día {del-tema}
  - El enredo {del-tema}
  - La aventura {del-tema}

accomplice-endings:
  - «Y yo vigilaba», dice el cómplice, al que también perdonan.
  - «Yo solo vine por la merienda», añade el cómplice.
  - «Yo dije que era mala idea», dice el cómplice. «Y luego ayudé».
  - El cómplice, que cargó con todo, pide perdón dos veces.
  - «¿Repetimos mañana?», pregunta el cómplice. «No», dicen todos.
  - «Yo creía que íbamos al cine», dice el cómplice.
  - «Eso, eso», murmura el cómplice.
  - «Yo solo sujeté la linterna», dice el cómplice. «Apagada».
  - «Ah, ¿era eso lo que hacíamos?», pregunta el cómplice.
  - «Para eso están los amigos», dice el cómplice.

plots:
  sprinkles:
    picture: plots/sprinkles
    for-guests: true
    titles: ["Dos bolas de {cosa}", "Helado de {cosa}", "Con un lametón basta"]
    text: >-
      Hoy tocaba sabor a {sabor} {chip.at}, pero han cambiado los botes. {Chip} ya ha vendido
      {muchos} cucuruchos de {cosa}. {Vecino} dio un lametón y {reacción}. {Remate} ¿De quién fue la
      idea? Hay que saberlo hoy, que mañana toca cabello de ángel y nadie quiere ver qué sale.
    ending: >-
      «Hice {cosa} para una merienda y necesitaba un sitio fresco. ¡Todos los botes son iguales!».
      El culpable lo friega todo, y hay helado de {sabor} para el pueblo entero. {Vecino} pregunta
      en voz baja si queda un poco del otro.
    rules:
      del-tema: [del helado raro, del cucurucho]
      sabor | cosa:
        - vainilla | puré de coliflor
        - menta | espinacas
        - limón | mayonesa
        - fresa | sopa de tomate
        - chocolate | lentejas
      reacción:
        - puso una cara que espantó a las palomas
        - tuvo que sentarse un rato bajo un árbol
        - pidió, con mucha educación, otra lengua
      remate:
        - Para colmo, los padres dicen que cuenta como cena.
        - Solo le gusta al perro Churro, que también come calcetines.
        - Con nata no mejora. Con caramelo es mucho peor.

  dog-lessons:
    picture: plots/dog-lessons
    titles: ["Cuidado con {el-bicho}", "¡{Nombre}, dame la pata!", "Clases de guau"]
    text: >-
      Alguien da clases de perro a escondidas {jackie.at}. Quien saca mejores notas es {nombre},
      {el-bicho}, que ya se cree un {mastín/bulldog/pastor alemán/caniche}. Hasta pide que le
      rasquen la tripa. {Truco} Hoy le ha gruñido {al-vecino}, que tuvo que acercarse mucho para
      oírlo. {Jackie} quiere hablar con quien da las clases, y {nombre} quiere salir de paseo.
      ¡Vamos! ¡Busca, busca!
    ending: >-
      «Siempre quise un perro, pero me hacen estornudar. ¡Y {nombre} tenía tantas ganas de
      aprender!». {Jackie} ve que son tal para cual y busca una correa muy pequeña. Al culpable le
      toca dar la pata, y se gana una galleta.
    rules:
      nombre: [Fideo, Pistacho, Canica, Trufa]
      el-bicho | del-tema | truco:
        - el pez | del pez ladrador | Da tantas volteretas que marea a los demás peces.
        - la tortuga | de la tortuga | Salió el {día} a buscar un palo y ya casi ha llegado.
        - el ratón | del ratón guardián | Ha enterrado un hueso más grande que él.
        - el cangrejo | del cangrejo | Persigue bicicletas, pero solo si van de lado.
        - la culebra | de la culebra | Le da mucha pena no poder dar la pata.

  school-bell:
    picture: plots/school-bell
    for-guests: true
    titles: ["La campana hace {ruido}", "¡{Ruido}! ¡Al recreo!", "¿Quién llama a {los} {animales}?"]
    text: >-
      Antes, {sweeps.at}, la campana hacía TOLÓN. Pero alguien la ha trucado, y hace {RUIDO}.
      {RUIDO} para entrar. {RUIDO} para el recreo. Y ya han venido {muchos} {animales} a ver quién
      llama. {Remate} {Sweeps} no da abasto con la escoba. Deberes: encontrar a quien lo hizo
      antes {del dictado/de la foto de clase/del examen}. Oh, oh. ¡{RUIDO}! ¡Se acabó la clase!
    ending: >-
      «Ese TOLÓN me daba un susto cada vez. Pensé que un “{ruido}” suavecito sería mejor para
      todos». El culpable arregla la campana y ayuda a barrer. {Los} {animales} pueden quedarse
      hasta fin de curso.
    rules:
      del-tema: [de la campana, del recreo]
      los | animales | ruido:
        - las | vacas | muu
        - los | cerdos | oinc
        - los | patos | cuac
        - las | ovejas | beee
        - las | ranas | croac
      remate:
        - Ya tienen pupitre, y dos van muy bien en Matemáticas.
        - Han entrado en el coro, que nunca sonó mejor.
        - Ya han pedido un cambio de menú en el comedor.

  long-cheese:
    picture: plots/long-cheese
    titles: ["Un bocado sin fin", "Esto va para largo", "Un kilómetro de {comida}"]
    text: >-
      {Vecino} se sentó a comer {peppy.at}, dio un mordisco y tiró. Salía más {comida}. Retrocedió
      hasta la puerta. Salía más. Ya va por {calle}, sin dejar de masticar, y {uso}. {Peppy} dice que
      alguien entró en la cocina y {trastada}. ¿Quién? Tirad del hilo, detectives, que este caso va
      para largo.
    ending: >-
      «La comida es lo mejor del día, y siempre se acaba enseguida. Solo quería alargarla un poco».
      {Peppy} nunca había oído un elogio tan bonito. El culpable empieza a mordisquear por la otra
      punta, y el {día} se encuentra con {vecino} a mitad de camino.
    rules:
      comida | del-tema | trastada:
        - queso | del queso elástico | cambió el queso normal por uno extra, extra, extraelástico
        - espagueti | del espagueti | ató todos los espaguetis, punta con punta
        - mozzarella | de la mozzarella | anudó la mozzarella de todo un año
        - tallarín | del tallarín | atascó el botón de apagar la máquina de pasta
      uso:
        - los vecinos aprovechan para tender la ropa
        - los de segundo ya tienen cuerda para saltar
        - una familia de gorriones se ha posado a mirar
        - una ardilla ensaya encima un número de circo

  hiccups:
    picture: plots/hiccups
    titles: ["¡Hip, hip, hurra!", "{Bebida} con hipo", "Un caso que quita el hipo"]
    text: >-
      Buenos días, os llamo porque (hip) hay un problema {dottie.at}. Alguien ha puesto demasiadas
      burbujas en (hip) {la-bebida}, y todos los clientes tienen (hip) ya sabéis qué. {Vecino}, de
      un hipido, {percance}. Hemos probado a {remedio}, y ahora suena (hip) más fuerte. ¡Averiguad
      quién ha sido! Un momento. Creo que se me ha pasado. ¡Sí! Ay, qué alivio. ¡HIP!
    ending: >-
      «Llevo tres años con (hip) hipo, y ya no quería tenerlo (hip) a solas». De la sorpresa, a
      todos se les pasa. ¡Al culpable también! {Dottie} invita a una ronda de {bebida} sin burbujas,
      y reina un silencio perfecto. Hip.
    rules:
      del-tema: [del hipo, de las burbujas]
      bebida | la-bebida:
        - chocolate | el chocolate
        - limonada | la limonada
        - té | el té
        - horchata | la horchata
        - leche | la leche
      percance: [se salió de los zapatos, perdió todos los botones, mandó un bollo al tejado]
      remedio: [beber cabeza abajo, darnos sustos por turnos, contar hasta mil sin respirar]

  magic-act:
    picture: plots/magic-act
    for-guests: true
    titles: ["¡Abracada... uy!", "Nada por aquí, {animal} por allá", "¡Tachán! ¡{Un-animal}!"]
    text: >-
      {Se hizo el silencio/Bajaron las luces/Sonó un redoble} {ferris.at}. {Ferris} metió la mano en
      {el baúl mágico/la caja mágica}, gritó «¡{Abracadabra/Alakazam/Pata de cabra}!» y sacó,
      tirando con cuidado... {un-animal}. {Luego} ¡Alguien hizo el cambio! La coneja de verdad
      apareció {dónde}, y dice que no tiene prisa. Vuestro primer truco: hacer aparecer al culpable.
    ending: >-
      «Esa pobre coneja lleva seis años con dos funciones al día. Prometí buscarle suplente, y solo
      se presentó {un-animal}». {Ferris} le da a la coneja los domingos libres. ¿Y el enfado? Miren
      bien. Nada por aquí, nada por allá... ¡Ha desaparecido!
    rules:
      animal | un-animal | del-tema | luego:
        - morsa | una morsa | de la morsa | Tuvieron que tirar entre {pocos}, y luego se aplaudió sola.
        - avestruz | un avestruz | del avestruz | Miró al público, se tragó la varita y saludó.
        - llama | una llama | de la llama | Le pidieron que eligiera una carta y se comió la baraja.
        - pulpo | un pulpo | del pulpo | Hizo cuatro trucos a la vez y se llevó todos los aplausos.
        - alce | un alce | del alce | Movió el hocico lo mejor que pudo, pero no engañó a nadie.
      dónde:
        - en primera fila, comiendo palomitas
        - en la montaña rusa, con las orejas al viento
        - en una hamaca, con un batido de zanahoria

  story-mix:
    picture: plots/story-mix
    titles: ["Érase una vez un lío", "{Cuento}", "Colorín, ¿colo... qué?"]
    text: >-
      La hora del cuento del {día} ha salido rara {wise.at}. Alguien ha mezclado los cuentos de hadas
      con un libro de {materia}. {Wise} acaba de leernos «{Cuento}», donde {trama}. {Vecino} {lloró
      al final/quiere oírlo otra vez/dice que la película era mejor}. Descubrid quién barajó las
      páginas, y seremos felices y comeremos perdices. O, como dice ahora el libro: «{Final}».
    ending: >-
      «Se me cayeron los dos libros por la escalera y coloqué las páginas como pude. Ya me extrañaba
      el final». {Wise} ayuda al culpable a ordenarlas, pero guarda una copia del cuento nuevo. Hay
      {muchos} personas en lista de espera.
    rules:
      del-tema: [del cuento revuelto, de las páginas]
      materia | cuento | trama | final:
        - tuberías | Blancanieves y los siete grifos | el príncipe llega en desatascador | tire de la cadena
        - cocina | Caperucita Frita | el lobo se hace a fuego lento | sírvase caliente
        - mecánica | Los tres cochecitos | el lobo sopla y sopla hasta inflar una rueda | revise el aceite
        - dentistas | La muela durmiente | el príncipe la despierta con un empaste | enjuague y escupa
        - lavandería | El trapito feo | un trapo se convierte en un hermoso mantel | no planchar

  playground:
    picture: plots/playground
    titles: ["Tobogán con {pringue}", "¡Yujuuuuuu!", "Un caso resbaladizo"]
    text: >-
      Este mensaje es secreto, así que leedlo bien alto. {Spy.at} hay un tobogán, y alguien lo ha
      untado de {pringue}. Ahora es el más rápido del mundo. {Vecino} se tiró para comprobar si era
      seguro y {aterrizaje}. {Ya ha pedido repetir/Viene a pie para repetir/Dice que hay que
      comprobarlo más}. Vuestra misión: que el culpable no se os escurra. Este mensaje se
      autodestruirá. Pffft. Ya está.
    ending: >-
      «Una vez me atasqué en mitad del tobogán, con todo el mundo mirando. No quería que le pasara a
      nadie más». Misión cumplida. El culpable recibe un perdón en clave y limpia el tobogán.
      Pero antes {vecino} lo comprueba una última vez.
    rules:
      del-tema: [del tobogán, del resbalón]
      pringue: [mantequilla, natillas, mayonesa, champú, aceite de oliva]
      aterrizaje:
        - acaba de mandar una postal desde el pueblo de al lado
        - cruzó el túnel de lavado sin vehículo
        - aterrizó en un pajar a tres kilómetros
        - adelantó al autobús en {calle}

  magnet:
    picture: plots/magnet
    for-guests: true
    titles: ["Un caso muy atractivo", "Clin, clan, clonc", "¡Ahí va {trasto}!"]
    text: >-
      Clin. Eso era una cuchara. Clan. Eso, {trasto} {del-vecino}. Alguien ha dejado un imán enorme
      {witness.at}, y todo el metal de {town} viene de visita. {Witness} ya ha esquivado {muchos}
      tenedores, {pocos} bicicletas y {pesca}. El agente Hebilla vino a investigar y sigue pegado
      por el cinturón, muy serio. ¿Quién lo trajo? Vaciaos los bolsillos. CLONC. Eso era la bañera.
    ending: >-
      «Perdí mi clip de la suerte, y el imán pequeño no lo encontraba. Así que pedí una talla más».
      El culpable despega al agente Hebilla y lo devuelve todo, tenedor por tenedor. Y allí, debajo
      de todo... ¡el clip! Qué suerte.
    rules:
      del-tema: [del imán, del superimán]
      trasto: [la sartén, la tostadora, la cafetera, la carretilla, el paraguas]
      pesca: [media banda de música, una armadura del museo, un robot muy sorprendido]

  ants:
    picture: plots/ants
    titles: ["Hormigas en marcha", "Ahí va {mueble}", "¡Un, dos, un, dos!"]
    text: >-
      ¡Hormigas, fiiirmes! La orden era llevarse una miga. Pero alguien la cambió, y nos llevamos
      {mueble} {del-vecino}, que {pasajero}. ¡Izquierda, izquierda, izquierda, derecha, derecha,
      derecha! No cabe en el hormiguero, y la reina {ya tiene muchos trastos/esperaba otra
      cosa/dice que no le gusta el color}. ¡Reclutas, averiguad quién escribió la orden! Y rápido,
      que vamos por {calle} y nos duelen las seis rodillas.
    ending: >-
      «Las hormigas siempre presumen de levantar cincuenta veces su peso. Solo quería verlo». ¡Media
      vuelta! El culpable ayuda a devolver {mueble} y les paga con un bizcocho entero. Ya han abierto
      una empresa de mudanzas.
    rules:
      del-tema: [de las hormigas, de la mudanza]
      mueble | pasajero:
        - el piano | sigue tocando
        - la bañera | sigue dentro, con un patito
        - el sillón | sigue encima, con su crucigrama
        - la cama | aún no se ha despertado
        - la nevera | trota al lado haciéndose un sándwich

  aliens:
    picture: plots/aliens
    titles: ["Su Majestad {jefe}", "Venimos en son de paz", "¡Viva {jefe}!"]
    text: >-
      Saludos, terrícolas. Hemos viajado {muchos} años luz desde el planeta
      {Zorp/Blip/Glup/Ñork} para conocer a vuestro líder. Según una nota, es {jefe} de {calle}. Le
      hacemos reverencias desde el {día}. {Modales} Ahora una tal alcaldesa Tropezón dice que nos han
      tomado las antenas. Traednos a quien escribió la nota, pequeños humanos. Seguiremos con las
      reverencias, por si acaso.
    ending: >-
      «Veo {jefe} todos los días, y nadie le dice nunca nada bonito. Pensé que ya le tocaba». A los
      extraterrestres les parece muy sabio, y empiezan a hacerle reverencias al culpable. A la
      alcaldesa no le importa: le venía bien un día libre.
    rules:
      del-tema: [de los marcianos, del platillo]
      jefe | modales:
        - el buzón | Le dimos una carta de amistad y se la comió.
        - la fuente | Cada vez que le preguntamos algo, nos escupe.
        - el semáforo | Nos dice que pasemos y luego cambia de idea.
        - la papelera | Es sabia y discreta, pero tiene muy mal aliento.
        - el gnomo de jardín | Nunca nos habían escuchado tan bien.

  giraffe:
    picture: plots/giraffe
    titles: ["Un pedido de altura", "La jirafa {nombre}", "Entrega especial: {nombre}"]
    text: >-
      {Witness} encargó {pedido}. Pero alguien pasó una goma de borrar por el pedido, y hoy han
      entregado una jirafa {witness.at}. Se llama {nombre}. No cabe bajo techo, así que {costumbre}.
      Solo admiten devoluciones en la caja original, y se la ha comido. ¿Quién cambió el pedido?
      Confiamos en que estéis a la altura.
    ending: >-
      «Mi cometa lleva en ese tejado desde la primavera, y me daba vergüenza pedir una escalera».
      {Nombre} baja la cometa, {pocos} pelotas y un sándwich. {Witness} perdona al culpable, y ya no
      devolvería su jirafa por nada del mundo.
    rules:
      del-tema: [de la jirafa, del pedido]
      pedido: [una garrafa, una jarra, una caja de clips, un felpudo nuevo]
      nombre: [Altagracia, Chiquita, Pulga, Rafaela, Espiga]
      costumbre:
        - espera fuera y le mordisquea el pelo a quien pasa
        - se entretiene mirando por las chimeneas
        - se asoma a los balcones y lee las cartas de los demás

  mole:
    picture: plots/mole
    titles: ["Un topo muy despistado", "¿Es aquí? ¿No? Vaya", "El topo {nombre} se pierde"]
    text: >-
      Disculpen, ¿es esto {la casa de mi tía/la feria de la lombriz/la playa}? ¿No? Vaya. Soy el
      topo {nombre}, y alguien ha girado todas las señales de mis túneles. Hoy ya he asomado
      {witness.at}, en una boda y en {sitio} {del-vecino}. {Resultado} Escarben un poco, si no es
      molestia, a ver quién ha sido. Yo espero en casa. Disculpen, ¿es esto mi casa? ¿No? Vaya.
    ending: >-
      «Estaba plantando tulipanes y tiré unas señales diminutas. Las volví a poner, pero no sé leer
      en topo». El culpable las coloca bien y les añade lucecitas. {Nombre} se asoma a decir que
      está todo perdonado, y se lo dice a un buzón.
    rules:
      del-tema: [del topo, de los túneles]
      nombre: [Tobías, Casimiro, Anacleto, Fermín]
      sitio | resultado:
        - la merienda | Me dicen que aún llevo ensalada en las orejas.
        - la partida de golf | Casi me meten en el hoyo siete.
        - el jardín | He quedado segundo en un concurso de begonias.
        - la clase de yoga | Todos me imitaban, así que me quedé una hora.

  pigeon:
    picture: plots/pigeon
    titles: ["La paloma no tiene la culpa", "Carta para {amor}", "Devolver al remitente"]
    text: >-
      Currucucú. A mí no me miréis, yo solo reparto. Algún cabeza de chorlito ha cambiado todos los
      sobres. {Witness} ha recibido una carta de amor que era para {amor}. Dice: «{Frase}». {Vecino}
      ha recibido {error}. Y a mí me ha llegado una factura de {muchos} y pico, cuando el pico ya lo
      tenía. ¿Quién habrá sido? Ni idea. ¡Id volando!
    ending: >-
      «Las cartas bonitas siempre les llegan a los mismos. Pensé que podíamos turnarnos». El
      culpable ordena el correo, y {amor} anuncia su boda. A la mañana siguiente, el culpable tiene
      {muchos} cartas cariñosas y una paloma agotada.
    rules:
      del-tema: [de los sobres, de la paloma]
      amor | frase:
        - un jabalí | Sueño con tus colmillos
        - una rana | Nadie caza moscas como tú
        - una mofeta | Pienso en ti cada vez que respiro
        - un hipopótamo | Qué bien te sienta el barro
        - un erizo | Te abrazaría, pero mejor no
      error:
        - un aviso de que ya puede dejar el chupete
        - una cita para limarse las pezuñas
        - una tarjeta que dice «Felicidades por el huevo»

  elephant:
    picture: plots/elephant
    titles: ["A... a... a...", "¡Salud, {nombre}!", "Un estornudo de tres toneladas"]
    text: >-
      ¡Agarraos a algo! La elefanta {nombre} está de visita en {town}, y alguien {trastada}. El
      primer estornudo {primero}. El segundo mandó {al-vecino} al martes que viene, donde dice que
      hace buen tiempo. Hemos pedido un pañuelo, y lo traen entre {pocos}. Daos prisa, que ya le
      tiembla otra vez la trompa. A... aaa... AAAA... no. Falsa alarma. ¡CHÍS!
    ending: >-
      «Era mi cumpleaños, y nunca consigo apagar todas las velas. Pensé que ella podía ayudarme».
      {Nombre} lo hace encantada. El pastel aparece dos pueblos más allá, sin una vela encendida.
      Todos perdonan al culpable. {Vecino}, el martes que viene.
    rules:
      del-tema: [del estornudo, de la trompa]
      nombre: [Violetera, Pitusa, Bombona, Azucena]
      trastada:
        - le ha hecho cosquillas con una pluma
        - le ha echado pimienta en el desayuno
        - le ha regalado un ramo con mucho polen
        - ha sacudido una alfombra a su lado
      primero: [dejó sin manchas a un dálmata, esquiló a nueve ovejas, dejó sin rayas el paso de cebra]

  kangaroo:
    picture: plots/kangaroo
    titles: ["¿Qué hay en la bolsa?", "Un viaje movidito", "Agítese antes de usar"]
    text: >-
      BOING. Aquí Taxi Canguro. BOING. Alguien me metió {carga} en la bolsa sin avisar, y llevo toda
      la mañana saltando por {calle}. BOING. ¿Sabéis qué sale tras {pocos} horas de botes?
      {Resultado} Después subió {vecino}, que {no miró antes de sentarse/iba a una boda/lo lleva con
      mucha dignidad}. ¿Quién fue? ¡Resolvedlo en dos saltos! BOING. Chof.
    ending: >-
      «La receta decía “agitar bien”, y se me cansaban los brazos. ¡Iba a recogerlo en la siguiente
      parada!». El culpable lava la bolsa y la forra con una toalla suave. Ahora Taxi Canguro vende
      batidos, y el primero es gratis para {vecino}. BOING.
    rules:
      del-tema: [del taxi canguro, de la bolsa]
      carga | resultado:
        - cuatro litros de leche | Mantequilla hasta la barbilla.
        - dos docenas de huevos | La tortilla más saltarina del mundo.
        - una cesta de tomates | Gazpacho para cuarenta.
        - dos kilos de fresas | Un batido con pelos.
        - un frasco de jabón | Pompas hasta por las orejas.

  owl:
    picture: plots/owl
    titles: ["Un descubrimiento redondo", "Planeta {Astro}", "Un planeta muy sabroso"]
    text: >-
      ¡La doctora {Ulula/Plumón/Ojazos}, famosa lechuza, ha descubierto un planeta! Es {aspecto}, y
      lo ve mire adonde mire. Ha llamado a todos los periódicos. Le ha puesto el nombre de su
      madre. Por desgracia, {vecino} acaba de ver que hay {cosa} en la punta del telescopio. La
      doctora {se ha comido el planeta/ha devuelto la medalla/se ha encerrado en su árbol} y solo
      pregunta una cosa: ¿quién fuuue?
    ending: >-
      «Lleva {muchos} años buscando un planeta cada noche. Me dio mucha pena, y yo tenía la merienda
      a mano». La doctora se emociona. Limpian el telescopio, y allí, justo detrás de la mancha, hay
      uno de verdad.
    rules:
      del-tema: [del telescopio, del falso planeta]
      astro | cosa | aspecto:
        - chorizo | una rodaja de chorizo | rojo, redondo y algo grasiento
        - pepino | una rodaja de pepino | fresco, verde y con pepitas
        - galleta | una galleta | plano, dorado y crujiente
        - uva | una uva | pequeño, morado y seguramente jugoso
        - queso | un trozo de queso | amarillo, oloroso y lleno de cráteres

  snail:
    picture: plots/snail
    titles: ["¡Corre, {nombre}, corre!", "A paso de caracol", "{Nombre} va en cabeza"]
    text: >-
      Bienvenidos a la Carrera de Caracoles de {town}, que suele durar {pocos} días.
      Preparados, listos... se acabó. ¡{Nombre} lleva atado un cohete de
      juguete! Cruzó la meta, {ruta} y volvió a pasar para quedar también segundo. {Vecino} parpadeó
      y quiere que le devuelvan el dinero. Los demás caracoles están empezando a asombrarse. ¿Quién
      se lo ató? ¡Seguid la baba!
    ending: >-
      «{Nombre} lleva {pocos} años llegando el último. Quería que sintiera el viento en los cuernos,
      solo una vez». El culpable pide perdón, y la carrera se repite sin cohetes. {Nombre} llega el
      último. Se pasa todo el camino contándoselo a los demás.
    rules:
      del-tema: [del caracol, del caracol cohete]
      nombre: [Babas, Pachorra, Lentejo, Modesto]
      ruta:
        - atravesó una ensalada sin detenerse
        - se ganó una multa en {calle}
        - dio dos vueltas de honor {witness.at}

  squirrel:
    picture: plots/squirrel
    titles: ["Una ardilla muy indignada", "Ni una bellota", "Galletas para el invierno"]
    text: >-
      Vengo a poner una denuncia. Pasé el otoño juntando bellotas y las escondí en {el desván/las
      botas/la chimenea/el buzón} {del-vecino}. ¡Y me las han cambiado todas por galletas de {sabor}!
      Es espantoso. Tuve que probar una para asegurarme. Luego tuve que asegurarme {muchos} veces
      más. Buscad a quien lo hizo, decidle que estoy furiosa y preguntadle si le quedan {más}. Por
      cierto, mi puerta ha encogido.
    ending: >-
      «Una vez probé una bellota y estaba malísima. ¡No podía dejar que nadie comiera eso todo el
      invierno!». El culpable devuelve las bellotas y ensancha la puerta. La ardilla retira la
      denuncia a cambio de la receta.
    rules:
      del-tema: [de las bellotas, de la ardilla]
      sabor | más:
        - avena | sin pasas
        - canela | con azúcar por encima
        - mantequilla | con chocolate
        - almendra | más grandes

  hound:
    picture: plots/hound
    titles: ["Un caso que trae cola", "¡Huele a {olor}!", "Pisándose los talones"]
    text: >-
      {Hocicos/Olfato/Morcillo/Rastrillo} es el mejor perro policía de {town}. El {día} notó un
      fuerte olor a {olor}, y desde entonces le sigue el rastro. Ha dado una vuelta en redondo
      {witness.at}. Y otra. Y otra. El olor siempre va justo detrás, porque alguien se lo ha untado
      en la cola. Ya se ha detenido a sí mismo {pocos} veces. Encargaos vosotros, por favor. Él
      tiene que ir a desenroscarse.
    ending: >-
      «¡Yo solo lo acaricié! Estaba comiendo pan con {olor}, y él meneó la cola justo ahí». El
      culpable lo baña con champú y entrega el resto de la merienda como prueba. La prueba no
      vuelve a aparecer. El perro se pone a sí mismo en libertad.
    rules:
      del-tema: [del perro policía, de la cola]
      olor: [chorizo, jamón, salchicha, queso azul, sardina]

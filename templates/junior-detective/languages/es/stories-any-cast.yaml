# Spanish plots for any cast, by the rules at the top of the English stories-any-cast.yaml.
# - {host} and {friend} may be "Abuela", "El Gato" or "Los Gemelos". So they are never the subject
#   of a verb, and never follow "a", "de" or "y": only "con", "para", "por", "en" and the like.
# - Nothing agrees in gender with the culprit.
people: [wise]

phrasing:
  head: first
  small-in-names: [el, la, los, las, mi, mis, nuestro, nuestra, nuestros, nuestras]
  articles: [el, la, los, las]
  prepositions: [en, bajo, tras, sobre, entre, ante, junto, debajo, detrás, encima, dentro, delante, cerca,
    frente, al]
  adverbs: [arriba, abajo, fuera, afuera, dentro, adentro]
  otherwise: "en «{place}»"
  at:
    "en la {place}": [cocina, terraza, sala, salita, habitación, recámara, alcoba, entrada, escalera,
      despensa, buhardilla, azotea, bodega, cochera, galería, cama, cuna, litera, hamaca, alfombra, mesa,
      silla, bañera, ducha, ventana, puerta, chimenea, nevera, cesta, caja, casa, casita, caseta, cabaña,
      tienda, carpa, piscina, alberca, huerta, granja, clase, escuela, biblioteca, oficina, dirección,
      secretaría, conserjería, recepción, enfermería, cafetería, cantina, cancha, pista, plaza, calle,
      fuente, playa, isla, cueva, torre, montaña, colina, selva, estación, feria, iglesia, farmacia,
      cubierta, nave, luna, mazmorra, zona, -ería]
    "en el {place}": [jardín, patio, salón, comedor, cuarto, dormitorio, baño, aseo, pasillo, recibidor,
      vestíbulo, despacho, estudio, desván, ático, sótano, trastero, garaje, lavadero, balcón, porche,
      tejado, cobertizo, invernadero, huerto, césped, sofá, sillón, armario, rincón, columpio, tobogán,
      arenero, árbol, coche, auto, aula, área, colegio, cole, gimnasio, laboratorio, taller, teatro,
      escenario, auditorio, vestuario, campo, polideportivo, recreo, parque, bosque, río, lago, estanque,
      puente, castillo, barco, camarote, puerto, faro, establo, granero, gallinero, corral, mercado,
      supermercado, museo, cine, zoo, hospital, hotel, restaurante, ayuntamiento, campamento, autobús,
      tren, camión, cohete, espacio, planeta, pueblo]
    "en las {place}": [escaleras, gradas, duchas, literas, canchas, pistas, taquillas, rocas]
    "en los {place}": [columpios, baños, aseos, vestuarios, establos, jardines, arbustos]
    "en {place}": [marte, júpiter, saturno, venus]

rules:
  muchos: [veinte, treinta, cuarenta, cincuenta, sesenta, noventa]
  pocos: [tres, cuatro, cinco, seis, siete]

spare-titles:
  - Misterio {host.at}
  - Sorpresa {host.at}
  - Lío {host.at}
  - ¿Qué pasa {host.at}?
  - Un misterio para {host}
  - Una aventura con {host}

accomplice-endings:
  - «Y yo ayudé», dice el cómplice, que también se lleva un aplauso.
  - «Era un trabajo para dos», añade el cómplice.
  - El cómplice cargó con las cosas, y todos se lo agradecen.
  - «Para eso están los amigos», dice el cómplice.
  - El cómplice guardó muy bien el secreto, y ya puede soltarlo.
  - Todos opinan que un cómplice así es un tesoro.
  - La mitad del mérito es del cómplice, como es justo.

plots:
  fort:
    picture: plots/any-cast/fort
    shows: [bandera, manta, almohada]
    titles: ["El reino de {reino}", "¡Viva {reino}!", "Un castillo muy blandito"]
    text: >-
      Han desaparecido todos los cojines, y {host.at} ha aparecido un castillo blandito. Tiene
      {pocos} torres, puente levadizo y {detalle}. Un cartel anuncia que es el reino de {reino}, y
      que el trono es para {host}. De momento solo hay una ley: la siesta. Los demás no tenemos
      dónde sentarnos. ¿Quién lo construyó? Llamad suavemente. No hay otra manera.
    ending: >-
      «Quería un sitio cómodo de verdad para {host}. Empecé con un cojín, pero no paraba de tener
      ideas». El culpable recibe la Gran Orden del Cojín y baja el puente. Hay sitio para todos, y
      todos cumplen la ley. Zzzz.
    rules:
      reino: [Siestonia, Mullidia, Blandurria, Roncalandia]
      detalle: [un foso de zapatillas, una mazmorra de cosquillas, un cañón que dispara plumas]

  dinosaur:
    picture: plots/any-cast/dinosaur
    titles: ["¡Mira qué ha nacido!", "El dinosaurio {nombre}", "Un bebé muy antiguo"]
    text: >-
      Alguien dejó {host.at} una piedra grande con manchas, bien arropada. Esta mañana ha salido del
      cascarón. Calma: solo es un pequeño {especie}, y se llama {nombre}. Ha decidido que de mayor
      quiere ser como {host}. También se ha comido {comida}. Según el libro, medirá como un autobús
      {el viernes/esta noche/la semana que viene}. ¿Quién lo arropó? Preguntad, y ojo con la cola.
    ending: >-
      «Encontré una piedra y estaba fría, así que la tapé. Lo hago con todas mis piedras». Los
      científicos dicen que es el hallazgo del siglo y felicitan al culpable. {Nombre} se muda a un
      valle enorme, y cada semana manda una hoja para {host}.
    rules:
      nombre: [Pulgarcito, Bizcocho, Pisotón, Garbanzo]
      especie: [brontosaurio, diplodocus, braquiosaurio]
      comida: [dos helechos y un felpudo, una ensalada con su fuente, todo lo verde, un seto y media escoba]

  trophies:
    picture: plots/any-cast/trophy
    shows: [estrella, cinta, lazo, medalla]
    titles: ["Y el premio es para...", "Premios para todo", "Un trofeo para {cosa}"]
    text: >-
      No paran de aparecer trofeos. {Cosa} ha ganado el premio {premio}. Un charco ha quedado primero
      en Estar Mojado. Y {host.at} hay una gran copa de oro para {host}, «Por Estar Siempre Ahí».
      Todo muy bonito, pero ahora {cosa} firma autógrafos y pide camerino propio. ¿Quién los reparte?
      Si lo descubrís, puede que os caiga un trofeo. Suele pasar.
    ending: >-
      «Muchas cosas hacen bien su trabajo todo el día, y nadie les aplaude». Hay un breve silencio.
      Luego suena una ovación por {cosa}, otra por {host} y otra por el suelo. El último trofeo dice
      «Por Fijarse en los Demás», y es para el culpable.
    rules:
      cosa | premio:
        - el felpudo | a la Mejor Bienvenida
        - la nevera | a la Sangre Fría
        - la lámpara | a la Idea Más Brillante
        - la escalera | a Llegar Más Alto
        - el reloj | a la Puntualidad

  sandwich:
    picture: plots/any-cast/sandwich
    titles: ["La torre inclinada de pan", "Con extra de {relleno}", "Algo ligerito"]
    text: >-
      Hay un sándwich {host.at}. No sería noticia si no midiera {muchos} metros. Unos alpinistas han
      llegado a la capa de {relleno} y acampan allí. Desde arriba avisan de que hay {parte}. Hace un
      rato alguien estornudó, y la torre aún se balancea sobre {host}. Hay que encontrar a quien lo
      hizo, porque nadie más sabe por dónde se agarra. ¡Deprisa! Si se cae, será por el lado de la
      mantequilla.
    ending: >-
      «Estaba haciendo la merienda para todos y quería poner lo que más le gusta a cada uno». Y es
      verdad: no falta nada. El culpable grita «¡Sándwich va!», y empieza la merienda más larga de
      la historia. El primer bocado es para {host}.
    rules:
      relleno: [pepinillo, lechuga, queso, tomate, jamón]
      parte: [nieve en la última rebanada, un nido de águilas en la corteza, un pequeño alud de mostaza]

  footprints:
    picture: plots/any-cast/footprints
    titles: ["Pies grandes, gran misterio", "Tras las huellas del {bicho}", "¿Quién anda ahí?"]
    text: >-
      Han aparecido unas huellas enormes y de colores {friend.at}. Tienen tres dedos. Se cruzan con
      {friend}, dan unos pasos de {baile} y terminan {host.at}, justo ante {host}. Un experto las ha
      medido y dice que son de un {bicho} o de un pato muy sorprendente. Luego se ha ido a casa a
      esconderse. ¿De quién son en realidad? Seguidlas, y cuando toque bailar, bailad.
    ending: >-
      «Ensayaba pasos de {baile} con aletas de bucear. Era una sorpresa para {host}. ¡No vi la
      pintura!». Todo sale con agua, pero antes todos siguen los pasos. Es un baile estupendo. Al
      culpable le piden que dé clases.
    rules:
      bicho: [yeti, monstruo verde, bebé gigante, trol]
      baile: [tango, polca, chachachá, cumbia]

  shadow:
    picture: plots/any-cast/shadow
    shows: [linterna]
    titles: ["La sombra fugitiva", "Un caso asombroso", "¡Atrapad a ese conejo!"]
    text: >-
      Se ha escapado un conejo de sombra. Lo hicieron anoche con dos manos y una linterna, y cuando
      las manos se fueron, él se quedó. Ahora vive {host.at}, donde se ha comido la sombra de
      {comida}. Esta mañana se ha acurrucado con {host}. Intentamos atraparlo con {trampa}, pero pasó
      a través. ¿Quién lo hizo? Arrojad un poco de luz sobre el asunto. No mucha, que le hace
      cosquillas.
    ending: >-
      «Lo hice para que se quedara con {host} en la oscuridad. Practico mucho, y supongo que me salió
      demasiado bien». El culpable levanta dos dedos, y el conejo vuelve de un salto. «¡Ahora un
      tigre!», pide alguien. «¡NO!», gritan todos los demás.
    rules:
      comida: [una zanahoria, un geranio entero, un frutero, una escoba]
      trampa: [una red, un colador, una jaula]

  googly-eyes:
    picture: plots/any-cast/googly-eyes
    shows: [tetera, manzana, bota]
    titles: ["¿Y tú qué miras?", "Mucho ojo con {host}", "A ver quién parpadea"]
    text: >-
      ¿No sentís que os observan? {Host.at}, alguien le ha pegado ojos de plástico a todo. {Mirada}
      La fruta parece tan preocupada que nadie se atreve a comerla. {Rival} juega con {host} desde el
      desayuno a ver quién parpadea antes, y nadie se rinde. Llevamos contados {muchos} ojos, y todos
      bailan. ¿Quién los pegó? Abrid bien los vuestros.
    ending: >-
      «¿Quién se queda con {host} cuando nos vamos todos? Por eso hice unos cuantos amigos». Todos
      dicen «Oooh», y a los ojos les tiembla la pupila. Pueden quedarse, y el culpable se sabe el
      nombre de cada uno. El duelo acaba en empate.
    rules:
      mirada: [La tetera está escandalizada., El reloj nos mira de reojo., La escoba tiene cara de saber algo.]
      rival: [una bota, una cebolla, una manzana, un zapato]

  yawn:
    picture: plots/any-cast/yawn
    shows: [tarro, luna]
    titles: ["El bostezo fugitivo", "Prohibido bostezar", "Un caso agotador"]
    text: >-
      Se ha escapado un bostezo. Era uno grande, de {dormilón}, y se guardaba en un frasco {host.at}.
      Alguien quitó la tapa. Primero pasó por {host}; después, por {friend}. Ya ha contagiado a
      {víctimas}. Sobre todo, no penséis en bostezar. No penséis en un bostezo largo, ancho y
      gustoso. Solo averiguad quién abrió el... el... aaaaah. Vaya. Ya lo tenéis.
    ending: >-
      «El frasco no tenía agujeros para respirar, y me preocupé». Así piensa quien sabe cuidar de los
      demás. El culpable tararea una canción de cuna, y el bostezo vuelve con su {dormilón}. Todos
      despiertan de la mejor siesta de su vida y le dan las gracias.
    rules:
      dormilón: [hipopótamo, morsa, perezoso, oso pardo]
      víctimas: [una orquesta y dos peces, seis autobuses y una estatua, un equipo de fútbol y al balón]

  bubble-wrap:
    picture: plots/any-cast/bubble-wrap
    shows: [silla, plátano, banana]
    titles: ["¡Plop, plop, plop!", "Muy frágil", "Todo bien envuelto"]
    text: >-
      PLOP. Perdón. {Host.at}, alguien lo ha forrado todo con plástico de burbujas. PLOP. Las
      esquinas. El suelo. {Cosas}. Quisimos pasar de puntillas con {host}, y sonó como {ruido}. Ya
      nadie se da golpes, pero tampoco hay quien guarde un secreto. PLOP. Buscad a quien lo hizo, y
      no explotéis las pruebas. No, esa gorda tampoco. Déjala. Déééjala. PLOP. En fin.
    ending: >-
      «Me di ahí en el codo y me dolió mucho. Pensé en {host}, y lo acolché todo». Nadie se había
      sentido nunca tan a salvo. Solo hay una manera de recoger: el culpable cuenta hasta tres y
      todos saltan. ¡PLOPLOPLOPLOP!
    rules:
      cosas: ["los plátanos, uno por uno", "las uvas, una por una", "las cucharas, una por una", "los lápices, uno por uno"]
      ruido: [unos fuegos artificiales, una fábrica de palomitas, cien pares de castañuelas]

  whale:
    picture: plots/any-cast/whale
    shows: [cubo, balde]
    titles: ["Solo hay que añadir agua", "Un problema de peso", "{Nombre} no para de crecer"]
    text: >-
      El paquete decía: «Ballenita de juguete. Añada una gota de agua y véala crecer». Le han echado
      {cantidad}. Ahora hay una ballena de tamaño natural {host.at}, y se llama {nombre}. Es muy
      educada e intenta meter barriga. Con el chorro ha hecho un arcoíris para {host}. ¿Quién la
      regó? Zambullíos en el caso, y deprisa, que parece que va a llover.
    ending: >-
      «¿Una gota? ¿Para una BALLENA? La pobre tenía cara de sed». {Nombre} está de acuerdo, y le canta
      al culpable un gracias de dos horas. Luego la llevan rodando hasta el mar entre todos. Habrá
      paseos gratis de por vida para el culpable y para {host}.
    rules:
      nombre: [Sardinita, Burbuja, Chispa, Gotita]
      cantidad: [once cubos, una bañera entera, nueve jarras y una limonada]

  knitting:
    picture: plots/any-cast/knitting
    shows: [ovillo, tetera, rayas]
    titles: ["Un misterio de pura lana", "Punto por punto", "Un caso muy abrigado"]
    text: >-
      Empezó con una funda para la tetera. Luego {cosa} apareció con suéter. Por la mañana, {host.at}
      todo estaba forrado de lana, y había un nido con pompones para {host}. {Problema} Aún se oyen
      agujas por alguna parte, y ha venido una {oveja/llama/alpaca} a preguntar cuándo le devuelven
      el abrigo. ¿Quién teje? Buscad un cabo suelto y tirad del hilo.
    ending: >-
      «Solo quería algo calentito para {host}. Me han enseñado a tejer, pero a parar no me enseñan
      hasta la semana que viene». Entre todos rematan el último punto. ¡Ha quedado precioso! Al
      culpable le encargan {muchos} pares de manoplas.
    rules:
      cosa: [la bicicleta, la aspiradora, el cactus, el piano]
      problema:
        - El timbre ya solo hace «fuf».
        - Los cubitos de hielo están tan a gusto que se han derretido.
        - El jabón no quiere salir de su manta.

  toaster:
    picture: plots/any-cast/toaster
    shows: [corazón]
    titles: ["Tostadas para {host}", "Desayuno por vía aérea", "¡Tostada va!"]
    text: >-
      ¡CLINC! ¡Al suelo! Alguien le ha puesto a la tostadora un resorte de {resorte}. Ahora dispara
      cada {pocos} minutos, y todas las tostadas aterrizan {host.at}, justo ante {host}. Qué
      puntería. El montón llega a la rodilla, y {visitas}. La desenchufaríamos, pero quien se acerca
      acaba untado. ¿Quién ha sido? Seguid las migas. ¡CLINC! ¡Cuidado, que esa lleva
      {miel/mermelada/tomate}!
    ending: >-
      «¡Es una Repartidora de Desayunos! La inventé para {host}». Solo le falta un botón de apagar, y
      el culpable lo fabrica en cinco minutos. Todos levantan su tostada y brindan: «¡Por el invento
      del año!». Es un brindis muy crujiente.
    rules:
      resorte: [colchón, cama elástica, tractor, trampolín]
      visitas: [las palomas se han traído plato, las hormigas han abierto una pista de esquí, los patos llegan en autobús]

  labels:
    picture: plots/any-cast/labels
    shows: [silla, plátano, banana, lámpara]
    titles: ["Siéntese en el plátano", "Cada cosa por su nombre", "Un caso de etiqueta"]
    text: >-
      {Host.at}, cada cosa tiene su etiqueta, y todas están mal. La silla dice PLÁTANO. El plátano
      dice LÁMPARA. Como nos creemos todo lo que leemos, ha sido una mañana difícil. Hemos {error}.
      La de {CARGO} fue para {host}, y ahora la gente {honor}. ¿Quién las pegó? Sacad las libretas y
      averiguadlo. Son esas cosas donde dice {SOPA/CABRA/TROMBÓN}.
    ending: >-
      «Hice etiquetas para que nadie perdiera nada. ¡Pero sopló el viento y se pegaron donde
      cayeron!». Una vez en su sitio, resulta un sistema buenísimo. Sobra una etiqueta. Dice GENIAL,
      y se la ponen al culpable.
    rules:
      error: [pelado la silla y enchufado la fruta, regado el reloj y dado cuerda al helecho, contestado dos veces a la cuchara]
      cargo | honor:
        - almirante | se pone firme al pasar
        - estrella de cine | hace cola para pedir autógrafos
        - su majestad | no para de hacer reverencias

  train:
    picture: plots/any-cast/train
    titles: ["¡Viajeros al tren!", "Por el camino más largo", "Próxima parada: {lejos}"]
    text: >-
      Atención, viajeros. El tren de juguete daba vueltas en un círculo pequeñito, pero esta noche le
      han puesto {muchos} kilómetros de vía. Ahora tiene parada {host.at}, {friend.at} y en {lejos}.
      Ya ha traído un vagón de {carga} para {host}. El próximo tren lleva retraso por culpa de
      {retraso}. Se ruega a quien puso las vías que se presente. ¿No? Pues arriba, detectives.
      ¡Chucuchú!
    ending: >-
      «Ese trenecito daba vueltas y vueltas sin llegar a ninguna parte. Pensé que debía ver mundo».
      Lo ha visto, y nunca ha pitado tan contento. El culpable queda al mando del ferrocarril, y hay
      viajes gratis para {host}.
    rules:
      lejos: [Japón, Noruega, una ensalada, el congelador]
      carga: [garbanzos, pasas, canicas, fideos]
      retraso: [un caracol en la vía, una zapatilla en el túnel, un escarabajo que viaja sin pagar]

  ducklings:
    picture: plots/any-cast/ducklings
    titles: ["Todos los patitos", "En fila de a uno", "¿Eres nuestra mamá?"]
    text: >-
      Pío, pío, pío. Siguiendo un rastro de {comida}, {muchos} patitos acabaron {host.at}, y allí se
      encariñaron con {host}. Ya no se separan ni un momento. Van siempre en fila y doblan las
      esquinas de uno en uno, cosa que lleva {pocos} minutos. Su verdadera madre {descanso} y dice
      que no hay prisa. ¿Quién dejó el rastro? Averiguadlo, y no metáis la pata.
    ending: >-
      «Se habían perdido, y pensé: ¿con quién van a estar mejor que con {host}?». Nadie lo discute.
      Mamá pata le da la mano al culpable, o lo más parecido que tiene, y le pregunta si podría
      cuidarlos los sábados. ¡Pío!
    rules:
      comida: [migas, avena, maíz, lechuga]
      descanso: [ha puesto las patas en alto, ha empezado un libro muy gordo, se ha ido a nadar tranquila]

  genie:
    picture: plots/any-cast/genie
    shows: [pez]
    titles: ["Cuidado con lo que deseas", "El genio de la tetera", "Tres deseos, más o menos"]
    text: >-
      Alguien frotó una vieja tetera {host.at}, y salió un genio con hojas de té en los oídos.
      Concede deseos, pero no los oye bien. Pedimos {primero}. Probamos otra vez y pedimos {segundo}.
      Para {host} pedimos un besito, y hubo suerte: un quesito. Solo quien frotó la tetera puede
      mandarlo a casa. Buscad a esa persona, y volved dentro de un rato. ¡No! ¡De un PATO no!
    ending: >-
      «Tenía mucho polvo, y quise dejarla bonita para todos». Al culpable le queda un deseo, y podría
      pedir cualquier cosa. Lo pone por escrito: «Que al genio se le curen los oídos». El genio llora
      de alegría y se queda a merendar con {host}.
    rules:
      primero: [un tesoro y nos dio un loro, un castillo y nos dio un cepillo, una corona y nos dio una mona]
      segundo: ["una fiesta: nos dio una cesta", "un avión: nos dio un salmón", "un helado: nos dio un pescado"]

  parcel:
    picture: plots/any-cast/parcel
    occasion: &party [cumpleaños, cumple, fiesta]
    shows: [lazo, cinta]
    titles: ["Papel y más papel", "Una capa más", "El regalo interminable"]
    text: >-
      Ha aparecido un regalo {host.at}, tan grande como {tamaño}. Quitamos el papel. Debajo había
      papel. Lo quitamos, ¿y a que no sabéis qué? Vamos por la capa {muchos}. Con las sobras hemos
      hecho un palacio para {host}. El regalo encoge, la fiesta se hunde en papel y la tarjeta sigue
      sin aparecer. ¿Quién lo envolvió? Llegad al fondo del asunto.
    ending: >-
      «Desenvolver es lo mejor, y siempre le toca a una sola persona. Quería que hubiera para todos».
      ¡Han tocado a {pocos} capas cada uno! El culpable abre la última. Dentro hay una notita: «Qué
      bien que estéis todos aquí».
    rules:
      tamaño: [un poni, una nevera, un elefante sentado]

  pinata:
    picture: plots/any-cast/pinata
    occasion: *party
    shows: [rayas]
    titles: ["¡Corre, piñata, corre!", "La piñata se toma el día", "{Nombre} se une a la fiesta"]
    text: >-
      Alguien ha desatado la piñata, le ha explicado para qué es el palo y le ha aconsejado correr.
      Ahora está {host.at}, con {host}, haciéndose pasar por {disfraz}. Suena cuando se pone
      nerviosa. Cada vez que le da hipo, se le cae {un caramelo/un bombón/un chicle}. Dice que se
      llama {nombre} y que prefiere jugar a las cartas. ¿Quién la soltó? No deis palos de ciego.
      ¡Perdón, {nombre}! Es una forma de hablar.
    ending: >-
      «Vino a la fiesta como los demás, y no me parecía forma de tratar a una invitada». Todos están
      de acuerdo, y se guarda el palo. Entonces el culpable descubre que {nombre} tiene cosquillas.
      Se ríe tanto que hay dulces para todos.
    rules:
      nombre: [Pepita, Serpentina, Maraca]
      disfraz: [una lámpara, una mesita, la tía de alguien]

  chairs:
    picture: plots/any-cast/chairs
    occasion: *party
    titles: ["Sillas muy musicales", "Cuando pare la música", "Siéntate si puedes"]
    text: >-
      Tocaba el juego de las sillas, pero alguien les ha dado clases de baile. Ahora, cuando suena la
      música, son ELLAS las que dan vueltas a nuestro alrededor. Cuando para, intentan sentarse en
      alguien. Un taburete se ha encariñado con {host}. Las demás bailan {baile} {host.at}, y con
      cuatro patas se les da muy bien. ¿Quién les enseñó? Os esperaríamos sentados, pero no se puede.
    ending: >-
      «En ese juego siempre quitan una silla y alguien se queda fuera. Yo quería uno en el que
      cupiéramos todos». Así es mucho mejor. El culpable sale a bailar {baile}, las sillas van
      detrás y ganan todos, hasta el taburete.
    rules:
      baile: [la conga, el cancán, el vals, el chachachá]

  volcano:
    picture: plots/any-cast/volcano
    occasion: &school [escuela, escolar, colegio, cole, clase, aula, curso, primaria, grado, academia]
    titles: ["El trabajo de Ciencias", "Un diez en lava", "Sigue en erupción"]
    text: >-
      Alguien dejó {host.at} un volcán de cartón para la feria de ciencias. Tenía que hacer «fsss».
      Lleva {pocos} días en erupción. La lava es de {lava} y ya llega hasta {altura}. Hace un momento
      pasó navegando una bandeja, con {host} al timón. Han venido científicos de verdad y lo han
      puesto en el mapa. El trabajo no lleva nombre: ¿de quién es? Razonad la respuesta y limpiaos
      los pies.
    ending: >-
      «Lo hice para toda la clase, para que ganáramos todos. Eché una cucharada por cada uno». El
      culpable le pone un corcho, y se para al instante. Los científicos toman nota. El primer premio
      es para la clase entera, y la bandeja, para {host}.
    rules:
      lava: [espuma de fresa, chocolate tibio, refresco de naranja]
      altura: [los percheros, la tabla del siete, el dictado de la semana que viene]

  penguin:
    picture: second-pack/school-penguin
    occasion: *school
    shows: [pajarita, pez]
    titles: ["El alumno nuevo", "¡Presente!, dijo el pingüino", "{Nombre}, el primero de la clase"]
    text: >-
      Alguien ha añadido un nombre a la lista, y tenemos alumno nuevo. {Nombre} es bajito, elegante y
      pingüino. Estudia {host.at}, con {host}. Contesta «pescado» a todas las preguntas, y esta
      mañana ha acertado {pocos} veces. {Problema} Ahora quiere traer a sus {muchos} primos. ¿Quién
      lo apuntó? Quien lo sepa, que levante la mano. O la aleta.
    ending: >-
      «Estaba en la puerta cada mañana, mirando cómo entrábamos. Nadie debería quedarse fuera». Toda
      la clase opina lo mismo, y {nombre} se queda. El culpable recibe un diez y una sardina. Le hace
      más ilusión el diez.
    rules:
      nombre: [Frac, Cubito, Polo, Arenque]
      problema:
        - Baja por el pasillo sobre la barriga.
        - Se ha sentado en el balón, a ver si nace.
        - Guarda los apuntes en el congelador.

  numbers:
    picture: plots/any-cast/notebook
    occasion: *school
    shows: [lápiz]
    titles: ["Números a la fuga", "No salen las cuentas", "Recreo para las sumas"]
    text: >-
      Alguien dejó abierto el libro de Matemáticas, y los números han salido al recreo. Los ceros
      hacen de aros. El seis se pone cabeza abajo y dice que es el nueve. Los {sietes/treses/cincos}
      están {host.at}, jugando con {host}, y ya se han multiplicado. Hasta que vuelvan, se come a las
      nada en punto y todos tenemos {edad} años. ¿Quién los soltó? Sumad dos y dos, si los atrapáis.
    ending: >-
      «Trabajan mucho y tienen muchísimos problemas. Pensé que también necesitaban un recreo». El
      culpable grita: «¡En fila, de menor a mayor!», y entran todos en perfecto orden. Vuelven tan
      descansados que las cuentas salen bien una semana entera.
    rules:
      edad: [equis, tropecientos, no sé cuántos]

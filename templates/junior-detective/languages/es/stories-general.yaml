# As the English stories-general.yaml. Nothing in an ending agrees in gender with the culprit.
endings:
  - >-
    «Iba a ser una sorpresa», dice el culpable, «y supongo que lo ha sido». Todos ayudan a
    arreglarlo, y resulta ser lo mejor del día. ¡Tres hurras por los detectives, y otros tres por el
    culpable, que ha dicho la verdad!
  - >-
    «Yo solo quería ayudar, pero una cosa llevó a otra, y esa, a otras nueve». A todos les ha pasado
    alguna vez. Enseguida queda todo en orden, y los detectives invitan al culpable a resolver con
    ellos el próximo caso.
  - >-
    «¡Fue sin querer! Iba a contarlo, pero se os veía tan felices buscando pistas...». Es verdad: ha
    sido un misterio buenísimo. Los detectives le dan las gracias al culpable y le preguntan si
    mañana podría haber otro.
  - >-
    El culpable respira hondo y lo cuenta todo. La historia es tan buena, y la intención también,
    que le piden que la repita poniendo voces. A la tercera ya está todo arreglado, y nadie recuerda
    haberse preocupado.
  - >-
    «Tenía un plan para hacer sonreír a todo el mundo», dice el culpable. «Esto era solo la primera
    mitad». Los detectives ayudan con la segunda, y sale de maravilla. Mirad alrededor de la mesa.
    ¿Lo veis? Ya funciona.
  - >-
    «¡Qué bien que me hayáis encontrado! Estaba intentando arreglarlo, y hacen falta cuatro manos».
    Aparecen muchas más. Terminan en un periquete, con el culpable al mando, porque sabe dónde va
    cada cosa.
  - >-
    «Me hice un lío, y lo siento», dice el culpable. Hay que ser valiente para decir eso, y los
    detectives lo apuntan en su libreta: VALIENTE. Luego lo subrayan dos veces. Todo se arregla, y
    todos chocan los cinco.
  - >-
    «Quería hacer algo bonito sin que nadie supiera que era yo». ¡Mala suerte! Estos detectives son
    demasiado buenos. Ahora todo el mundo sabe el gran corazón que tiene el culpable, y tendrá que
    acostumbrarse.
  - >-
    «En el ensayo me salió muy bien», dice el culpable. Los detectives opinan que la idea era
    preciosa y que casi funciona. Lo intentan otra vez entre todos, despacito, y ahora sale perfecto.
    ¡Caso cerrado!
  - >-
    El culpable lo explica. «¡Ah!», dicen todos. Lo explica un poco más. «¡Aaaah!», dicen todos.
    «¡Estabas AYUDANDO!». Pronto queda todo como nuevo, y solo falta resolver un misterio: a quién
    le toca sentarse a su lado.

neutral-pictures:
  - cases/mystery
  - plots/any-cast/footprints
  - plots/any-cast/notebook
  - plots/any-cast/flashlight
  - plots/any-cast/parcel

# What each picture shows. Words with the same stem count too.
pictures:
  plots/birthday: [cumpleaños, cumple, pastel, tarta, torta, vela]
  cases/cookie-jar: [galleta]
  cases/doughnut-holes: [rosquilla, dónut]
  cases/pancake-rain: [panqueque, crepe, paraguas]
  cases/banana-peel: [plátano, banana]
  cases/jelly-pool: [gelatina, piscina, alberca]
  cases/popcorn-tuba: [tuba, trompeta, maíz]
  cases/melon-goal: [melón, sandía, fútbol, balón]
  cases/pumpkin-house: [calabaza, halloween]
  cases/july-snowman: [nieve]
  cases/mended-bear: [peluche, osito]
  cases/royal-cat: [gato]
  cases/dog-bone: [perro, cachorro, hueso, brócoli]
  cases/goldfish-castle: [pez, peces, pecera]
  cases/hamster-rocket: [hámster, cohete]
  cases/rubber-ducks: [pato, fuente]
  cases/sock-snake: [calcetín, serpiente]
  cases/giant-tooth: [diente, muela]
  cases/backward-clock: [reloj]
  cases/last-page: [libro, página]
  cases/mustache-painting: [cuadro, retrato, bigote]
  cases/pirate-swan: [pirata, cisne]
  cases/pink-sheep: [oveja, cordero]
  cases/sweater-hens: [gallina, pollito, huevo]
  cases/skating-tortoise: [tortuga, monopatín, patineta]
  cases/carousel-horse: [caballo, poni]
  cases/shiny-bucket: [fregona, trapeador, cubo, balde]
  cases/wrapped-bus: [autobús]
  plots/any-cast/parcel: [regalo, paquete]
  plots/any-cast/fort: [cojín, almohada, manta]
  plots/any-cast/pinata: [piñata, caramelo, golosina, chuches]
  plots/any-cast/dinosaur: [dinosaurio]
  plots/any-cast/trophy: [trofeo, medalla, premio]
  plots/any-cast/crayons: [crayón, lápiz, lápices]
  plots/any-cast/sandwich: [sándwich, bocadillo, merienda, almuerzo, pícnic]
  plots/any-cast/flashlight: [linterna]
  plots/any-cast/footprints: [huella, pisada]
  plots/aliens: [extraterrestre, marciano]
  plots/dragon: [dragón]
  plots/glitter: [purpurina, brillantina]
  plots/magic-act: [varita, conejo]
  plots/monster: [monstruo]
  plots/parrot: [loro]
  plots/pigeon: [paloma, invitación]
  plots/robot: [robot]
  plots/school-bell: [campana, timbre]
  plots/sneakers: [zapato, zapatilla]
  plots/sprinkles: [helado, cucurucho]
  plots/treasure: [tesoro]
  second-pack/jigsaw: [rompecabezas, puzle]
  second-pack/paper-planes: [avión]
  second-pack/photo-blur: [foto, cámara]
  second-pack/school-penguin: [pingüino]

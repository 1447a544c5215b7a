# As in the English stories-general.yaml. "Der Schlingel" stands for a boy or a girl.
endings:
  - >-
    „Es sollte eine Überraschung werden“, sagt der Schlingel, „und das war es ja auch.“ Alle helfen,
    die Sache in Ordnung zu bringen, und das wird das Schönste am ganzen Tag. Ein Hoch auf die
    Detektive und eins auf den Schlingel, fürs Zugeben!
  - >-
    „Ich wollte nur helfen, und dann kam eins zum anderen, und dann noch ungefähr neun dazu.“ Das
    kennen alle. Bald ist alles wieder gut, und beim nächsten Fall darf der Schlingel mit ermitteln.
  - >-
    „Es war ein Versehen! Ich wollte es ja sagen, aber ihr hattet so viel Spaß beim Suchen.“ Das
    stimmt. Es war ein sehr guter Fall. Die Detektive bedanken sich beim Schlingel und fragen, ob es
    morgen wieder einen gibt.
  - >-
    Der Schlingel holt tief Luft und erzählt alles. Die Geschichte ist so gut und so lieb gemeint,
    dass alle sie noch einmal hören wollen, mit verstellten Stimmen. Nach dem dritten Mal weiß
    niemand mehr, worüber man sich aufgeregt hat.
  - >-
    „Ich hatte einen Plan, wie alle gute Laune kriegen“, sagt der Schlingel. „Das war erst die
    Hälfte.“ Bei der zweiten Hälfte helfen die Detektive, und es klappt. Schaut euch mal am Tisch
    um. Da! Es wirkt schon.
  - >-
    „Gut, dass ihr mich gefunden habt. Ich will es die ganze Zeit wiedergutmachen, aber dazu muss
    man zu zweit sein.“ Es kommt eine ganze Mannschaft. Im Nu ist alles erledigt, und der Schlingel
    darf bestimmen, was wohin gehört.
  - >-
    „Da ist etwas schiefgegangen, und es tut mir leid“, sagt der Schlingel. Dazu gehört Mut, und die
    Detektive notieren: MUTIG. Sie unterstreichen es doppelt. Alles kommt wieder in Ordnung, und
    alle klatschen sich ab.
  - >-
    „Ich wollte etwas Nettes tun, ohne dass es jemand merkt.“ Pech gehabt! Dafür sind diese
    Detektive viel zu gut. Jetzt wissen alle, wie lieb der Schlingel ist. Da hilft nur eins: sich
    daran gewöhnen.
  - >-
    „Beim Üben hat es so gut geklappt“, sagt der Schlingel. Die Detektive finden, es war eine schöne
    Idee und hätte fast funktioniert. Sie probieren es noch einmal zusammen, ganz langsam, und
    diesmal geht alles gut. Fall gelöst!
  - >-
    Der Schlingel erklärt. „Ach!“, sagen alle. Der Schlingel erklärt weiter. „Ach sooo!“, sagen
    alle. „Du wolltest HELFEN!“ Bald ist alles so gut wie neu, und nur ein Rätsel bleibt: Wer darf
    neben dem Schlingel sitzen?

neutral-pictures:
  - cases/mystery
  - plots/any-cast/footprints
  - plots/any-cast/notebook
  - plots/any-cast/flashlight
  - plots/any-cast/parcel

# What each picture shows. Endings go by stems.yaml, so only irregular plurals are listed.
pictures:
  plots/birthday: [geburtstag, kuchen, torte, kerze, geburtstagskuchen, geburtstagstorte]
  cases/cookie-jar: [keks, plätzchen, keksdose]
  cases/doughnut-holes: [donut, krapfen]
  cases/pancake-rain: [pfannkuchen, eierkuchen, regenschirm]
  cases/banana-peel: [banane, bananenschale]
  cases/jelly-pool: [wackelpudding, götterspeise, schwimmbad, freibad, pool]
  cases/popcorn-tuba: [popcorn, tuba, trompete]
  cases/melon-goal: [melone, wassermelone, fußball]
  cases/pumpkin-house: [kürbis, kürbisse, halloween]
  cases/july-snowman: [schnee, schneemann]
  cases/mended-bear: [teddy, teddybär, kuscheltier]
  cases/royal-cat: [katze, kater, kätzchen]
  cases/dog-bone: [hund, welpe, knochen, brokkoli]
  cases/goldfish-castle: [fisch, goldfisch, aquarium]
  cases/hamster-rocket: [hamster, rakete]
  cases/rubber-ducks: [ente, quietscheente, brunnen]
  cases/sock-snake: [socke, strumpf, strümpfe, schlange]
  cases/giant-tooth: [zahn, zähne, wackelzahn, zahnfee]
  cases/backward-clock: [turmuhr, wanduhr, wecker]
  cases/last-page: [buch, bücher]
  cases/mustache-painting: [gemälde, porträt, schnurrbart]
  cases/pirate-swan: [pirat, schwan]
  cases/pink-sheep: [schaf, lamm]
  cases/sweater-hens: [huhn, hühner, henne, eier]
  cases/skating-tortoise: [schildkröte, skateboard]
  cases/carousel-horse: [pferd, pony, karussell]
  cases/shiny-bucket: [wischmopp, eimer]
  cases/wrapped-bus: [bus, schulbus]
  plots/any-cast/parcel: [geschenk, paket, päckchen]
  plots/any-cast/fort: [kissen, wolldecke, kissenburg]
  plots/any-cast/pinata: [piñata, pinata, bonbon, süßigkeiten, gummibärchen]
  plots/any-cast/dinosaur: [dino, dinosaurier]
  plots/any-cast/trophy: [pokal, medaille]
  plots/any-cast/crayons: [buntstift, bleistift, stift, wachsmaler]
  plots/any-cast/sandwich: [sandwich, pausenbrot, butterbrot, brotdose, picknick]
  plots/any-cast/flashlight: [taschenlampe]
  plots/any-cast/footprints: [fußspur, fußabdruck, fußabdrücke]
  plots/aliens: [alien, außerirdische, ufo]
  plots/dragon: [drache]
  plots/glitter: [glitzer]
  plots/magic-act: [zauberstab, kaninchen, hase]
  plots/monster: [monster, ungeheuer]
  plots/parrot: [papagei]
  plots/pigeon: [taube, umschlag, brief, einladung]
  plots/robot: [roboter]
  plots/school-bell: [glocke, klingel, schulglocke]
  plots/sneakers: [schuh, turnschuh]
  plots/sprinkles: [eis, eiscreme, eisbecher, eistüte]
  plots/treasure: [schatz, schatzkiste, schatztruhe]
  second-pack/jigsaw: [puzzle]
  second-pack/paper-planes: [papierflieger, flugzeug]
  second-pack/photo-blur: [foto, kamera]
  second-pack/school-penguin: [pinguin]

# The town's stories in French. The rules at the top of the English stories.yaml hold here too.
# - "Le coupable" stands for a boy or a girl. No pronoun, adjective or participle agrees with it.
# - A {witness} may be a man or a woman and may begin with a vowel, so never follows "de" or "que".
# - Every {neighbor} begins with a consonant, and only {they} shows which gender.
people: [chip, jackie, sweeps, peppy, dottie, ferris, wise, spy]

rules:
  town: [Val-d’Érable]
  neighbor | they:
    - Mme Bourdon | elle
    - M. Biscoto | il
    - Fanny la fermière | elle
    - M. Bougon | il
    - Mamie Praline | elle
    - Mme Virgule | elle
    - M. Dusouffle | il
  street: [rue des Flaques, rue du Navet, rue des Grillons, rue des Myrtilles, rue du Marché]
  day: [lundi, mardi, mercredi, jeudi, vendredi]
  dozens: [vingt, trente, quarante, cinquante, soixante]
  few: [trois, quatre, cinq, six, sept]

# Every plot has a `topic` for these: a noun with no article.
spare-titles:
  - Opération {topic}
  - Mission {topic}
  - Dossier {topic}
  - SOS {topic}
  - Alerte {topic} !
  - Urgence {topic} !
  - L’affaire « {topic} »
  - Le mystère « {topic} »
  - "Nom de code : {topic}"
  - "{Topic} et compagnie"

accomplice-endings:
  - « Et moi, je faisais le guet », dit son complice, à qui l’on pardonne aussi.
  - « Moi, je venais pour le goûter », ajoute son complice.
  - « J’ai dit que c’était une mauvaise idée, dit son complice. Et puis j’ai aidé. »
  - Son complice, qui portait le matériel, demande deux fois pardon.
  - « On recommence samedi ? » demande son complice. « Non », dit tout le monde.
  - « Je croyais qu’on allait au cinéma », dit son complice.
  - « Pareil », marmonne son complice.
  - Son complice a écrit à chacun un mot d’excuse, parfois sans fautes.
  - « Je tenais juste la lampe, dit son complice. Elle était éteinte. »
  - « Ah, c’est ça qu’on faisait ? » demande son complice.

plots:
  sprinkles:
    picture: plots/sprinkles
    for-guests: true
    titles: ["Deux boules {taste}", "Un cornet {taste}", "Drôle de parfum"]
    text: >-
      Aujourd’hui, {chip.at}, il devait y avoir de la glace {flavor}. Mais on a échangé les bacs, et
      {chip} a vendu {dozens} cornets {taste}. {Neighbor} a goûté, puis {reaction}. {Twist} Qui a eu
      cette idée ? Trouvez avant demain, car le parfum du jour sera « langue de chat ». Et ça,
      personne n’ose y penser.
    ending: >-
      « Je cherchais un endroit frais pour mon pique-nique, et tous ces bacs se ressemblent ! » Le
      coupable fait la vaisselle, et {chip} offre de la vraie glace {flavor}. {Neighbor} demande
      tout bas s’il en reste de l’autre.
    rules:
      flavor | taste | topic:
        - à la vanille | à la purée | purée
        - à la pistache | aux épinards | épinards
        - à la banane | à la moutarde | moutarde
        - à la fraise | à la betterave | betterave
        - au chocolat | aux lentilles | lentilles
      reaction:
        - a fait une grimace à effrayer les pigeons
        - a dû s’allonger un moment sous un arbre
        - a demandé très poliment une langue neuve
      twist:
        - Pire encore, les parents appellent ça un dîner.
        - Seul le chien Nougat se régale, mais il aime aussi les chaussettes.
        - La chantilly n’a rien arrangé. Le caramel a tout aggravé.

  dog-lessons:
    picture: plots/dog-lessons
    titles: ["Attention, {topic} de garde", "Assis, {name}, assis !", "C’est qui, le bon chien ?"]
    text: >-
      {Jackie.at}, quelqu’un donne en secret des cours de chien. Le meilleur élève est {name} le
      {topic}. Il se prend maintenant pour un {bouledogue/caniche/saint-bernard/teckel}. Il fait le
      beau. Il remue ce qu’il peut. {Trick} Ce matin, il a grogné contre {neighbor}, qui a dû se
      pencher pour l’entendre. {jackie} voudrait voir le professeur, et {name} voudrait sa promenade.
      Allez, cherchez !
    ending: >-
      « J’ai toujours voulu un chien, mais ça me fait éternuer. Et {name} avait tellement envie
      d’apprendre ! » {jackie} déniche une toute petite laisse. On dit au coupable de donner la
      patte, et tout finit par un biscuit.
    rules:
      name: [Nouille, Médor, Praliné, Filou]
      topic | trick:
        - poisson rouge | Il fait tant de roulades que ses voisins ont le mal de mer.
        - hamster | Il a enterré un os plus gros que lui.
        - crabe | Il court après les voitures, mais seulement de côté.
        - serpent | Il est très triste de ne pas pouvoir donner la patte.

  school-bell:
    picture: plots/school-bell
    for-guests: true
    titles: ["La cloche fait {noise}", "{Noise}, c’est la récré !", "Quelque chose cloche"]
    text: >-
      {Sweeps.at}, la cloche faisait DRING. Depuis qu’on l’a bricolée, elle fait {NOISE}. Elle
      {verb} pour la cantine. Elle {verb} pour la récré. Et voilà que {dozens} {topic} viennent voir
      qui les appelle. {Twist} {sweeps} n’a plus une serpillière propre. Vos devoirs : trouver qui a
      fait le coup avant {la dictée/la photo de classe/la kermesse}. Oh, oh. {NOISE} ! Sortez en
      rang !
    ending: >-
      « Ce DRING me faisait sursauter à chaque fois. Un gentil “{noise}”, c’est plus doux. » Le
      coupable répare la cloche et aide {sweeps} à tout laver. Les {topic} peuvent rester jusqu’à la
      fin de leurs exposés.
    rules:
      topic | noise | verb:
        - vaches | meuh | meugle
        - cochons | groin | grogne
        - canards | coin-coin | cancane
        - dindons | glouglou | glougloute
        - moutons | bêê | bêle
      twist:
        - Mme Virgule leur a donné des tables, et deux ont déjà fini le cahier de maths.
        - Avec ce renfort, la chorale n’a jamais aussi bien chanté.
        - Toute la classe a déjà attrapé l’accent.

  long-cheese:
    picture: plots/long-cheese
    titles: ["{Topic} sans fin", "Un déjeuner à rallonge", "Ne perdez pas le fil"]
    text: >-
      {Neighbor} déjeunait {peppy.at}. {They} a mordu, puis tiré. Ça s’étirait. {They} a reculé
      jusqu’à la porte. Ça s’étirait encore. {They} se trouve à présent {street}, la bouche pleine, au
      bout d’un fil où {use}. D’après {peppy}, quelqu’un a {deed}. Mais qui ? Suivez ce déjeuner, et
      ne perdez pas le fil. L’enquête risque d’être longue.
    ending: >-
      « Le déjeuner, c’est mon moment préféré, et ça passe trop vite. Je voulais le rallonger. »
      {peppy} n’a jamais reçu plus beau compliment. Le coupable grignote par l’autre bout et
      retrouve {neighbor} au milieu, {day}.
    rules:
      topic | deed:
        - mozzarella | remplacé le fromage par de l’extra-extra-élastique
        - spaghettis | noué bout à bout tous les spaghettis de la cuisine
        - gruyère | mélangé le gruyère avec du chewing-gum
        - tagliatelles | coincé la machine à tagliatelles sur « encore »
      use:
        - les voisins étendent leur linge
        - des moineaux font la sieste
        - un écureuil joue les funambules

  hiccups:
    picture: plots/hiccups
    titles: ["Hic, hic, hourra !", "Il y a un hic", "Un {topic} qui secoue"]
    text: >-
      Bonjour, ici {dottie}, (hic) {dottie.at}. On a versé de la limonade extra-piquante dans le (hic)
      {topic}, et tous mes clients ont le (hic) vous-savez-quoi. {Neighbor} en a {mishap}. On a
      essayé de {cure}, et c’est (hic) encore pire. Trouvez qui a fait ça ! Attendez. Je crois que
      c’est passé. Oui ! Ah, quel soulagement. Eh bien, bonne enquête. HIC !
    ending: >-
      « J’ai le (hic) hoquet depuis trois ans, et je voulais un peu de (hic) compagnie. » La surprise
      est telle que tous les hoquets s’arrêtent. Même celui du coupable ! {dottie} offre une tournée
      de {topic}, dans un silence parfait. Hic.
    rules:
      topic: [chocolat chaud, thé glacé, jus de pomme, lait chaud]
      mishap:
        - perdu ses deux chaussures
        - fait sauter tous ses boutons
        - envoyé son croissant de l’autre côté de la rue
      cure: [faire le poirier, se crier « Bouh ! », boire la tête en bas]

  magic-act:
    picture: plots/magic-act
    for-guests: true
    titles: ["Abracada-oups !", "Et hop, {one} !", "Un drôle de lapin"]
    text: >-
      {Roulement de tambour/Grand silence/Coup de trompette} {ferris.at}. {ferris} plonge la main dans
      la malle magique, crie « Abracadabra » et en sort un adorable petit… Non. En sort {one}.
      {Sequel} Il y a eu échange ! On a retrouvé le vrai lapin {where}, et il y prend goût. Pour
      votre premier tour, faites apparaître le coupable. On ne peut vraiment pas cacher {one} dans
      une manche.
    ending: >-
      « Ce pauvre lapin fait deux spectacles par jour depuis six ans. J’ai passé une annonce, et
      je n’ai eu qu’une réponse : {one}. » {ferris} donne ses dimanches au lapin. Quant à la
      rancune, regardez bien. Pouf ! Disparue.
    rules:
      topic | one | sequel:
        - morse | un morse | Il faut {few} personnes pour finir de tirer, puis il s’applaudit.
        - autruche | une autruche | Elle avale la baguette et salue bien bas.
        - lama | un lama | On lui fait choisir une carte, et il mange le paquet.
        - pieuvre | une pieuvre | Elle fait quatre tours à la fois, et c’est un triomphe.
      where:
        - au premier rang avec du pop-corn
        - sur le grand huit, les oreilles au vent
        - dans un hamac avec un jus de carotte

  story-mix:
    picture: plots/story-mix
    titles: ["Il était une fois… quoi ?", "{Tale}", "Salade de contes"]
    text: >-
      {Day}, {wise.at}, l’heure du conte a mal tourné. On a mélangé les pages des contes avec celles
      d’un livre sur {subject}. {wise} nous a donc lu « {Tale} », où {plot}. {Neighbor} {a pleuré à
      la fin/veut le réentendre/a préféré le film}. Trouvez qui a fait ce mélange, pour que tout
      finisse bien. Ou, comme dit maintenant le livre : « Ils vécurent heureux et {ending}. »
    ending: >-
      « J’ai fait tomber les deux livres dans l’escalier, et j’ai remis les pages de mon mieux. La
      fin m’étonnait un peu. » {wise} aide le coupable à trier, mais garde une copie du nouveau
      conte. Déjà {dozens} personnes l’ont réservé.
    rules:
      subject | topic | tale | plot | ending:
        - la plomberie | plomberie | La Belle au bain fuyant | le prince arrive avec une ventouse | tirèrent la chasse
        - la cuisine | potiron | Le Petit Potiron rouge | le loup mijote à feu doux | furent servis chauds
        - les voitures | klaxon | Les Trois Petits Camions | le loup souffle dans les pneus | firent la vidange
        - les dents | dentifrice | Blanche-Dent | les sept nains creusent une carie | se rincèrent la bouche
        - la lessive | lessive | Le Chat lavé | l’ogre rétrécit à soixante degrés | furent bien essorés

  playground:
    picture: plots/playground
    titles: ["Toboggan {with}", "Youhouuuuu !", "Terrain glissant"]
    text: >-
      Ce message est top secret, merci de le lire très fort. {Spy.at}, quelqu’un a tartiné le
      toboggan {with}. C’est maintenant le plus rapide du monde. {Neighbor} a voulu vérifier qu’il
      était sans danger et {landing}. {They} {réclame un autre tour/revient à pied pour refaire la
      queue/dit qu’il faut revérifier}. Votre mission : que le coupable ne vous glisse pas entre les
      doigts. Ce message va s’autodétruire. Pschitt. Voilà.
    ending: >-
      « Un jour, j’ai calé en pleine descente, devant tout le monde. Je ne voulais pas que ça arrive
      à d’autres. » Mission accomplie. Le coupable lave le toboggan et reçoit son pardon en
      message codé. Mais d’abord, {neighbor} vérifie une dernière fois.
    rules:
      topic | with:
        - beurre | au beurre
        - mayonnaise | à la mayonnaise
        - shampooing | au shampooing
        - huile d’olive | à l’huile d’olive
      landing:
        - vient d’envoyer une carte postale de la ville voisine
        - a traversé le lavage auto sans auto
        - a atterri dans une meule de foin, à trois kilomètres
        - a doublé le bus {street}, sur les fesses

  magnet:
    picture: plots/magnet
    for-guests: true
    titles: ["Une affaire très attirante", "Cling, clang, clong", "{Topic} en plein vol"]
    text: >-
      Cling. Ça, c’était une cuillère. Clang. Ça, c’était {thing} de {neighbor}. On a déposé un
      aimant géant {witness.at}, et tout le métal de la ville vient lui dire bonjour. {witness} a
      déjà évité {dozens} fourchettes, {few} vélos et {catch}. L’agent Képi, venu enquêter, est
      collé par la ceinture, l’air sévère. Qui a apporté ça ? Videz vos poches et restez soudés.
      CLONG. Ça, c’était la baignoire.
    ending: >-
      « J’avais perdu mon trombone porte-bonheur, et le petit aimant ne le trouvait pas. Alors j’ai
      pris la taille au-dessus. » Le coupable décolle l’agent Képi et rend tout, fourchette par
      fourchette. Et là, tout au fond : le trombone ! Quelle chance.
    rules:
      topic | thing:
        - poêle | la poêle
        - grille-pain | le grille-pain
        - bouilloire | la bouilloire
        - brouette | la brouette
        - gaufrier | le gaufrier
      catch: [la moitié d’une fanfare, un chevalier du musée, un robot très surpris]

  ants:
    picture: plots/ants
    titles: ["Un travail de fourmi", "{Topic} en balade", "Une, deux, trois, quatre !"]
    text: >-
      Fourmis, garde-à-VOUS ! Nous avions ordre d’emporter une miette. Mais l’ordre a été changé, et
      nous emportons les meubles de {neighbor}, même {thing}. {Rider}
      Gauche, gauche, gauche, droite, droite, droite !
      Ça n’entrera jamais dans la fourmilière, et la reine {n’a pas la place/a déjà le même
      modèle/n’aime pas la couleur}. Trouvez qui a écrit cet ordre ! Et vite. Nous sommes {street},
      et nous avons mal aux six genoux.
    ending: >-
      « Les fourmis se vantent de porter cinquante fois leur poids. Je voulais voir. » Demi-tour,
      DROITE ! Le coupable aide à rapporter {thing} et paie les fourmis d’une madeleine entière.
      Depuis, elles font des déménagements.
    rules:
      topic | thing | rider:
        - piano | le piano | {They} en joue encore.
        - baignoire | la baignoire | {They} est encore dedans, avec son canard.
        - fauteuil | le fauteuil | {They} y finit ses mots croisés.
        - lit | le lit | {They} dort toujours.
        - frigo | le frigo | {They} court à côté en se faisant un sandwich.

  aliens:
    picture: plots/aliens
    titles: ["Nous venons en paix", "Vive {leader} !", "Sa Majesté {leader}"]
    text: >-
      Salut, Terriens. Nous avons fait {dozens} milliards de kilomètres depuis la planète
      {Zorp/Blip/Gloup/Snorb} pour voir votre chef. D’après un petit mot, votre chef est {leader} de
      la {street}. Nous lui faisons la révérence depuis {day}. {Manner} Or une certaine « Mme la
      maire » dit qu’on s’est moqué de nous. Trouvez qui a écrit ce mot, petits humains. En
      attendant, nous continuons, au cas où.
    ending: >-
      « Je passe devant tous les jours, et personne ne lui dit jamais rien de gentil. » Les
      extraterrestres trouvent cela très sage. Ils offrent au coupable un tour de soucoupe et
      repartent en disant que la Terre est fort bien gouvernée.
    rules:
      topic | leader | manner:
        - poubelle | la poubelle | Elle a accepté tous nos cadeaux.
        - réverbère | le réverbère | Il est brillant, surtout le soir.
        - feu rouge | le feu rouge | Il change souvent d’avis, mais on lui obéit.
        - boîte aux lettres | la boîte aux lettres | Elle reçoit beaucoup de courrier.

  giraffe:
    picture: plots/giraffe
    titles: ["Une livraison de taille", "{Name} voit les choses de haut", "Un sacré coup de cou"]
    text: >-
      {witness} avait commandé {order}. Mais le bon de commande a croisé une gomme, et ce matin,
      {witness.at}, on a livré une girafe. Elle s’appelle {name}. Elle est un peu grande, alors
      elle {habit}. Le magasin ne la reprend que dans son carton d’origine, et elle l’a mangé. Qui a
      changé la commande ? Prenez de la hauteur et tentez le cou.
    ending: >-
      « Mon cerf-volant est sur ce toit depuis le printemps, et je n’osais pas demander une
      échelle. » {Name} le descend, avec {few} balles et un sandwich. {witness} pardonne, et ne la
      rendrait plus pour tous les cartons du monde.
    rules:
      topic: [girafe]
      order: [une carafe, une agrafe, une petite carafe bleue]
      name: [Ficelle, Brindille, Gisèle, Minus]
      habit:
        - dit bonjour par la cheminée
        - broute les géraniums du troisième étage
        - annonce la pluie dix minutes avant tout le monde

  mole:
    picture: plots/mole
    titles: ["Pardon, c’est par où ?", "{Name} perd le nord", "Une enquête au taupe"]
    text: >-
      Pardon, c’est bien {chez ma tante/la fête du ver de terre/la plage} ? Non ? Flûte. Je suis
      {name} la taupe, et on a retourné tous les panneaux de mes tunnels. Aujourd’hui, j’ai déjà
      surgi {witness.at}, en plein mariage et dans {spot} de {neighbor}. {Result} Creusez un peu la
      question, si ça ne vous dérange pas. Moi, je rentre. Pardon, c’est bien chez moi ? Non ? Flûte.
    ending: >-
      « En plantant des tulipes, j’ai renversé de tout petits panneaux. Je les ai remis, mais je ne
      lis pas la langue taupe. » Le coupable arrange tout et ajoute des veilleuses. {Name} passe
      dire que c’est oublié. Elle le dit à un poteau.
    rules:
      topic: [taupe]
      name: [Mireille, Odile, Huguette, Lucette]
      spot | result:
        - la salade | On a failli m’assaisonner.
        - la baignoire | Nous avons crié très fort, chacun son tour.
        - le gâteau | On m’a chanté « Joyeux anniversaire ».

  snail:
    picture: plots/snail
    titles: ["Escargot à réaction", "Vas-y, {name} !", "Ils vont en baver"]
    text: >-
      La grande course d’escargots dure en général {few} jours. Le public a apporté
      des duvets. À vos marques, prêts… c’est fini. On a attaché une fusée sur {name} ! Il a
      franchi la ligne, {route}, puis il est repassé prendre aussi la deuxième place. {Neighbor} a
      cligné des yeux et veut se faire rembourser. Les autres escargots commencent à
      sursauter. Qui a fait ça ? Suivez la bave !
    ending: >-
      « {Name} finit dernier depuis {few} ans. Je voulais qu’il sente une fois le vent dans ses
      cornes. » Le coupable s’excuse, et on refait la course sans fusée. {Name} finit dernier. Il
      raconte son exploit pendant tout le trajet.
    rules:
      topic: [escargot]
      name: [Lambin, Firmin, Pantoufle, Marcel]
      route: [fait deux fois le tour du clocher, doublé le train de midi, traversé douze laitues]

  fan:
    picture: plots/fan
    for-guests: true
    titles: ["Une affaire qui décoiffe", "{Topic} dans le vent", "Parlez plus fort !"]
    text: >-
      COMMENT ? PARLEZ PLUS FORT ! {Witness.at}, le ventilateur est passé de Doux à Fort, puis à
      N’importe quoi ! {witness} s’accroche à une poignée et claque comme un drapeau. On vient de
      voir passer {thing} de {neighbor}, puis {neighbor}. {Sight} Il nous faut des détectives ! Non,
      pas DES ENDIVES. DES DÉTECTIVES ! Qui a tourné le bouton ?
    ending: >-
      « Je voulais faire sécher ma peinture, et le bouton m’est resté dans la main. » Le coupable
      rampe jusqu’à la prise. {Neighbor} redescend en douceur et dit que ça change d’air. COMMENT ?
      Ah. On peut arrêter de crier.
    rules:
      topic | thing:
        - journal | le journal
        - sandwich | le sandwich
        - parapluie | le parapluie
        - paillasson | le paillasson
      sight:
        - Les pigeons volent en marche arrière.
        - Un zèbre en a perdu ses rayures.
        - Une poule a pondu trois fois le même œuf.

  glitter:
    picture: plots/glitter
    for-guests: true
    titles: ["Une affaire brillante", "Juste un petit pot", "Des paillettes partout"]
    text: >-
      On a ouvert un pot de paillettes {dorées/roses/argentées/violettes/vertes} {witness.at}. Un
      seul. C’était {day}. Maintenant, il y en a dans les rues. Il y en a dans la soupe. Il y en a
      dans {spot} de {neighbor}. {witness} a pris {few} bains et se voit encore depuis l’espace. Le
      chien Nougat a éternué, et tout le monde a fait : « Oooh ! » Qui a ôté le couvercle ? À vous
      de briller. D’ailleurs, vous en avez déjà sur le nez.
    ending: >-
      « Je décorais une carte pour {witness}, il en fallait juste une pincée. Et j’ai éternué. » La
      carte est si jolie qu’on pardonne aussitôt. Tout le monde balaie, jusqu’à la dernière
      paillette. Sauf celle-là. Et celle-là. Oh, non.
    rules:
      topic: [paillettes]
      spot: [les sourcils, les pantoufles, le dentifrice, les tartines]

  dragon:
    picture: plots/dragon
    titles: ["Le dragon n’a plus la flamme", "Un dragon bien embêté", "Tout feu, tout {topic}"]
    text: >-
      Madame, Monsieur, je suis un dragon {timide/à la retraite/très convenable} et je vis sans
      histoires sous la {street}. Or on a remplacé ma sauce piquante par {swap}. Ce matin, un
      chevalier est passé. J’ai pris mon souffle et j’ai craché {result}. Il {a demandé si je
      faisais les anniversaires/a applaudi/est allé chercher ses enfants}. Quelle honte ! Merci
      d’enquêter. Chaleureusement, mais moins que d’habitude, {Tison/Fumerolle/Sire Roussi}.
    ending: >-
      « J’habite juste au-dessus, et dès qu’il tousse, mes pantoufles fondent. » Le dragon l’ignorait,
      il est navré. Le coupable rapporte la sauce, qu’on garde pour les barbecues. Et désormais, le
      dragon fait les anniversaires.
    rules:
      topic | swap | result:
        - fleur | de l’eau de rose | {dozens} pâquerettes
        - sucre | du sirop de fraise | des petits cœurs roses
        - miel | du miel | un joli nuage de fleurs

  monster:
    picture: plots/monster
    titles: ["Il y a un truc sous le lit", "{Name} a la frousse", "Laissez la lumière"]
    text: >-
      Euh, bonsoir. Je suis {name}, le monstre qui vit sous le lit de {neighbor}. J’ai {few} yeux, de
      très grandes dents, et je n’aime pas déranger. Mais quelqu’un a laissé ici un {topic}, et ça
      fait PEUR. {Why} J’ai dû monter dormir dans le grand lit. Trouvez qui l’a mis là, s’il vous
      plaît. Et en partant, vous pouvez laisser la lumière du couloir ?
    ending: >-
      « C’était un cadeau ! On doit s’ennuyer, là-dessous. » Le monstre n’avait jamais eu de cadeau,
      et il pleure de ses {few} yeux. Le coupable lui tient la griffe pendant qu’il caresse le
      {topic}. Maintenant, il ne dort plus sans.
    rules:
      name: [Grouf, Gros Norbert, Krapok, Moumoute]
      topic | why:
        - nounours | Il sourit tout le temps et ne cligne jamais des yeux.
        - lapin en peluche | Il est tout doux, et il n’a que DEUX yeux.
        - canard en plastique | J’ai marché dessus, et il a CRIÉ.

  treasure:
    picture: plots/treasure
    for-guests: true
    titles: ["Une croix, un trésor ?", "Ça creuse !", "La ruée vers le trou"]
    text: >-
      Un grand X rouge est apparu par terre, {witness.at}, et chacun sait ce que ça veut dire. À midi,
      {dozens} personnes creusaient. {witness} se retrouve sur une île. Pour l’instant, le trésor se
      compose d’une botte, d’une {topic} et {find}. {Neighbor} creuse si profond qu’on lui descend
      ses repas dans un seau. Qui a peint ce X ? Et où sont Y et Z ? Creusez-vous la tête !
    ending: >-
      « Ce n’est pas un X, c’est le début d’une étoile ! Je la dessinais pour {witness}, et je n’ai
      plus eu de peinture. » Tout le monde fait « Oooh », même au fond du trou. Le coupable apporte
      un tuyau, et {town} a désormais une piscine.
    rules:
      topic: [fourchette, vieille bassine, pince à linge, patate]
      find: [d’un ver de terre très fâché, d’une taupe en pyjama, de la pelle perdue ce matin]

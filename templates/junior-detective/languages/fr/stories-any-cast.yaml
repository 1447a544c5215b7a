# Stories for an edition with its own cast, in French. The rules at the top of the English
# stories-any-cast.yaml hold here too.
# - A {host} may be "Inès", "Le Chat" or "Les Jumeaux". So it is never a subject, never follows
#   "à", "de" or "que", and nothing agrees with it.
# - "Le coupable" stands for a boy or a girl. No pronoun, adjective or participle agrees with it.
people: [wise]

phrasing:
  head: first
  small-in-names: [le, la, les, l’, notre, nos]
  articles: [le, la, les, l’]
  prepositions: [à, au, aux, en, dans, sur, sous, chez, derrière, devant, près, entre, autour]
  adverbs: [dehors, dedans, là-haut]
  otherwise: au lieu-dit « {place} »
  at:
    "dans la {place}": [cuisine, chambre, salle, cave, buanderie, véranda, cabane, cour, classe, grange,
      serre, remise, tente, voiture, caravane, baignoire, douche, niche, forêt, grotte, tour, maison, rue,
      penderie, cage, prairie, cabine, cale, réserve, fusée, jungle, pièce, loge, roulotte, boîte]
    "dans le {place}": [jardin, salon, séjour, couloir, bureau, garage, grenier, placard, cellier, potager,
      verger, poulailler, gymnase, vestiaire, dortoir, réfectoire, laboratoire, labo, bac, panier, lit,
      berceau, hamac, fauteuil, bois, pré, champ, donjon, train, bus, car, camion, vestibule, dressing,
      débarras, studio, coin, sous-sol, coffre, local, cabanon]
    "dans l’{place}": [entrée, escalier, atelier, armoire, écurie, étable, allée, ascenseur, abri, arbre,
      aquarium, appartement, avion, espace]
    "dans les {place}": [escaliers, vestiaires, coulisses, combles, buissons, gradins, écuries]
    "sur le {place}": [canapé, balcon, palier, perron, toit, tapis, trampoline, toboggan, banc, terrain,
      parking, pont, bateau, quai, chemin, trottoir, divan, coussin]
    "sur la {place}": [terrasse, pelouse, balançoire, scène, mezzanine, place, colline, lune, table,
      chaise, piste, route, planète]
    "sur l’{place}": [île, étagère, estrade, herbe]
    "sous le {place}": [préau, porche, chapiteau, hangar]
    "à la {place}": [cantine, bibliothèque, médiathèque, piscine, plage, ferme, boulangerie, pâtisserie,
      boucherie, pharmacie, poste, mairie, gare, garderie, crèche, maternelle, cafétéria, patinoire,
      pizzeria, fête, librairie, boutique, caserne, montagne, mer, campagne, ludothèque, bcd]
    "au {place}": [parc, square, stade, marché, supermarché, magasin, café, restaurant, cinéma, théâtre,
      musée, zoo, cirque, château, port, phare, camping, collège, lycée, secrétariat, cdi, club, centre,
      village, moulin, manège, dojo, rez-de-chaussée]
    "à l’{place}": [école, infirmerie, accueil, étage, étude, épicerie, église, hôpital, hôtel, aire,
      animalerie, aéroport, usine, arrêt]
    "aux {place}": [toilettes, wc]
    "près du {place}": [portail, piano, frigo, four, barbecue, lac, bassin, ruisseau, feu, sapin, puits]
    "près de la {place}": [porte, fenêtre, cheminée, mare, rivière, fontaine, télé, grille, haie]
    "près de l’{place}": [étang, évier]

rules:
  dozens: [vingt, trente, quarante, cinquante, soixante]
  few: [trois, quatre, cinq, six, sept]

# Every plot has a `topic` for these: a noun with no article.
spare-titles:
  - Opération {topic}
  - Mission {topic}
  - Dossier {topic}
  - SOS {topic}
  - Alerte {topic} !
  - L’affaire « {topic} »
  - "Nom de code : {topic}"

accomplice-endings:
  - « Et moi, j’ai aidé », dit son complice, qu’on applaudit aussi.
  - « Il fallait être deux », ajoute son complice.
  - Son complice portait le matériel, et reçoit un grand merci.
  - « C’est ça, l’amitié », dit son complice.
  - Son complice a très bien gardé le secret, et peut enfin souffler.
  - Tout le monde aimerait avoir un complice comme ça.
  - La moitié des bravos va à son complice, et c’est bien normal.

plots:
  fort:
    picture: plots/any-cast/fort
    shows: [drapeau, couverture]
    titles: ["Le royaume de {realm}", "Bienvenue en {realm}", "Un château tout mou"]
    text: >-
      Tous les coussins ont disparu, et un château de coussins a poussé {host.at}. Il a {few} tours,
      un pont-levis et {feature}. Un panneau annonce le royaume de {realm}, gouverné par {host}. Il
      n’y a qu’une loi pour l’instant : la sieste. Nous, on n’a plus rien pour s’asseoir, et on
      commence à fatiguer. Qui l’a construit ? Frappez doucement. On ne peut pas faire autrement.
    ending: >-
      « Je voulais un endroit bien douillet pour {host}. Au début, il n’y avait qu’un coussin, et puis
      j’ai eu des idées. » Le coupable devient Architecte du royaume et baisse le pont-levis. Il y a
      de la place pour tous, et chacun respecte la loi. Zzzz.
    rules:
      topic: [coussins]
      realm: [Roupillonie, Ronflandie, Basse-Moelleuse, Polochonie]
      feature: [des douves pleines de pantoufles, un cachot à chatouilles, un canon à guimauves]

  dinosaur:
    picture: plots/any-cast/dinosaur
    shows: [œuf]
    titles: ["Devinez qui vient d’éclore", "{Name} le dinosaure", "Un très vieux bébé"]
    text: >-
      Quelqu’un a laissé un gros caillou {host.at}, bien au chaud. Ce matin, il a éclos. Restez
      calmes. Ce n’est qu’un petit {topic}, et il s’appelle {name}. Quand il sera grand, il veut
      être comme {host}. Il a déjà mangé {meal}. D’après le livre, il sera long comme un bus {dès
      vendredi/avant ce soir/dans huit jours}. Qui l’a couvé ? Menez l’enquête, et attention à la
      queue.
    ending: >-
      « J’ai trouvé un caillou tout froid, alors je l’ai réchauffé. Je fais ça avec tous mes
      cailloux. » Les savants donnent le nom du coupable à cette immense découverte. {Name} part
      vivre dans une grande vallée, et poste chaque semaine une feuille pour {host}.
    rules:
      name: [Grignote, Croûton, Patapouf, Caramel]
      topic: [brontosaure, diplodocus, brachiosaure]
      meal: [deux fougères et un paillasson, la salade et le saladier, tout ce qui est vert]

  trophies:
    picture: plots/any-cast/trophy
    shows: [étoile, ruban, médaille, trophée]
    titles: ["Et le gagnant est…", "Premier prix pour tous", "Bravo, {thing} !"]
    text: >-
      Des coupes apparaissent partout, et personne ne sait pourquoi. {Thing} a gagné le prix {prize}.
      Une flaque est championne de mouillé. Puis on a trouvé {host.at} une énorme coupe en or pour
      {host}, avec ces mots : « Merci d’être là. » C’est très gentil, mais {thing} a pris la grosse
      tête et réclame une loge. Qui distribue tout ça ? Trouvez, et vous aurez peut-être une coupe.
      C’est même très probable.
    ending: >-
      « Plein de choses font bien leur travail, et personne ne les applaudit. » Un petit silence.
      Puis on applaudit {thing}, et {host}, et le plancher. La toute dernière coupe, le prix de la
      Gentillesse, revient au coupable.
    rules:
      topic | thing | prize:
        - paillasson | le paillasson | du Meilleur Accueil
        - frigo | le frigo | du Sang-Froid
        - lampe | la lampe | de l’Idée lumineuse
        - échelle | l’échelle | du Plus Haut Niveau

  sandwich:
    picture: plots/any-cast/sandwich
    titles: ["Le sandwich de Pise", "Juste un petit creux", "Supplément {topic}"]
    text: >-
      Il y a un sandwich {host.at}. Rien d’étonnant, sauf qu’il mesure {dozens} mètres de haut. Des
      alpinistes ont atteint {filling} et y campent pour la nuit. Ils signalent {report}. Tout à
      l’heure, quelqu’un a éternué, et ça se balance encore juste devant {host}. Il faut trouver qui
      l’a préparé, car personne d’autre ne sait par où le prendre. Vite ! S’il tombe, ce sera du
      côté du beurre.
    ending: >-
      « Je préparais un goûter pour tout le monde, et je voulais y mettre ce que chacun préfère. »
      C’est vrai, tout y est. Le coupable crie « Attention dessous ! », et voilà le plus long
      pique-nique du monde. La première part est pour {host}.
    rules:
      topic | filling:
        - cornichons | les cornichons
        - salade | la salade
        - fromage | le fromage
        - tomates | les tomates
      report: [de la neige au sommet, un nid d’aigles dans la croûte, une avalanche de moutarde]

  footprints:
    picture: plots/any-cast/footprints
    titles: ["Grands pieds, grand mystère", "Sur la piste du {topic}", "Qui est passé par là ?"]
    text: >-
      On a découvert d’énormes empreintes multicolores {friend.at}. Elles ont trois orteils. Elles
      contournent deux fois {friend}, dansent {dance} et s’arrêtent {host.at}, pile devant {host}.
      Un expert les a mesurées : c’est soit un {topic}, soit un canard très étonnant. Depuis,
      l’expert ne sort plus de chez lui. Qui les a vraiment faites ? Suivez la piste, et dansez
      quand il le faut.
    ending: >-
      « J’apprenais {dance} avec mes palmes, pour amuser {host}. Je n’avais pas vu la peinture ! »
      Tout part à l’eau, mais d’abord chacun essaie les pas. C’est une danse excellente. On supplie
      le coupable de donner des cours.
    rules:
      topic: [yéti, monstre des marais, bébé géant, troll]
      dance: [le tango, la polka, le cha-cha-cha, la samba]

  shadow:
    picture: plots/any-cast/shadow
    shows: [torche]
    titles: ["L’ombre a filé", "Une sombre histoire", "Attrapez ce lapin !"]
    text: >-
      Une ombre de lapin s’est échappée. On l’a faite hier soir avec deux mains et une lampe, et
      quand les mains sont parties, le lapin est resté. Il vit maintenant {host.at}, où il a mangé
      l’ombre {meal}. Ce matin, il s’est blotti contre {host}. On a voulu l’attraper avec {trap},
      mais il est passé à travers. Qui l’a fait ? Faites la lumière sur cette affaire. Pas trop
      fort : ça le chatouille.
    ending: >-
      « C’était pour rassurer {host} dans le noir. À force de m’entraîner, je l’ai trop bien
      réussi. » Le coupable lève deux doigts, et le lapin rentre d’un bond. On en redemande. « Fais
      un tigre ! » dit quelqu’un. « NON ! » disent tous les autres.
    rules:
      topic: [lapin]
      meal: [d’une carotte, d’une plante verte, d’une corbeille de fruits, d’un balai]
      trap: [un filet, un carton, une passoire]

  googly-eyes:
    picture: plots/any-cast/googly-eyes
    shows: [théière, pomme, botte]
    titles: ["On nous regarde", "Tous les yeux sur {host}", "Ouvrez l’œil !"]
    text: >-
      Vous ne vous sentez pas observés ? {Host.at}, on a collé des yeux sur tout. {Stare} Les fruits
      ont l’air si inquiets que personne n’ose les manger. Depuis ce matin, {rival} fixe {host} pour
      voir qui rira en premier. Nous avons déjà compté {dozens} yeux, et ils gigotent quand on les
      compte. Qui les a collés ? Ouvrez les vôtres, et ne clignez pas.
    ending: >-
      « Je voulais de la compagnie pour {host} quand on n’est pas là. Alors j’ai fabriqué des
      amis. » Tout le monde fait « Oooh », et les yeux en tremblent d’émotion. Ils peuvent rester :
      le coupable connaît le prénom de chacun.
    rules:
      topic: [gros yeux]
      stare: [La théière semble choquée., La pendule les lève au ciel., Le balai a l’air de savoir quelque chose.]
      rival: [une botte, une patate, une pomme, une éponge]

  yawn:
    picture: plots/any-cast/yawn
    shows: [bocal, lune]
    titles: ["Le bâillement s’est évadé", "Défense de bâiller", "Une affaire épuisante"]
    text: >-
      Un bâillement s’est échappé. Un gros, celui d’un {sleeper}, qu’on gardait dans un pot de
      confiture {host.at}. Mais le couvercle a sauté. Il a d’abord attrapé {host}, puis {friend}.
      Depuis, il a gagné {victims}. Surtout, ne pensez pas à bâiller. Ne pensez pas à un grand,
      long, bon bâillement. Trouvez juste qui a ouvert le… le… aaaahhh. Et voilà. Vous l’avez.
    ending: >-
      « Il n’y avait pas de trous dans le couvercle, et j’avais peur qu’il étouffe. » Quel bon cœur !
      Le coupable fredonne une berceuse, et le bâillement rentre chez son {sleeper}. Chacun se
      réveille de la meilleure sieste de sa vie et dit merci.
    rules:
      topic: [bâillement]
      sleeper: [hippopotame, morse, paresseux, grizzli]
      victims: [une fanfare et deux poissons rouges, six bus et une statue, une équipe de foot et l’arbitre]

  bubble-wrap:
    picture: plots/any-cast/bubble-wrap
    shows: [chaise, banane]
    titles: ["Pop, pop, pop !", "Attention, fragile", "Une affaire emballante"]
    text: >-
      POP. Pardon. {Host.at}, tout a été emballé dans du papier bulle. POP. Les coins sont emballés.
      {Things} On a voulu rejoindre {host} sur la pointe des pieds, et on aurait dit {noise}. Plus
      personne ne se cogne, mais plus personne n’est discret. POP. Trouvez qui a fait ça, et
      n’éclatez pas les preuves. Non, même pas la grosse. Laissez-la. Laiiissez-la. POP. Tant pis.
    ending: >-
      « Mon coude a cogné là, et ça fait très mal. Je voulais protéger {host}. » Jamais on ne s’est
      senti aussi à l’abri. Il n’y a qu’une façon de ranger : le coupable compte jusqu’à trois, et
      tout le monde saute. POPOPOPOPOP !
    rules:
      topic: [papier bulle]
      things: ["Les bananes aussi, une par une.", "Les raisins aussi, grain par grain.", "Les crayons aussi, un par un."]
      noise: [un feu d’artifice, une usine à pop-corn, cent danseurs de claquettes]

  whale:
    picture: plots/any-cast/whale
    shows: [seau]
    titles: ["Ajoutez un peu d’eau", "Un problème de taille", "{Name} a bien grandi"]
    text: >-
      Le sachet disait : « Mini-baleine. Ajoutez une goutte d’eau et regardez-la grandir. » Elle a
      reçu {amount}. Il y a donc une baleine grandeur nature {host.at}, et elle s’appelle {name}.
      Très polie, elle essaie de rentrer le ventre. Elle a même promené {host} tout en haut de son
      jet. Qui l’a arrosée ? Jetez-vous à l’eau, détectives, et vite. On dirait qu’il va pleuvoir.
    ending: >-
      « Une goutte ? Pour une BALEINE ? La pauvre avait si soif ! » {Name} approuve et chante au
      coupable un merci de deux heures. Puis tout le monde la fait rouler jusqu’à la mer. Balades
      gratuites à vie pour le coupable et pour {host}.
    rules:
      topic: [baleine]
      name: [Sardine, Bulle, Crevette, Gouttelette]
      amount: [onze seaux, une baignoire entière, neuf carafes et une limonade]

  knitting:
    picture: plots/any-cast/knitting
    shows: [pelote, laine, théière, rayures]
    titles: ["Un mystère pure laine", "Une maille de trop", "Une affaire bien douillette"]
    text: >-
      Ça a commencé par une housse pour la théière. Puis le {topic} a eu son pull. Ce matin,
      {host.at}, tout était couvert de tricot, et il y avait un nid à pompons pour {host}. {Trouble}
      On entend encore des aiguilles cliqueter, et un {mouton/lama/yack} est venu demander quand on
      lui rendrait son manteau. Qui tricote ? Trouvez un bout de fil et démêlez-nous tout ça.
    ending: >-
      « Je voulais juste réchauffer {host}. Mais j’ai seulement appris à commencer. S’arrêter, c’est
      la semaine prochaine. » Tout le monde aide pour la dernière maille, et voilà ! C’est du beau
      travail. Le coupable reçoit {dozens} commandes de moufles.
    rules:
      topic: [vélo, radiateur, cactus, piano]
      trouble:
        - La sonnette ne fait plus que « pouf ».
        - Les glaçons ont si chaud qu’ils ont fondu.
        - Le savon refuse d’ôter son gilet pour le bain.

  toaster:
    picture: plots/any-cast/toaster
    shows: [cœur]
    titles: ["Des tartines pour {host}", "Petit-déjeuner par avion", "Tartine en vue !"]
    text: >-
      DZOING ! Baissez-vous ! On a monté un ressort de {spring} sur le grille-pain. Il tire une
      tartine toutes les {few} minutes, et chacune atterrit {host.at}, pile devant {host}. Il vise
      très bien. On en a jusqu’aux genoux, et {visitors}. On le débrancherait bien, mais impossible
      d’approcher sans se faire beurrer. Qui a posé ce ressort ? Suivez les miettes. DZOING !
      Attention, celle-là est {au miel/à la confiture/au chocolat} !
    ending: >-
      « C’est une machine à livrer le petit-déjeuner ! Je l’ai inventée pour {host}. » Il ne manque
      qu’un bouton Arrêt, et le coupable en bricole un en cinq minutes. Chacun lève sa tartine, et
      on porte un toast à ce génie.
    rules:
      topic: [tartine]
      spring: [trampoline, matelas, plongeoir, camion]
      visitors: [les pigeons ont apporté leurs assiettes, les fourmis ont ouvert une piste de ski, les canards arrivent en car]

  labels:
    picture: plots/any-cast/labels
    shows: [chaise, banane, lampe]
    titles: ["Asseyez-vous sur la banane", "La valse des étiquettes", "Ça ne colle pas"]
    text: >-
      {Host.at}, chaque chose a reçu une jolie étiquette, et toutes sont fausses. Sur la chaise, on
      lit BANANE. Sur la banane, LAMPE. Comme nous croyons tout ce qui est écrit, la matinée a été
      difficile. Nous avons {mistake}. L’étiquette {RANK} est tombée sur {host}, et tout le monde
      {honor}. Qui a collé tout ça ? Prenez vos carnets. Ce sont les choses marquées
      {SOUPE/CHÈVRE/TROMBONE}.
    ending: >-
      « J’ai fait des étiquettes pour qu’on ne perde plus rien. Et puis il y a eu un courant d’air ! »
      Une fois tout remis en place, c’est très pratique. Il reste une étiquette. On y lit GÉNIE, et
      elle est pour le coupable.
    rules:
      topic: [étiquettes]
      mistake: [épluché la chaise et branché les fruits, arrosé la pendule et remonté la fougère, répondu deux fois à la cuillère]
      rank | honor:
        - amiral | se met au garde-à-vous
        - vedette | réclame des autographes
        - majesté | fait la révérence

  train:
    picture: plots/any-cast/train
    titles: ["En voiture !", "Un tout petit détour", "Attention au départ"]
    text: >-
      Votre attention, s’il vous plaît. Le petit train tournait en rond. Cette nuit, on lui a ajouté
      {dozens} kilomètres de rails. Il s’arrête désormais {host.at}, {friend.at} et {far}. Il a déjà
      livré tout un wagon de {cargo} pour {host}. Le prochain train aura du retard, en raison
      {delay}. La personne qui a posé les rails est priée de se faire connaître. Non ? Alors en
      voiture, détectives. Tchou-tchou !
    ending: >-
      « Ce petit train tournait sans jamais arriver nulle part. Je voulais qu’il voie du pays. »
      C’est fait, et il n’a jamais sifflé si gaiement. Le coupable devient chef de gare, avec un
      billet gratuit pour {host}.
    rules:
      topic: [petit train]
      far: [au Pérou, en Norvège, au milieu d’une salade, au fond du congélateur]
      cargo: [petits pois, raisins secs, billes, coquillettes]
      delay: [d’un escargot sur la voie, d’une pantoufle dans le tunnel, d’un scarabée sans billet]

  parcel:
    picture: plots/any-cast/parcel
    occasion: [anniversaire, anniv, fête, goûter, boum, ans]
    shows: [nœud, ruban, paquet]
    titles: ["Encore du papier !", "Un cadeau bien emballé", "Le cadeau sans fin"]
    text: >-
      Un cadeau est apparu {host.at}, gros comme {size}. On a enlevé le papier. Dessous, il y avait
      du papier. On l’a enlevé, et devinez quoi ? Nous en sommes à {dozens} emballages. Pour trouver
      {host}, il faut plonger dans le tas et suivre les froissements de joie. Le cadeau rétrécit, la
      fête disparaît, et toujours pas d’étiquette. Qui l’a emballé ? Allez au fond des choses.
    ending: >-
      « Déballer, c’est le meilleur moment, et je voulais que chacun ait son tour. » Chacun en a eu
      {few} ! Le coupable ôte le tout dernier papier. Dedans, un petit mot : « Quelle chance de
      vous avoir tous ici. »
    rules:
      topic: [cadeau]
      size: [un frigo, un éléphanteau, une armoire, un poney]

  pinata:
    picture: plots/any-cast/pinata
    occasion: [anniversaire, anniv, fête, goûter, boum, ans]
    shows: [rayures]
    titles: ["Cours, piñata, cours !", "La piñata prend congé", "{Name} s’invite à la fête"]
    text: >-
      Quelqu’un a détaché la piñata, lui a expliqué à quoi sert le bâton et lui a conseillé de
      courir. Elle est maintenant {host.at}, derrière {host}, et se fait passer pour {disguise}.
      Quand elle tremble, on dirait des maracas. À chaque hoquet, elle perd {un caramel/une
      sucette/une dragée}. Elle s’appelle {name} et préférerait jouer aux cartes. Qui l’a libérée ?
      Frappez un grand coup. Pardon, {name} ! Façon de parler.
    ending: >-
      « Elle est venue à la fête comme nous, et on ne traite pas une invitée comme ça. » Tout le monde
      est d’accord, et on range le bâton. Puis le coupable découvre que {name} est chatouilleuse.
      Elle rit tant qu’il y a des bonbons pour tous.
    rules:
      topic: [piñata]
      name: [Pépita, Dolorès, Carmen, Paloma]
      disguise: [un lampadaire, une plante verte, une cousine éloignée]

  volcano:
    picture: plots/any-cast/volcano
    occasion: [école, classe, collège, maternelle, primaire, rentrée, récré, cp, ce1, ce2, cm1, cm2]
    titles: ["L’exposé déborde", "Vingt sur vingt en lave", "Ça coule encore"]
    text: >-
      On a déposé une maquette de volcan {host.at}, pour l’exposé de sciences. Elle devait faire
      « pschitt ». Elle est en éruption depuis {few} jours. La lave est {lava} et atteint déjà
      {reach}. On vient de voir passer {host} sur un plateau de cantine, avec beaucoup d’allure. De
      vrais savants ont mis ce volcan sur la carte. Il n’y a pas de nom dessus : à qui est-il ?
      Justifiez, et essuyez vos pieds.
    ending: >-
      « Je l’ai fait pour toute la classe, alors j’ai mis une cuillerée par élève. » Le coupable
      enfonce un bouchon, et tout s’arrête. Les savants prennent des notes. La classe gagne le
      premier prix, et le plateau est pour {host}.
    rules:
      topic: [volcan]
      lava: [à la fraise, en mousse rose, à la grenadine]
      reach: [les portemanteaux, l’arrêt de bus, la table de neuf]

  penguin:
    picture: second-pack/school-penguin
    occasion: [école, classe, collège, maternelle, primaire, rentrée, récré, cp, ce1, ce2, cm1, cm2]
    shows: [nœud papillon, pingouin]
    titles: ["Le nouveau", "Présent, dit le manchot", "{Name}, premier de la classe"]
    text: >-
      On a ajouté un nom sur la liste d’appel, et nous avons donc un nouveau. {Name} est petit, très
      bien habillé, et c’est un manchot. Il suit les cours {host.at}, avec {host}. Il répond
      « poisson » à toutes les questions, et ce matin, il a eu juste {few} fois. {Trouble} Il veut
      maintenant amener {dozens} cousins pour son exposé. Qui l’a inscrit ? Levez le doigt. Ou la
      nageoire.
    ending: >-
      « Tous les matins, il nous regardait entrer depuis la grille. Personne ne devrait rester
      dehors. » La classe est bien d’accord, et {name} peut rester. Le coupable gagne un bon point
      et une sardine. Le bon point sent meilleur.
    rules:
      topic: [manchot]
      name: [Glaçon, Dandine, Flocon, Sorbet]
      trouble:
        - Il traverse le couloir sur le ventre.
        - Il couve la gomme depuis lundi.
        - Il a rangé son cartable dans le congélateur.

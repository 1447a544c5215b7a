# For a French story that a designer wrote with no ending or no picture. An ending here must suit
# any story at all, and a culprit who is a real child: nothing agrees with "le coupable".
endings:
  - >-
    « Ça devait être une surprise, dit le coupable, et c’en était une. » Tout le monde aide à
    réparer, et c’est le meilleur moment de la journée. Hourra pour les détectives, et hourra pour
    le coupable, qui a dit la vérité !
  - >-
    « Je voulais juste aider, et une chose en a entraîné une autre, qui en a entraîné neuf. » Tout le
    monde connaît ça. On arrange vite les choses, et les détectives invitent le coupable à mener la
    prochaine enquête avec eux.
  - >-
    « C’était un accident ! J’allais vous le dire, mais vous vous amusiez tant à chercher des
    indices. » C’est vrai, c’était un très beau mystère. Les détectives remercient le coupable et
    demandent s’il y en aura un autre demain.
  - >-
    Le coupable respire un grand coup et raconte tout. L’histoire est si belle, et partait d’un si
    bon sentiment, qu’on la redemande, avec les voix. À la troisième fois, tout est réparé et
    personne ne sait plus pourquoi on s’inquiétait.
  - >-
    « J’avais un plan pour faire sourire tout le monde, dit le coupable. Ce n’était que la première
    moitié. » Les détectives aident pour la seconde, et ça marche à merveille. Regardez autour de
    la table. Voilà ! Ça marche encore.
  - >-
    « Ouf, vous voilà ! J’essaie de réparer, mais il faut être deux. » C’est toute une équipe qui s’y
    met. En un rien de temps, c’est fini, et c’est le coupable qui dirige, car personne d’autre ne
    sait où vont les choses.
  - >-
    « J’ai fait une erreur, et je demande pardon », dit le coupable. Il en faut, du courage, pour
    dire ça. Les détectives notent dans leur carnet : COURAGE. Et ils soulignent deux fois. Tout
    s’arrange, et tout le monde se tape dans la main.
  - >-
    « Je voulais faire plaisir sans qu’on sache que c’était moi. » Raté ! Ces détectives sont bien
    trop forts. Maintenant, tout le monde sait que le coupable a un cœur en or, et il va falloir s’y
    habituer.
  - >-
    « Ça marchait si bien à l’entraînement », dit le coupable. Les détectives trouvent que l’idée
    était très jolie, et presque réussie. On recommence tous ensemble, lentement, et cette fois,
    c’est parfait. Affaire classée !
  - >-
    Le coupable explique. « Ah ! » dit tout le monde. Le coupable explique encore un peu. « Aaaah !
    Alors, tu voulais AIDER ! » Bientôt, tout est comme neuf, et il ne reste qu’une énigme : qui
    aura le droit de s’asseoir à côté du coupable ?

neutral-pictures:
  - cases/mystery
  - plots/any-cast/footprints
  - plots/any-cast/notebook
  - plots/any-cast/flashlight
  - plots/any-cast/parcel

# What each picture shows. A plural counts too.
pictures:
  plots/birthday: [anniversaire, gâteau, bougie]
  cases/cookie-jar: [biscuit, cookie]
  cases/doughnut-holes: [beignet, donut]
  cases/pancake-rain: [crêpe, parapluie]
  cases/banana-peel: [banane]
  cases/jelly-pool: [gelée, piscine]
  cases/popcorn-tuba: [popcorn, maïs, tuba, trompette]
  cases/melon-goal: [melon, pastèque, foot, football]
  cases/pumpkin-house: [citrouille, potiron, halloween]
  cases/july-snowman: [neige]
  cases/mended-bear: [nounours, doudou, peluche]
  cases/royal-cat: [chat, chaton]
  cases/dog-bone: [chien, chiot, brocoli]
  cases/goldfish-castle: [poisson, aquarium]
  cases/hamster-rocket: [hamster, fusée]
  cases/rubber-ducks: [canard, fontaine]
  cases/sock-snake: [chaussette, serpent]
  cases/giant-tooth: [dent]
  cases/backward-clock: [horloge, pendule]
  cases/last-page: [livre, page]
  cases/mustache-painting: [peinture, portrait]
  cases/pirate-swan: [pirate, cygne]
  cases/pink-sheep: [mouton, agneau]
  cases/sweater-hens: [poule, poussin, œuf]
  cases/skating-tortoise: [tortue, skate]
  cases/carousel-horse: [cheval, chevaux, poney]
  cases/shiny-bucket: [serpillière, seau]
  cases/wrapped-bus: [bus, autocar]
  plots/any-cast/parcel: [cadeau, paquet, colis]
  plots/any-cast/fort: [coussin, oreiller, couverture]
  plots/any-cast/pinata: [piñata, bonbon]
  plots/any-cast/dinosaur: [dinosaure]
  plots/any-cast/trophy: [trophée, médaille]
  plots/any-cast/crayons: [crayon, feutre]
  plots/any-cast/sandwich: [sandwich, déjeuner]
  plots/any-cast/flashlight: [torche, lampe]
  plots/any-cast/footprints: [empreinte]
  plots/aliens: [extraterrestre, martien]
  plots/dragon: [dragon]
  plots/glitter: [paillette]
  plots/magic-act: [magicien, lapin]
  plots/monster: [monstre]
  plots/parrot: [perroquet]
  plots/pigeon: [pigeon, enveloppe, invitation]
  plots/robot: [robot]
  plots/school-bell: [cloche]
  plots/sneakers: [chaussure, basket]
  plots/sprinkles: [glace, cornet, sorbet]
  plots/treasure: [trésor]
  second-pack/jigsaw: [puzzle]
  second-pack/paper-planes: [avion]
  second-pack/photo-blur: [photo]
  second-pack/school-penguin: [manchot, pingouin]

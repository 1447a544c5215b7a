# Titles and opening lines for `pnp generate --language fr`. See ../../tales.yaml.
occasions:
  - titles: [L’anniversaire, Le dernier toast, À votre santé, Une date à retenir]
    story: Nul ne savait plus de quoi c’était l’anniversaire. Grâce à {victim:mid}, on s’en souviendra l’an prochain.
  - titles: [Un morceau de ciel, La pièce manquante, Mille pièces, Un jeu de patience]
    story: Il manque une pièce au grand puzzle. Depuis neuf heures et demie, il manque aussi {victim:mid}.
  - titles: [La générale, Le troisième acte, Rideau, Un rôle muet]
    manor-only: true
    story: La maisonnée monte une pièce. {victim:Mid} ne devait pas jouer le cadavre, mais y fait merveille.
  - titles: [La canicule, Trente-cinq à l’ombre, L’heure de la sieste, Un temps lourd]
    story: De l’avis général, il faisait trop chaud pour agir. Quelqu’un a fait une exception pour {victim:mid}.
  - titles: [Le gros lot, La tombola, Le bon numéro, Lot non réclamé]
    manor-only: true
    story: "{victim:Mid} a gagné le panier garni de la tombola, et n’est guère en état d’aller le chercher."
  - titles: [L’éclipse, Quatre minutes de nuit, Une part d’ombre, Un phénomène naturel]
    story: L’éclipse a duré quatre minutes. Le soleil est revenu, comme promis. Pas {victim:mid}.
  - titles: [Le dernier chapitre, Les mémoires, Avec tous les noms, Œuvre posthume]
    story: "{victim:Mid} rédigeait ses mémoires, avec un index des noms. Le dernier chapitre est d’une autre main."
  - titles: [Le hoquet, Un remède de bonne femme, Ne respirez plus, Un remède de cheval]
    story: "{victim:Mid} avait le hoquet depuis trois jours. Chacun y est allé de son remède. Le dernier a été radical."
  - titles: [La chasse au trésor, Tu refroidis, Qui cherche trouve, Fin de piste]
    story: Au bout de la chasse au trésor, on devait trouver une boîte de caramels. On a trouvé {victim:mid}.
  - titles: [Bonnes résolutions, Minuit dix, Et surtout la santé, Quatre vérités]
    story: À minuit, {victim:mid} a résolu de dire à chacun ses quatre vérités. Sa résolution a tenu dix minutes.
  - titles: [La dernière java, Le disque rayé, Le phonographe, Toujours la même chanson]
    story: "{victim:Mid} a passé dix-neuf fois le même disque. Il n’y a pas eu de vingtième."
  - titles: [L’horoscope, Une mauvaise étoile, C’était écrit, Saturne s’en mêle]
    story: Selon l’horoscope, {victim:mid} aurait une surprise, puis un long repos. Les astres voient rarement si juste.
  - titles: [Le recommandé, Parti sans laisser d’adresse, En main propre, Retour à l’envoyeur]
    manor-only: true
    story: Un colis est arrivé pour {victim:mid}, qui doit signer en personne. On a prié le facteur de s’asseoir.
  - titles: [Le deuxième prix, La fin des haricots, Le comice agricole, Les carottes sont cuites]
    manor-only: true
    story: "{victim:Mid} a accepté, malgré les conseils, de juger les potirons du comice. Le deuxième prix a déplu."
  - titles: [Un mauvais tour, Rien dans les manches, Passez muscade, Pas de rappel]
    story: "{victim:Mid} avait promis d’étonner la compagnie après le dîner. Avec un peu d’aide, c’est chose faite."
  - titles: [Le grand ménage, Le treizième fauteuil, Tu es poussière, Linge sale en famille]
    manor-only: true
    story: La maison a douze fauteuils, et ce matin on comptait treize housses. Sous la dernière, il y avait {victim:mid}.

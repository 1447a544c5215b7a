# The traits that have art: a layer in art/traits/ and an icon in art/trait-icons/.
# The sentences are alike in length, since length shows without the spyglass.
#
#   also           other words that a column of a guest list may use for it
#   abroad         the same, in other languages
#   shows-in-photos  a real photo could contradict it
hat:
  name: Hat
  has: The culprit wore a hat.
  lacks: The culprit wore no hat.
  also: [hats, cap, party hat]
  abroad: {de: [Hut, Mütze, Kappe, Partyhut], es: [sombrero, gorra, gorro], fr: [chapeau, casquette]}
  shows-in-photos: true
glasses:
  name: Glasses
  has: The culprit wore glasses.
  lacks: The culprit wore no glasses.
  also: [spectacles, specs, eyeglasses]
  abroad: {de: [Brille, Brillen, Brillenträger], es: [gafas, lentes, anteojos], fr: [lunettes]}
  shows-in-photos: true
freckles:
  name: Freckles
  has: The culprit had freckles.
  lacks: The culprit had no freckles.
  also: [freckle, freckled, freckly]
  abroad: {de: [Sommersprossen], es: [pecas], fr: [taches de rousseur]}
  shows-in-photos: true
scarf:
  name: Scarf
  has: The culprit wore a scarf.
  lacks: The culprit wore no scarf.
  also: [scarves, muffler]
  abroad: {de: [Schal, Halstuch], es: [bufanda], fr: [écharpe, foulard]}
  shows-in-photos: true
badge:
  name: Badge
  has: The culprit wore a badge.
  lacks: The culprit wore no badge.
  also: [badges, star, pin]
  abroad: {de: [Abzeichen, Anstecker], es: [insignia, chapa], fr: [insigne]}
balloon:
  name: Balloon
  has: The culprit had a balloon.
  lacks: The culprit had no balloon.
  also: [balloons]
  abroad: {de: [Ballon, Luftballon], es: [globo], fr: [ballon]}
ice-cream:
  name: Ice cream
  has: The culprit had ice cream.
  lacks: The culprit had no ice cream.
  also: [ice creams, icecream, cone, ice cream cone]
  abroad: {de: [Eis, Eistüte, Eiswaffel], es: [helado], fr: [glace]}
puppy:
  name: Puppy
  has: The culprit had a puppy.
  lacks: The culprit had no puppy.
  also: [puppies, pup, dog, dogs]
  abroad: {de: [Welpe, Hund, Hündchen], es: [cachorro, perro, perrito], fr: [chiot, chien]}
present:
  name: Present
  has: The culprit had a present.
  lacks: The culprit had no present.
  also: [presents, gift, gifts, parcel]
  abroad: {de: [Geschenk], es: [regalo], fr: [cadeau]}
butterfly:
  name: Butterfly
  has: The culprit had a butterfly.
  lacks: The culprit had no butterfly.
  also: [butterflies]
  abroad: {de: [Schmetterling], es: [mariposa], fr: [papillon]}
camera:
  name: Camera
  has: The culprit had a camera.
  lacks: The culprit had no camera.
  also: [cameras]
  abroad: {de: [Kamera, Fotoapparat], es: [cámara de fotos, cámara], fr: [appareil photo]}
flower:
  name: Flower
  has: The culprit wore a flower.
  lacks: The culprit wore no flower.
  also: [flowers, daisy]
  abroad: {de: [Blume], es: [flor], fr: [fleur]}

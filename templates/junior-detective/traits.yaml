# The traits that have art: a layer in art/traits/ and an icon in art/trait-icons/.
# The sentences are alike in length, since length shows without the spyglass.
#
#   also           other words that a column of a guest list may use for it
#   shows-in-photos  a real photo could contradict it
hat:
  name: Hat
  has: The culprit wore a hat.
  lacks: The culprit wore no hat.
  also: [hats, cap, party hat]
  shows-in-photos: true
glasses:
  name: Glasses
  has: The culprit wore glasses.
  lacks: The culprit wore no glasses.
  also: [spectacles, specs, eyeglasses]
  shows-in-photos: true
freckles:
  name: Freckles
  has: The culprit had freckles.
  lacks: The culprit had no freckles.
  also: [freckle, freckled, freckly]
  shows-in-photos: true
scarf:
  name: Scarf
  has: The culprit wore a scarf.
  lacks: The culprit wore no scarf.
  also: [scarves, muffler]
  shows-in-photos: true
badge:
  name: Badge
  has: The culprit wore a badge.
  lacks: The culprit wore no badge.
  also: [badges, star, pin]
balloon:
  name: Balloon
  has: The culprit had a balloon.
  lacks: The culprit had no balloon.
  also: [balloons]
ice-cream:
  name: Ice cream
  has: The culprit had ice cream.
  lacks: The culprit had no ice cream.
  also: [ice creams, icecream, cone, ice cream cone]
puppy:
  name: Puppy
  has: The culprit had a puppy.
  lacks: The culprit had no puppy.
  also: [puppies, pup, dog, dogs]
present:
  name: Present
  has: The culprit had a present.
  lacks: The culprit had no present.
  also: [presents, gift, gifts, parcel]
butterfly:
  name: Butterfly
  has: The culprit had a butterfly.
  lacks: The culprit had no butterfly.
  also: [butterflies]
camera:
  name: Camera
  has: The culprit had a camera.
  lacks: The culprit had no camera.
  also: [cameras]
flower:
  name: Flower
  has: The culprit wore a flower.
  lacks: The culprit wore no flower.
  also: [flowers, daisy]

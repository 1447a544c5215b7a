# A small board game to play, and then to turn into your own. Run `pnp build` on this folder.
# The manual's "A game of your own" has every key. Delete any part that you do not need.
format: 1
system: cards
title: Acorn Hollow

# Names for any `color`, here and in tiles.csv. `ink` is the colour of outlines.
palette:
  ink: "#33261c"
  moss: "#4f7d3a"
  grass: "#b9d487"
  bark: "#8a5a33"
  rust: "#c9562c"
  honey: "#e9a92e"
  plum: "#7a4a8c"
  pond: "#2f7f93"
  dusk: "#39457a"
  cream: "#fbf1d9"

decks:
  leaf:
    shape: hexagon
    size: [43, 49.6]      # higher than wide, so it has a point at the top
    cards: tiles.csv      # a row for each kind of tile; open it in any spreadsheet
    back-color: moss
    back-picture: icons/leaf    # art/icons/leaf.svg; a .png or .jpg will do as well

  acorn:
    shape: circle
    size: 20
    picture: icons/acorn
    cards:                # a short list can be written here
      - {title: 1, color: bark, count: 15}
      - {title: 3, color: honey, count: 6}

  wish:
    decoder: red          # or mirror, light or flap; the kit gets what is needed to read it
    color: dusk
    picture: icons/owl
    back: Wish
    back-color: dusk
    back-picture: icons/owl
    cards:
      - {title: My Wish, secret: I wish for berries., count: 2}
      - {title: My Wish, secret: I wish for apples., count: 2}
      - {title: My Wish, secret: I wish for mushrooms., count: 2}

standees:
  animal:
    size: [24, 36]
    cards:
      - {title: Squirrel, color: rust, picture: animals/squirrel}
      - {title: Mouse, color: pond, picture: animals/mouse}
      - {title: Rabbit, color: plum, picture: animals/rabbit}
      - {title: Badger, color: honey, picture: animals/badger}

dice:
  step:
    color: moss
    pips: true            # for the faces that are numbers
    faces: [2, 2, 3, 3, 4, {picture: icons/jay}]

boards:
  wood:
    size: [340, 244]      # too large for one sheet, so it prints as tiles
    template: wood        # pieces/wood.svg; or give a `picture`, or only a `grid`

rulebook: rules.md

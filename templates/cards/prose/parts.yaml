# The guide's words for a designer's own game that has more than cards

## In the table of files, and in the checklist
amounts:
  card: {one: "{count} card", other: "{count} cards"}
  # A small flat piece
  token: {one: "{count} token", other: "{count} tokens"}
  # A large flat piece
  tile: {one: "{count} tile", other: "{count} tiles"}
  # A paper figure that stands up
  standee: {one: "{count} standee", other: "{count} standees"}
  die: {one: "{count} die", other: "{count} dice"}
  board: {one: "{count} board part", other: "{count} board parts"}
# {name} is a deck's, and {amount} is such as "18 cards"
named-amount: "{name}: {amount}"
the-board: The board
the-rules: The rules
# Said of the file with the spyglass and the mirror stand
the-decoders: For reading secrets
decoders:
  # A paper magnifying glass that holds red film
  spyglass: Spyglass
  mirror: Mirror

## What to gather
# {paper} is a size such as A4, {weight} is the card's weight, and {more} is a list of the phrases that follow
need-card:
  one: You need <b>{count} sheet of white {paper} card stock</b> ({weight}), {more}.
  other: You need <b>{count} sheets of white {paper} card stock</b> ({weight}), {more}.
# In a list after "You need". {count} is a number of sheets.
plain-paper: {one: "{count} of plain paper", other: "{count} of plain paper"}
# In a list after "You need"
glue: a glue stick
# In a list after "You need": sticky tape
tape: tape
# In a list after "You need"
ruler: a ruler
# In a list after "You need"
scissors: scissors
need-paper:
  one: You need <b>{count} sheet of plain {paper} paper</b>.
  other: You need <b>{count} sheets of plain {paper} paper</b>.
cut: Cut along the solid lines, and fold along the dashed ones.

## Headings on the page that shows how the pieces are made
make-title: Make the pieces
titles:
  token: Tokens and tiles
  standee: Standees
  die: Dice

## How to make tokens and tiles
token-fold: <b>If they have backs,</b> cut off each strip, fold it between its dashes and glue it shut.
token-shop: Each has a page to itself. Ask the shop to trim the square ones.
token-thick: For thick pieces, glue a sheet that has no backs to cereal-box card, and let it dry flat.
token-cut: Cut along the <b>thin lines</b>, with the faces up. Where two pieces touch, one cut serves both.
token-round: Cut round ones apart roughly first. Then hold the scissors still, and turn the piece.

## How to make a standee
standee-steps:
  - Run an empty ballpoint along the <b>dashed</b> lines, then cut along the <b>solid</b> one.
  - Fold it into a tent, with the pictures outside.
  - Glue the <b>hatched</b> tab inside the base. A coin glued there makes it steadier.

## How to make a die
die-steps:
  - Score the <b>dashed</b> lines, cut round the tabs, and crease every fold.
  - Fold it into a cube, gluing each <b>hatched</b> tab inside the face that it meets.
  - Close the face that has no tabs last. Use little glue, so that it rolls evenly.

# Mr. Ree!'s guide to printing and making the kit, for an adult.

## The first page
title: Start here
# {paper} is a size, such as A4
size:
  one: This kit is <b>{count} sheet of {paper}</b>, counting this guide.
  other: This kit is <b>{count} sheets of {paper}</b>, counting this guide.
no-spoilers: "There is nothing in the game to spoil: the players supply the murder."
# Keep --as puzzles. An inquiry is a logic puzzle for one reader.
tonight: >-
  <b>Play tonight instead?</b> Add <b>--as puzzles</b> to your build command, for a book of inquiries on plain paper.
buy-title: What you need
# {weight} says how heavy the card should be
buy-card:
  one: <b>{count} sheet of white card stock</b> ({weight}). No card may show through.
  other: <b>{count} sheets of white card stock</b> ({weight}). No card may show through.
buy-paper: {one: "<b>{count} sheet of plain paper.</b>", other: "<b>{count} sheets of plain paper.</b>"}
buy-tools: Scissors or a paper cutter, a ruler, a glue stick and tape.
buy-to-play: "To play: a pencil and a ten-minute timer."
settings-title: Set up the printer
matching-backs: Print all the cards in one go, on one kind of card, so that their backs match.
print-title: Print these files

## What each file holds, on one line of a table
contents:
  cards: Playing cards, characters, turn summaries
  board: The board, in tiles
  pieces: Pieces, weapons and challenge tokens
  notepad: "Evidence pad: reprint when you run out"
  rulebook: The story, and how to play

## The key to the lines that are printed on the pieces: short labels
key:
  cut: Cut
  fold: Fold, printed side out
  glue: Glue
hinge-key: Tape on the back

## Making the pieces. A player's piece is a square paper tube with a floor and a lid.
assemble-title: Cut, fold and glue
score: Run an empty ballpoint along each fold first, for a crisp edge.
steps:
  cards:
    title: Cards
    words: >-
      Cut with the faces up, along the thin gray lines. Take the same care over every card:
      a nick on a Murder card would give it away.
  board:
    title: Board
    words: >-
      Cut out the tiles and fit the picture together, edge to edge and a hair apart.
      Where little diamonds meet, tape those two tiles together on the back. Leave the other seams open.
      To put the board away, start at the top left and fold it in a zigzag.
  tube-glue:
    title: "Pieces: walls and floor"
    words: >-
      Cut out each piece, with its thumb notch. Fold the four walls into a tube and glue the long tab inside.
      Fold in the three hatched tabs at the bottom, and glue the floor onto them.
  tube-close:
    title: "Pieces: the lid"
    words: >-
      Use no glue at the top. Fold in the two small flaps, then tuck the lid’s flap in behind the notch.
      To open a piece, push the flap up with your thumb.
  chit:
    title: Weapons and tokens
    words: >-
      Cut out each weapon and challenge token. Fold it in half along the dashes, and glue the blank sides together.
      All the weapons fit in one piece.
done: All done? Open the rulebook, gather your guests, and put the kettle on.

## The checklist's name for each kind of piece
components:
  playing-card: Playing card
  character-card: Character card
  turn-summary: Turn summary
  board: Board tile
  pawn: Hollow piece
  weapon: Weapon
  challenge-token: Challenge token
  notepad: Evidence slip

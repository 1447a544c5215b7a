# The guide to printing and making the box, for a grown-up.

## The first page
# Large, on a banner
title: Start here
# {paper} is a size, such as A4
kit-size:
  one: This kit is <b>{count} sheet of {paper}</b>, counting this guide.
  other: This kit is <b>{count} sheets of {paper}</b>, counting this guide.
no-spoilers: Nothing here spoils a case, so the maker can play too.
# One line, above three options of the command
tonight: <b>Play tonight instead?</b> These take plain paper and nothing else. Add one to your build command.
together: To play as one team, or alone, print together.pdf.
settings-title: Set up the printer

## Three shorter kinds of kit. Each has one line of about 38 letters.
short-ways:
  quick: "The board game, in 12\_sheets."
  puzzles: A case to a page, with nothing to cut.
  hunt: Posters for a party or a class.

## The shopping list
buy-title: What you need
# {weight} is how heavy the card is, and {paper} a number of sheets
buy-sheets:
  one: <b>{count} sheet of white card stock</b> ({weight}) and <b>{paper} of plain paper</b> (80 g/m², 20 lb).
  other: <b>{count} sheets of white card stock</b> ({weight}) and <b>{paper} of plain paper</b> (80 g/m², 20 lb).
buy-film: >-
  <b>Red film, 8 × 8 cm.</b> Best is a stage lighting gel, Lee 106 or Rosco 26.
  Two layers of red cellophane also work.
buy-mirror: <b>A flat pocket mirror</b> or mirror card, about 7 × 7 cm.
buy-tools: Scissors, a ruler, a glue stick, tape, and a craft knife for a grown-up.
buy-tools-and-light: A flashlight or lamp, scissors, a ruler, a glue stick, tape, and a craft knife for a grown-up.

## What each file holds, as one short line of a table
print-title: Print these files
files:
  cards: Clue cards and Sleuth cards
  keyhole-cards: Clue cards with little signs
  flap-cards: Clue cards that fold shut
  case-files: The cases
  board: The town, in tiles
  pieces: Pawns, tokens, die and decoders
  suspect-boards: The suspects
  light-cards: Clue cards that light must shine through
  notepad: "Notes: reprint when you run out"
  rulebook: How to play
only-sleuth-cards: Sleuth cards

## Making the pieces: a key to the lines, with little room
assemble-title: Cut, fold and glue
key:
  cut: Cut
  fold: Fold, printed side out
  glue: Glue
hinge-key: Tape on the back
score: Run an empty ballpoint along each fold first, for a crisp edge.
done: All done? Open the rulebook and take on your first case!

## Making the cards. A kit prints one of cut-cards, then sort-cards, then one more sentence.
cards-title: Cards and case files
cut-cards:
  lined-side: Cut along the thin gray lines, on the side that has them.
  from-backs: Cut with the numbered backs up, along the thin gray lines.
  mirror-strips: Fold each strip without reading its mirror writing.
  no-backs: Cut along the thin gray lines.
  backs-up: Keep the numbered backs up.
sort-cards: Sort each witness’s cards into a pile by number.
fold-flaps: Fold each flap card in half, number outside, with no glue.
cut-the-rest: Cut out the suspect boards and notepad slips too.

## Making the other pieces. Each has a title, and a small box of words beside a picture.
making:
  spy:
    title: Hold-to-the-light cards
    how: >-
      Cut them out number side up, shuffle, then turn the pile over.
      Glue the hatched strips and fold in panel 1, then panel 2. Shuffle again before you look at the numbers.
  board:
    title: Board
    how: >-
      Cut out the tiles and fit the town together, a hair apart.
      Where little diamonds meet, tape those two tiles on the back. Leave the other seams open, to fold it in a zigzag.
  standee:
    title: Pawns and tokens
    how: >-
      Cut out each strip and fold it into a tent, heads at the top.
      Fold the base under, and glue the tab inside, on top of the base.
  die:
    title: Die
    how: >-
      Fold it into a cube with the tabs inside. Glue one side at a time, and the square with one spot last.
      Any six-sided die will do instead.
  spyglass:
    title: Spyglass
    how: >-
      Cut it out with both windows. Tape a 7.5 cm circle of red film behind one window.
      Fold at the end of the handle and glue the blank sides together.
  mirror-stand:
    title: Mirror stand
    how: >-
      Fold it into a triangle and glue the tab inside the base.
      Tape your mirror to the upright white side, with its lower edge touching the table.
  keyhole:
    title: Keyhole card
    how: >-
      Cut along the outline, with its slanted corner and three notches. Scissors will do.
      The signs on a clue card give nothing away until this card lies on it.
  solve-card:
    title: Solve card
    how: >-
      Cut along the outline, slanted corner too. A grown-up cuts out the white squares with a craft knife.
      This one card reads every case.

## A checklist. Each is short, singular, and follows a number, as in "12 × Case file".
components:
  witness-card: Witness card
  wise-card: "{wise:bare} card"
  spy-card: "{spy:bare} card"
  sleuth-card: Sleuth card
  case-file: Case file
  board: Board tile
  pawn: Detective pawn
  hiding-token: Hiding place token
  spyglass: Spyglass
  mirror: Mirror stand
  solve-card: Solve card
  die: Die
  suspect-board: Suspect board
  notepad: Notepad slip
  keyhole: Keyhole card
  # Cards that spell out what the letters on keyhole cards stand for
  keyhole-letters: Keyhole letters

## The guide to a pack of more cases
# {game} is the game's title, and {edition} a code of four letters
pack-is:
  one: >-
    <b>{count} new case</b> for {game}, to play with the cards, board and Solve card that you already have,
    if those are marked <b>{edition}</b> in the corner.
  other: >-
    <b>{count} new cases</b> for {game}, to play with the cards, board and Solve card that you already have,
    if those are marked <b>{edition}</b> in the corner.
pack-making:
  - Print as the next page shows. At any size but <b>actual size (100%)</b>, the Solve card will not fit.
  - Cut from the solution side, along the thin gray lines.
  - Put the new files in the box with the others, and play as usual.

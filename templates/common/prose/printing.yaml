# What every guide says about printing. File names, and options such as --margin, stay as they are.

## Paper to buy
card-weights:
  # In brackets, after "You need 12 sheets of white A4 card stock"
  fold: 160 g/m² if folded double, 200 to 250 if it stays one ply
  # In brackets, after "You need 12 sheets of white A4 card stock"
  flat: 200 to 250 g/m², or the heaviest your printer takes
for-shop: "These files are <b>for a print shop</b>: each piece has a page to itself."
shop-stock: >-
  Ask for the card files on <b>white, uncoated card</b> of about 300 g/m², and the rest on plain 80 g/m² paper.
takes-minutes:
  one: Making it takes <b>about {count} minute</b>.
  other: Making it takes <b>about {count} minutes</b>.
# {count} may be 1.5
takes-hours:
  one: Making it takes <b>about {count} hour</b>.
  other: Making it takes <b>about {count} hours</b>.

## Bullets on the guide's first page
bullets:
  start: <b>Start with {file}.</b> That one sheet shows whether the rest will work.
  start-at-shop: <b>Start with {file}.</b> Ask for it as a proof before the rest is printed.
  # "Actual size" and "fit to page" are as a PDF reader's print window has them
  size: Print at <b>actual size (100%)</b>, never “fit to page”. The ruler in each margin must measure 50 mm.
  size-at-shop: Pages must print at <b>actual size (100%)</b> and be cut to their trim box.
  mono: This kit is drawn for <b>black and white</b>.
  color: Print <b>in color</b>, at normal quality or better.
  # A red panel hides writing, which is read through red film
  red: The red panels do not work in grayscale.
  fold: "Print <b>on one side only</b>. Each back lies beside its front: you fold and glue them."
  # -fronts and -backs are the ends of file names: keep them
  by-hand: For both sides, print the <b>-fronts</b> file, turn the stack, then print the <b>-backs</b> file.
  long-edge: For both sides, <b>flip on the long edge</b>.
  short-edge: For both sides, <b>flip on the short edge</b>.
  next-page: The next page shows each step.
  # Silhouette is a make of cutting machine
  machine: Black corner marks are for a <b>Silhouette machine</b>. Cut the other sheets by hand.

## The table of files to print. Its columns are narrow.
headings:
  file: File
  what: What it is
  # Over "Card stock" or "Plain paper"; 12 letters at most
  stock: Print on
  # Over "One" or "Both"
  sides: Sides
  # Over a number of sheets of paper; 8 letters at most
  sheets: Sheets
  # Over a number of game pieces; 8 letters at most
  pieces: Pieces
stock:
  # 14 letters at most
  card: Card stock
  # 14 letters at most
  paper: Plain paper
# Thin card stock; 15 letters at most
light-card: Light card
# Thick card stock; 15 letters at most
heavy-card: Heavy card
# Numbers of sheets of thin and of thick card stock; no longer than the English
light-then-heavy: "{light} light, then {heavy} heavy"
# Printed on one side
one-side: One
# Printed on both sides
both-sides: Both
# Next, print the file whose name ends in -backs. Keep "-backs".
then-backs: Then -backs
# Said of the printer test sheet
test-sheet-is: Print this first, and follow it

## Files that need not be printed
# The tiles are the sheets that make up the board
poster-file: A print shop can print <b>{file}</b> in place of the tiles.
# {files} is a list of the next two phrases
optional: "Optional: {files}."
extra:
  # {count} is a number of sheets
  card:
    one: <b>{file}</b> ({count} of card stock)
    other: <b>{file}</b> ({count} of card stock)
  # {count} is a number of sheets
  paper:
    one: <b>{file}</b> ({count} of plain paper)
    other: <b>{file}</b> ({count} of plain paper)

## How to print: four pictures, each with a title and up to four short lines
at-home: How to print
at-shop: At the print shop
step-titles:
  size: Keep the true size
  stock: Load the right paper
  flip: Print both sides
  light: Check the first sheet
  turn: Fronts, then backs
  order: Check the order
  fold: Fold each strip
  glue: Glue, press, then cut
  bleed: Cut to the trim box
  pairs: Front, then back
  shapes: Finish shapes at home
step-words:
  size: >-
    Choose “Actual size” or 100% in the print window, and turn off “Fit to page”. Then lay a ruler on the printed one.
  stock: >-
    Print all the plain paper files, then all the card files.
    Feed card a few sheets at a time, from the rear tray if there is one.
  flip-long-edge: >-
    Choose two-sided, “flip on long edge”, for the files that have backs. Turn two-sided off for the others.
  flip-short-edge: >-
    Choose two-sided, “flip on short edge”, for the files that have backs. Turn two-sided off for the others.
  light: >-
    Hold it up to a lamp. Each back should lie behind its front, the same way up. Up to 2 mm of drift will not show.
  # Keep -fronts and -backs
  turn-long-edge: >-
    Print a -fronts file. Put the stack back in the tray, turned over its long edge, and print the -backs file.
    Try the test sheet first.
  # Keep -fronts and -backs
  turn-short-edge: >-
    Print a -fronts file. Put the stack back in the tray, turned over its short edge, and print the -backs file.
    Try the test sheet first.
  order: >-
    The margin gives each sheet’s number. It must be the same on both sides: stop the printer after one back, and look.
  fold: >-
    Cut out a strip of fronts and backs. Run an empty ballpoint along the dashes at its ends, and fold it,
    printed side out.
  glue: >-
    Glue the blank sides together, right to the edges. Leave them under a book until dry, then cut the pieces apart.
  # "Bleed" and "trim box" are printers' terms
  bleed: >-
    Each page is one piece with 3 mm of bleed all round. The shop’s software reads the trim box and adds its own marks.
  pairs: >-
    In a two-sided file, each odd page is a front and the next page is its back. Both are upright:
    flip them left to right.
  shapes: >-
    Pieces that fold or have holes carry their own lines. The shop cuts the rectangle, and you cut along the lines.
  proof: >-
    Ask for no scaling. The files are RGB with their fonts embedded.
    Check the ruler on the test sheet before the rest is run.
light-sheets:
  one: <b>Light card</b>, about 160 g/m², for the {count} sheet with backs beside fronts.
  other: <b>Light card</b>, about 160 g/m², for the {count} sheets with backs beside fronts.
heavy-sheets:
  one: <b>Heavy card</b>, 200 to 250 g/m², for the {count} sheet of pieces that stay one ply.
  other: <b>Heavy card</b>, 200 to 250 g/m², for the {count} sheets of pieces that stay one ply.

## How long the kit takes to make
time-title: How long it takes
allow-minutes:
  one: Allow <b>about {count} minute</b> for one person, at a guessed pace, besides printing and drying.
  other: Allow <b>about {count} minutes</b> for one person, at a guessed pace, besides printing and drying.
# {count} may be 1.5
allow-hours:
  one: Allow <b>about {count} hour</b> for one person, at a guessed pace, besides printing and drying.
  other: Allow <b>about {count} hours</b> for one person, at a guessed pace, besides printing and drying.
# {work} is a list of the next five phrases
that-counts: That counts {work}.
work:
  cuts:
    one: "{count} straight cut ({seconds} seconds each)"
    other: "{count} straight cuts ({seconds} seconds each)"
  # The length that is cut with scissors; {count} may be 2.4
  metres:
    one: "{count} meter around shapes ({seconds} s each)"
    other: "{count} meters around shapes ({seconds} s each)"
  holes:
    one: "{count} hole ({seconds} s each)"
    other: "{count} holes ({seconds} s each)"
  folds:
    one: "{count} fold ({seconds} s each)"
    other: "{count} folds ({seconds} s each)"
  joints:
    one: "{count} glue joint ({seconds} s each)"
    other: "{count} glue joints ({seconds} s each)"

## Troubles: each is printed in bold, and its remedy follows on the same line
trouble-title: If something goes wrong
troubles:
  whole-sheets: The shop asks for whole sheets.
  cmyk: The shop asks for CMYK.
  large: The pieces come out too large.
  short: The ruler is short.
  cut-off: The top or bottom is cut off.
  curl: The cards curl.
  upside-down: The backs are upside down.
  order: The last back prints first, or on the wrong sheet.
  simplex: The printer cannot turn card by itself.
  offset: The backs are more than 2 mm off.
  ink: The ink is running low.
  jam: The card jams.

## Remedies for those troubles, best kept to one line
remedies:
  whole-sheets: Ask whoever made the files for the duplex layout.
  cmyk: Let them convert the files, and check a proof.
  large: The pages were scaled to fill a sheet. They must print at 100%.
  # {paper} is a size, such as A4
  short: The page was scaled, or the printer is not set to {paper} paper.
  cut-off: Try the printer’s borderless setting, at 100%.
  curl: Use a glue stick or spray, not wet glue, and press them overnight.
  other-edge: Turn the stack over its other edge.
  other-flip: Choose the other “flip” setting in the print window.
  # Keep -backs
  order: Tick “reverse order” in the print window for the -backs files.
  simplex: Print the odd pages, turn the stack over, and print the even ones. Try two sheets first.
  offset: Push the tray’s guides tight against the stack, and feed fewer sheets.
  ink: Draft quality will do for the rules and for pages with no hidden writing.
  jam: Choose “heavy” or “card” as the paper type, and feed one sheet at a time.
# {option} is such as --ink low
add-option: Add <b>{option}</b> to the command below.
# A reading is a number that was read off the sheet
add-reading: Add <b>{option}</b> to the command below, with the test sheet’s reading.
add-readings: Add <b>{option}</b> to the command below, with the test sheet’s readings.

## Above the command that built the kit
makes-again: "This makes this very kit again:"
makes-own-again: "This makes this very kit again, from the folder that holds your game:"

## The checklist of pieces
checklist-title: Is everything there?
lost-reprint: Lost a piece? Find it in its file, and print that sheet again.
lost-rebuild: "Lost a piece? Build just that one again by its name in gray, like this:<br/><b>{command}</b>"

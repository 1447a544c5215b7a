# The printer test sheet. It is crowded, so be brief. Options such as --margin stay as they are.

## The top of the sheet
# 15 letters at most
title: Printer test
intros:
  one-side: Print this sheet first, on plain paper. It spoils nothing.
  # "It spoils nothing": it gives away no secret of the game
  long-edge: Print this sheet first, on both sides of plain paper, flipped on the long edge. It spoils nothing.
  short-edge: Print this sheet first, on both sides of plain paper, flipped on the short edge. It spoils nothing.

## Beside a printed ruler
scale-title: Is the size true?
one-ruler: This ruler must measure exactly 100 mm. If it is short, print at “actual size” or 100%, not “fit to page”.
two-rulers: >-
  These rulers must measure exactly 100 mm and 4 inches. If they are short, print at “actual size” or 100%,
  not “fit to page”.

## Above a command. A reading is a number that was read off this sheet.
kit-again: <b>To make this very kit again</b>, run this with your new readings at its end.
in-folder: Run it in the folder that holds your game.
remember: <b>To keep your readings for every kit</b>, run this with them and <b>--remember</b> at its end.

## The printer's margin: these make one paragraph
margin-title: How near the ends does it print?
margin-lines: Numbered lines step in from the top and bottom edges.
margin-lines-both: Numbered lines step in from the top and bottom edges, on both sides.
margin-read: >-
  In each row, find the lowest number whose line was printed. The highest of those is your printer’s margin, in mm.
  <b>{margin} or less? Carry on.</b>
margin-ask: >-
  If it is more, try the printer’s borderless setting at 100%, or take the number to whoever made the files.
margin-below: If it is more, add <b>--margin</b> and your number to the command below. A smaller margin can save paper.
margin-behind: >-
  If it is more, add <b>--margin</b> and your number to the command on the back. A smaller margin can save paper.

## Whether the back lies behind the front
align-title: Do the two sides meet?
align-front: Turn the sheet over. These two heavy lines will show through against a light.
align-hold: Hold the sheet up to a lamp or window, with <b>this side toward you</b>. Two heavy lines show through.
# A staircase is a row of short numbered lines
align-find: Find the step of each staircase that lies on its line. Between two steps, take the half.
align-ask: >-
  Both within 2 of zero? Carry on.
  Otherwise push the tray’s guides tight and try again, or take these two numbers to whoever made the files.
align-build: Both within 1 of zero? Carry on. Otherwise build again, with your two numbers at the end.
# {offset} is two numbers, such as 2,-1
align-add: >-
  Both within 1 of zero? Carry on. Otherwise build again, with <b>your readings added to {offset}</b>,
  by which this sheet was already moved.
# A command follows
align-example: "For X = {x} and Y = {y}, that is:"

## Four red panels, whose writing is read through red film: these make one paragraph
red-title: Which red panel reads best?
red-lay: Lay your red film flat on each.
red-ask: >-
  Your cards are printed like number {number}.
  If that one is hard to read, choose a better print quality, or try two layers of film.
red-below: Choose the first from the left that is easy to read, and add the option under it to the command below.
red-behind: >-
  Choose the first from the left that is easy to read, and add the option under it to the command on the back.
red-done: Nothing more to do if that is {number}. If it is a close call, try this page on your card stock too.

## Hidden in a red panel: any three short words, 14 letters in all at most
red-messages: [Red fox runs, Blue jay sings, Old owl naps, Tiny bee hums]

## Mirror writing
mirror-title: Does your mirror work?
mirror: Lay the sheet flat. Stand a mirror upright on the line at the arrow’s point, facing you.
# Read in the mirror; 14 letters at most
mirror-message: Well done!

## A strip that is held to a light. It is printed with a pattern of leaves.
light-title: Does it hide, and does light get through?
light-rolled: >-
  Last, cut out this strip. Fold the right end in, then the left end over it. <b>Dark leaves up, on a table:</b> no star
  may show; if it does, use thicker paper. <b>Pale leaves toward you, close to a lamp:</b> the star must show; if not,
  use a brighter light.
# Seen against the light; 10 letters at most
light-message: Found it!

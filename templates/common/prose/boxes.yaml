# The page that shows how to make the tuck boxes, which hold the cards

## The top of the page. File names stay as they are.
title: Making the boxes
print-boxes: Print <b>boxes.pdf</b> on one side of card stock, at actual size.
print-both: Print <b>boxes.pdf</b> and <b>dividers.pdf</b> on one side of card stock, at actual size.
tools: You need scissors, a ruler, a glue stick and an empty ballpoint pen.

## Six pictures, each with a title and three short lines
# To press a groove where the card will fold
score-title: Score
score: Run the empty pen along a ruler, over every <b>dashed</b> line. Do it before you cut.
cut-title: Cut
cut: Follow the <b>solid</b> line, into each gap between the flaps and round the thumb notch.
crease-title: Crease
crease: Fold each dashed line away from you, so that the pictures end up <b>outside</b>.
join-title: Crease and join
join: Fold with the pictures <b>outside</b>. Box in two parts? Glue part 1’s long tab under part 2’s plain edge.
seam-title: Glue the side
seam: Put glue on the long <b>hatched</b> tab. Press it inside the back, right up to the fold.
floor-title: Glue the floor
floor: Fold in the wide hatched flap, then the small two. Glue all three, and press the floor on.
close-title: Fill and close
close: Let it dry. Slide the cards in, fold down the two ears, and tuck the lid in. <b>No glue here.</b>

## Under pictures of the finished boxes
boxes-title: Your boxes
measures: "{width} × {height} × {depth} mm"
card-count: "Cards: {count}"
piece-count: "Pieces: {count}"
# A divider is a card with a tab, which parts one person's cards from the next
divider-count: "Dividers: {count}"
more-boxes:
  one: And {count} more, with its name on it.
  other: And {count} more, each with its name on it.
with-sleeves: Sized for card stock {thickness} mm thick, with playing cards in sleeves.
without-sleeves: Sized for card stock {thickness} mm thick, without sleeves.
fit-check: <b>Before you cut,</b> check that each stack is thinner than its box’s side is wide.
# Keep --card-thickness
if-tight: If not, build as before with a larger <b>--card-thickness</b>.

## The dividers. Each has a tab with a person's face.
# A case is a mystery to solve
dividers-title: Set up a case in a minute
divider-steps:
  - Cut out the dividers. Stack them so that <b>every face shows</b>, from left to right.
  - Put each person’s cards <b>behind their divider</b>, numbers toward you, lowest first.
  - A case file shows the same faces in the same order. Slide the stack out, open it at each tab, and take that number.

# Words that the puzzle books of every game share.
# The title of a ruled page
notes: Notes
folding: >-
  <b>To make the booklet:</b> fold each sheet in half with the print outside. Pile them in page order, with the
  folds on the right. Staple the open edges, on the left.
# The hints and answers are printed upside down
turn-round: Turn the book upside down.
# Two numbers, as in "Hints 101 to 112" and "in rows of 3 to 6"
from-to: "{first} to {last}"

## A class set: a different sheet for each pupil, and a key for the teacher
# Before the line where a pupil writes their name
pupil: Name
sheet-number: Sheet {number}
# The list of answers
key-title: Teacher’s key
hand-out: Hand the sheets out in order, starting each row from the same side.
side-by-side: Pupils who sit side by side get different answers.
# Follows "Pupils who sit side by side get different answers." {lengths} is desks in a row: "3 to 6" or "4, 5 or 7".
in-rows: So do those in front and behind, in rows of {lengths}.

# Phrases that every kit has. A game changes them under its own `words`.

# In each page's margin. {edition} is a code such as VY3N, and {file} a file's name.
page-label: "{game} · edition {edition} · {file} · page {page} of {pages}"
# In the margin of the printer test sheet
page-label-no-game: "{game} · {file} · page {page} of {pages}"
# In the margin: the number of a sheet of paper
sheet-label: "sheet {sheet}"
# Beside one of the sheets that make up the board
caption-tile: "Board tile {number}: row {row}, column {column}"
# Beside a board tile. Little diamonds mark the edge; {first} is another tile's number.
caption-hinge: "Tape the edge with diamonds to tile {first}, on the back. Leave the others open."
# Beside a board tile. {first} and {second} are other tiles' numbers.
caption-hinges: "Tape the edges with diamonds to tiles {first} and {second}, on the back. Leave the others open."
# The rules' name on a virtual table
rulebook: Rulebook
# Beside a box that is printed in two parts. {name} is the box's.
caption-box-part: "{name}: part {number} of 2"
# Beside the paper magnifying glass that holds the red film
caption-spyglass: "Spyglass: cut out both windows"
# Beside the paper stand that holds a mirror
caption-mirror: Mirror stand
# On one of several boxes for a deck, such as Clues 1/2
box-of-several: "{name} {number}/{boxes}"
# On a box
box-count: "Cards: {count}"
# The name on the box for tokens, standees and dice
box-pieces: Pieces
# On a box
box-piece-count: "Pieces: {count}"
# The US paper size, as in "white Letter card stock"
paper-letter: Letter
# The US paper size
paper-legal: Legal
# The US paper size
paper-tabloid: Tabloid
# After a ruler in the margin
ruler: "{length} mm"
# After a ruler in the margin: inches, in 4 letters at most
ruler-inches: "{length} in"
# In the margin, after a sample of the line to cut along; 10 letters at most
cut: cut
# In the margin, after a sample of the line to fold along; 10 letters at most
fold: fold
# In the margin, after a sample of the hatching to put glue on; 10 letters at most
glue: glue
# Clues that are made of other clues. Each must leave no doubt of what it means.
clue-sentence: "{clue}."
clue-inner: "({clue})"
clue-quoted: "“{words}”"
clue-list: "{first}; {second}"
clue-either: "{first} or {second}, or both"
clue-any: "at least one of these is true: {clues}"
clue-both: "{first}, and {second}"
clue-all: "all of these are true: {clues}"
clue-one-of-two: "either {first} or {second}, but not both"
clue-exactly-one: "exactly one of these is true: {clues}"
clue-exactly: "exactly {count} of these are true: {clues}"
clue-both-or-neither: "these are both true or both false: {first}; {second}"
clue-not-exactly: "the number of these that are true is not {count}: {clues}"
clue-if: "if {first}, then {second}"
# Clues about a culprit. Two that begin with the subject say it once.
clue-subject: the culprit
clue-one-or-other: "{first} or {second}, but not both"
clue-is: "it was {name}"
clue-is-not: "it was not {name}"
# Twists on a case file. They are here so that a game with words of its own can print them too.
twist-rules: Twists
twist-evidence: "Evidence!"
twist-closed: "The {place} is closed!"
twist-closed-rule: Exactly one witness who saw someone is lying. Find out who.
twist-closed-sign: CLOSED
twist-accomplice: "An accomplice!"
twist-accomplice-rule: "Clues from {names} are about the accomplice, not the culprit. Name both."
twist-and: "{first} and {second}"
twist-these: these witnesses
twist-or: or
twist-one-or-more: one or more
twist-exactly: "exactly {count}"
twist-three-holes: "Accuse first! Three holes show the answer."
twist-culprit: Culprit
twist-helper: Accomplice
twist-dark-number: On the back, the accomplice’s number is white on a dark square.
keyhole-letters: What the letters say

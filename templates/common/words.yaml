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
## Clues made of other clues. Leave no doubt of the meaning. Begin with a small letter; end with no stop.
# Ends a whole clue, which is given its capital for you
clue-sentence: "{clue}."
# A clue of several parts, inside another
clue-inner: "({clue})"
# A witness's own words, inside another clue
clue-quoted: "“{words}”"
# Joins the statements of a list
clue-list: "{first}; {second}"
# Each slot is a statement: "the culprit wore a hat". The second may have lost its subject: "had freckles".
clue-either: "{first} or {second}, or both"
clue-any: "at least one of these is true: {clues}"
# Each slot is a statement. The second may have lost its subject.
clue-both: "{first}, and {second}"
clue-all: "all of these are true: {clues}"
# Each slot is a whole statement, in the word order of a main clause
clue-one-of-two: "either {first} or {second}, but not both"
clue-exactly-one: "exactly one of these is true: {clues}"
# {count} is 2 or more
clue-exactly: "exactly {count} of these are true: {clues}"
clue-both-or-neither: "these are both true or both false: {first}; {second}"
clue-not-exactly: "the number of these that are true is not {count}: {clues}"
# Each slot is a statement in the word order of a main clause. If "if" changes the order, give each trait's
# sentences, clue-is and clue-is-not the forms `if` and `then`, and ask for them with a fallback:
# wenn {first:if|gilt: *}, dann {second:then|gilt: *}
clue-if: "if {first}, then {second}"
# How every trait's sentence begins, but as in the middle of a sentence. Two in a row say it only once.
# A trait's sentence loses its capital inside a clue, unless it has a form `mid` to use there.
clue-subject: the culprit
# {second} has lost its subject: "the culprit wore a hat or had freckles, but not both"
clue-one-or-other: "{first} or {second}, but not both"
# {name} is a suspect, a boy or a girl. It may have forms: es war {name} | if: es {name} war | then: war es {name}
clue-is: "it was {name}"
# As clue-is
clue-is-not: "it was not {name}"
## Twists, on a small panel of a case file
# What the page that teaches them is called
twist-rules: Twists
twist-evidence: "Evidence!"
# {place} is where Mrs. Wise is: the Library, or a game's own place, of any gender. Ask for a form
# with a fallback, or do without an article: "{place}: heute geschlossen!"
twist-closed: "The {place:bare} is closed!"
twist-closed-rule: Exactly one witness who saw someone is lying. Find out who.
# On a tiny door sign
twist-closed-sign: CLOSED
twist-accomplice: "An accomplice!"
# {names} is one witness, a list of them, or twist-these
twist-accomplice-rule: "Clues from {names} are about the accomplice, not the culprit. Name both."
# Ends a list of witnesses. Kept as it is, the language's own way of listing is used.
twist-and: "{first} and {second}"
# Stands for {names} in twist-accomplice-rule, beside their faces
twist-these: these witnesses
# Between two small signs
twist-or: or
# Under a row of small signs: how many of them are true
twist-one-or-more: one or more
# Under a row of small signs: how many of them are true
twist-exactly: "exactly {count}"
twist-three-holes: "Accuse first! Three holes show the answer."
# A short label, for a boy or a girl
twist-culprit: Culprit
# A short label, for a boy or a girl
twist-helper: Accomplice
twist-dark-number: On the back, the accomplice’s number is white on a dark square.
## Keyhole cards
# The title of a card that spells out the clues that letters stand for
keyhole-letters: What the letters say

# Phrases that every kit has. A game changes them under its own `words`.
page-label: "{game} · edition {edition} · {file} · page {page} of {pages}"
page-label-no-game: "{game} · {file} · page {page} of {pages}"
sheet-label: "sheet {sheet}"
caption-tile: "Board tile {number}: row {row}, column {column}"
caption-hinge: "Tape the edge with diamonds to tile {first}, on the back. Leave the others open."
caption-hinges: "Tape the edges with diamonds to tiles {first} and {second}, on the back. Leave the others open."
rulebook: Rulebook
caption-box-part: "{name}: part {number} of 2"
caption-spyglass: "Spyglass: cut out both windows"
caption-mirror: Mirror stand
box-of-several: "{name} {number}/{boxes}"
box-count: "Cards: {count}"
box-pieces: Pieces
box-piece-count: "Pieces: {count}"
ruler: "{length} mm"
ruler-inches: "{length} in"
cut: cut
fold: fold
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

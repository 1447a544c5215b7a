# The puzzle book and the class set: one case to a page, which a child solves with a pencil.

## The cover
title: Puzzle Book
tagline:
  one: A case to crack with just a pencil
  other: "{count} cases to crack with just a pencil"
# Above a line for the child's name
owner: This book belongs to Detective

## A puzzle's headings, each with a line of help beside it
headings:
  clues: The clues
  suspects: The suspects
  maze: The hideout
  # The worked example
  example: A tiny case
help:
  clues: Read the top row first. Then read what each witness says.
  suspects: Cross off everyone who does not fit.
  dots: Fill in a dot for each clue that does not fit, even a repeated one. The culprit gets just one dot.
  # Each suspect has two boxes to cross, one empty and one with a mask
  boxes: Not the culprit? Cross the empty box. Not the accomplice? Cross the mask.
  # Beside a maze
  maze: "{spy} knows the way. Find the only path through."
  example: This one is just for practice. It tells you nothing about any other case.

## A puzzle
# {words} is a sentence, such as "Careful! Dr. Paws is lying."
never-lies: "{wise} never lies: <b>{words}</b>"
# Follows the naming of one liar, or of several
turn-round:
  one: So the opposite of that witness’s clue is true.
  other: So the opposite of each of their clues is true.
closed: Exactly one witness who saw someone is lying, but nobody can tell you which.
accomplice: Witnesses with a mask saw the accomplice. The rest saw the culprit. Nobody is both.
# {words} is a clue, as a sentence
always-true: "This is always true: <b>{words}</b>"
# Not printed. It turns a clue about the culprit into one about the accomplice: the words before = become those after.
# Write them as your clues do, with any article that changes. Put ; between pairs, as in
# der Täter = der Komplize; dem Täter = dem Komplizen
culprit-to-accomplice: culprit = accomplice
# This and the next two label lines to write the answer on
culprit-line: The culprit
accomplice-line: The accomplice
hiding-line: The hideout
see-hint: Stuck? Read <b>hint {number}</b>.
see-answer: Done? Read <b>answer {number}</b>.

## The page that says how to solve a puzzle
how-title: How to crack a case
how:
  - <b>Read the story.</b> One of the suspects did it. That one is the culprit.
  - <b>Find out who is lying.</b> {wise} usually tells you. If a witness is lying, the opposite of their clue is true.
  - >-
    <b>Cross off the suspects.</b> Take one clue at a time, and cross off everyone who does not fit.
    A witness who saw no one tells you nothing.
  - <b>Name the culprit.</b> Just one suspect will be left. You never need to guess!
topics:
  evidence: <b>Evidence.</b> It is always true of the culprit, so use it first.
  closed: >-
    <b>No help from {wise}?</b> Then one clue is a lie, so the culprit fits all but one.
    For each clue, give a dot to everyone who does not fit. If two witnesses say the same, do it twice.
    Cross off anyone with two dots. The culprit ends with just one.
  accomplice: >-
    <b>An accomplice is a helper.</b> Solve it twice. Use the clues with no mask to find the culprit.
    Then start again with everyone, and use the clues with a mask to find the accomplice.
  maze: >-
    <b>Where is the culprit hiding?</b> If the case has a maze, start at the arrow. Only one path gets through,
    and it ends at the hideout.
  back: >-
    <b>Stuck, or done?</b> The numbers of your hint and your answer are at the bottom of the case.
    Look them up at the back. They are upside down and mixed up, so you will not spoil another case.
  class: >-
    <b>No use peeking!</b> Everyone has the same story, but the sheets have different clues.
    Your friend may find another culprit, and you can both be right.

## The back of the book. {numbers} are those on the page, such as "101 to 112".
sections:
  hints: Hints {numbers}
  answers: Answers {numbers}
  endings: Endings {numbers}
# Which hint, or which answer: it must fit both
which-one: The bottom of your case says which one to read.
# The answer at the back of the book gives the number of an ending
which-ending: Your answer says which one to read.
cheers:
  # In a speech bubble after the hints
  hints: Have another go!
  # In a speech bubble after the answers
  answers: Did you get it?
  # In a speech bubble after the endings
  endings: Case closed!

## A hint. {witness} is a name, and {words} is a clue, as a sentence.
hint-lie: "{witness} is lying, so really: {words}"
hint-no-lie: You can believe every clue.
hint-closed: Believe all the other clues, and cross off whoever does not fit.
hint-accomplice: Look for the culprit first, with the clues that have no mask.
start-with-clue:
  one: Start with the clue from {witness}, which leaves {count} suspect.
  other: Start with the clue from {witness}, which leaves {count} suspects.
start-with-evidence:
  one: Start with the evidence, which leaves {count} suspect.
  other: Start with the evidence, which leaves {count} suspects.
# {count} is the number of suspects left: two or more
after-clue: After the clue from {witness}, you should have {count}.
# {count} is the number of suspects left: two or more
after-evidence: After the evidence, you should have {count}.

## A worked answer. {words} is a clue, as a sentence. {names} are one or more suspects, boys or girls: "Amara and Ben".
says:
  evidence: "The evidence says: <i>{words}</i>"
  clue: "{witness} says: <i>{words}</i>"
  lie: "{witness} is lying, so really: <i>{words}</i>"
cross-off: Cross off {names}.
first-dot: A first dot for {names}.
# To clear is to show to be innocent
second-dot: A second dot clears {names}.
no-dot: Somebody lied, so the culprit has a dot. That clears {names}.
# The plural is for several names
second-list:
  one: That leaves {names}. Now start again with everyone, for the accomplice.
  other: That leaves {names}. Now start again with everyone, for the accomplice.
must-be-culprit: "{name} must be the culprit, and cannot be both."
must-be-accomplice: "{name} must be the accomplice, and cannot be both."
verdict: Only {culprit} is left, so that is who did it!
verdict-for-two: So the culprit is {culprit}, and {accomplice} is the accomplice!
# The witness may be a man or a woman
found-out: The liar was {witness}.
hideout: "The maze leads to this hideout: {place}."
see-ending: For the rest of the story, read ending {number}.

## For a teacher, whose pupils each have a different sheet. Keep the files' names as they are.
key-columns:
  # Heads a column of sheet numbers
  sheet: Sheet
  culprit: Culprit
  pair: Culprit + accomplice
  liar: Liar
  hiding: Hideout
# In the column of liars
nobody: nobody
lesson-title: Running the lesson
lesson-steps:
  # {title} is "How to crack a case"
  show: Show “{title}” from <b>for-the-class.pdf</b>, and go through it together.
  hand-out: Give each pupil a pencil and a sheet of <b>puzzles.pdf</b>. Read the story aloud.
  ask: If someone is stuck, ask who is lying, and have them say that clue’s opposite.
  tell: If someone is stuck, tell them who the liar is, and have them say that clue’s opposite.
  mark: Mark each sheet by the number in its top corner. Early finishers can check each other’s.
  ending: Read out the ending, on the last page of <b>for-the-class.pdf</b>.
read-aloud: The ending, to read aloud
any-culprit: The culprit owns up. It fits every sheet, whoever did it.

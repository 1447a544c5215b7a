# A book of Mr. Ree!'s inquiries, which are logic puzzles for one reader.

## The cover
one-murder: A murder for one detective and a pencil
murders:
  one: "{count} murder for one detective and a pencil"
  other: "{count} murders for one detective and a pencil"
# The reader's name is written after it
owner: The casebook of

## How to solve them
how-to: How to solve an inquiry
murderer-marks: The skull’s row is for the murderer’s place and weapon. Its column is for who did it.
back-title: Hints and answers
back:
  - >-
    Under each grid are the numbers of three hints: a nudge, a push and a shove. Take them one at a time.
    The last number is the worked answer.
  - >-
    All are at the back, upside down and shuffled. Follow a worked answer with your grid: each step
    leans on the marks so far, and on all that they cross out.

## An inquiry's pages
continued: Inquiry No. {number}, continued
# Each slot is a number
keys: >-
  Stuck? Read hint <b>{first}</b>, then <b>{second}</b>, then <b>{third}</b>. Solved? See answer <b>{answer}</b>.

## The back of the book. {span} is a range of numbers.
hints: Hints · {span}
answers: Answers · {span}
answer: Answer {number}
look-up: "Turn the book upside down. These numbers are shuffled: yours are under your grid."

## A class set: a sheet for each pupil, and a key for the teacher
marks: Check what goes together, and cross out what cannot.
story: "Inquiry No. {number}: {title} ({grade})"
# In the teacher's key. {things} is a place and a weapon.
row: "{who}: {things}."
rows:
  everyone: Each row has the sheet’s number, the murderer in bold, and then the innocent.
  murderer: Each row has the sheet’s number, the murderer, the place and the weapon.

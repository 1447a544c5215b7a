# The pages of Mr. Ree!'s inquiries, which are logic puzzles for one reader. Their clues are made from `words`.

## An inquiry's page
number: Inquiry No. {number}
# How hard it is: about 12 letters each
grades: [Beginner, Easy, Medium, Hard, Expert]
# On a small plate under the victim, who may be of either sex
late: The late<br/>{name}
rule: >-
  Each suspect was in a different place with a different weapon. One is the murderer.
  The <b>bold words</b> of the innocent are true. The murderer’s may be true or false.
rule-with-refreshments: >-
  Each suspect was in a different place with a different weapon, and ordered a different refreshment. One is the
  murderer. The <b>bold words</b> of the innocent are true. The murderer’s may be true or false.
# Around all that a suspect says
quoted: “{words}”
# This and the next share one short line
facts-title: The facts
facts-are: All of these are true.
no-facts: There are none. You have only their word.
notes: Notes
# Each of these three is followed by a line to write on
accuse: [I accuse, Place, Weapon]

## The introduction
title: Inquiries
subtitle: Murders for one detective and a pencil
how-title: You are the detective
how:
  - >-
    Each inquiry is one murder. Find out where every suspect was and what each one had, and name the murderer.
    There is just one answer, and you never have to guess.
  - <b>The facts are true.</b>
  - >-
    <b>Only the murderer may lie,</b> and sometimes tells the truth. The statement is the part in bold.
    The rest is only talk.
  - <b>A lie is false as a whole.</b> Half of it may still be true.
  - <b>“If this, then that”</b> is false only when the first part is true and the second is not.
grid-title: Using the grid
grid-how:
  - >-
    Put a check mark where two things go together, and a cross where they cannot. In each block, a check crosses out
    the rest of its row and its column. Two things that are checked together share all their other marks.
  - Stuck? Suppose that somebody is innocent, or guilty, and see what goes wrong.
answers-are: Three hints and a worked answer for each page are in their own file, upside down.
print-title: Print these files
contents:
  inquiries: One page for each inquiry
  inquiry-answers: "Hints and answers: do not look yet"

## The hints and answers, which are printed upside down
hints-title: Hints
# Three strengths of hint, from the gentlest
hint-levels: [A nudge, A push, A shove]
answers-title: Answers
span-of-one: Inquiry {number}. Turn the page around to read, and cover the rest.
span-of-several: Inquiries {first} to {last}. Turn the page around to read, and cover the rest.

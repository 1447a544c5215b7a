# The sheet for the team game. Its four panels are tight: keep each text about as short as the English.

## On the clock's face
title: Beat the Clock
tagline: Play together, or alone
goal: Catch the culprit before the bell rings!

## Getting ready
setup-title: Get ready
# {rank} is the easiest level's name. A table of numbers follows.
setup: >-
  Set up a case as usual, with one notepad slip for the whole team. Pick a rank ({rank} is easiest).
  <b>Put a coin on the clock</b>, on this number:
# The head of the table: how many are playing
players: Players

## A turn
turn-title: On your turn
turn:
  - <b>Roll and move</b> as usual. Plan together who will go where. It pays to spread out!
  - >-
    There are no secrets. When you question or peek, <b>read the clue aloud</b> and take it off the board.
    Cross off suspects together.
  - End every turn with “Tick, tock!” and <b>move the coin forward 1 space</b>, toward the bell.

## Two Sleuth cards. The quotations are the first words of words.share and words.whisper.
cards-title: Sleuth cards that change
# {top} is the clock's highest number
share:
  one: >-
    <b>“Tell everyone…”</b> Teamwork saves time! Instead, move the coin <b>back {count} space</b>
    (but never above {top}).
  other: >-
    <b>“Tell everyone…”</b> Teamwork saves time! Instead, move the coin <b>back {count} spaces</b>
    (but never above {top}).
whisper: >-
  <b>“Whisper…”</b> Psst, hurry! Instead, pick any player, even yourself, to <b>roll and move now</b>,
  as part of your turn.

## The end
end-title: Catch the culprit
right: Arrive at a token and accuse as usual, but look at the Solve card together. <b>Right? You all win!</b>
wrong:
  one: >-
    <b>Wrong?</b> Nobody is out. Move the coin forward {count} extra space. Now you need proof:
    <b>read every clue left on the board</b>, then arrive and accuse again.
  other: >-
    <b>Wrong?</b> Nobody is out. Move the coin forward {count} extra spaces. Now you need proof:
    <b>read every clue left on the board</b>, then arrive and accuse again.
too-late: <b>Coin on the bell?</b> Brrring! The culprit gets away.
ours: This variant is ours, and is not in the published game. For everything else, follow the rulebook.

# Secret cards, which are read through red film, in a mirror, against a light or under a flap

## At the foot of a secret card, on one short line
hints:
  red: Lay the red film on it
  mirror: Read it in a mirror
  light: Hold it to a light
  flap: Open it in private
  screen: For your eyes only

## On the paper stand for a mirror
mirror-here: Tape your mirror here, with its lower edge on the table.
mirror-name: The Mirror

## On the guide's first page
# {tools} is a list of the next three phrases, and {title} is "Secret cards"
you-need: To read the secret cards you need {tools}. See “{title}” in this guide.
tools:
  red: <b>red film</b>
  mirror: <b>a pocket mirror</b>
  light: <b>a flashlight</b>

## The guide's page on secret cards. A decoder is a way to read one.
title: Secret cards
intro: Nothing in this guide gives a secret away.
try-first: Try each decoder on the test sheet before you print the cards.
# {decks} are the names of decks
for-decks: For <b>{decks}</b>
for-decks-instead: For <b>{decks}</b>, in place of the game’s usual decoder

## The heading for a decoder
names:
  red: Red filter
  mirror: Mirror
  light: Hold to the light
  flap: Flap

## In bold, at the start of a paragraph
labels:
  need: "You need:"
  make: Make it.
  use: Use it.

## After "You need:"
need:
  # Lee and Rosco are makes of stage-lighting gel
  red: red film, 8 × 8 cm (Lee 106 or Rosco 26 gel, or two layers of red cellophane), tape and glue.
  mirror: a flat pocket mirror or mirror card, about 7 × 7 cm, tape and glue.
  light: plain 80 g/m² paper, a glue stick, and a flashlight or lamp.
  flap: card stock that light does not shine through.

## After "Make it."
making:
  # The spyglass is a paper magnifying glass
  red: >-
    Cut out the spyglass with both windows. Tape a 7.5 cm circle of film behind one.
    Fold at the end of the handle and glue the blank sides together. Never print these cards in grayscale.
  mirror-folded: Fold and cut the cards without reading them.
  mirror-flat: Cut the cards with their backs up.
  mirror-stand: Fold the stand into a triangle, glue its tab inside the base, and tape the mirror to its upright side.
  # The card's outside has a pattern of leaves
  light: >-
    Cut with the leaves up. Turn a card over, with a scrap of paper on its writing if you will play.
    Glue the hatched strips, and fold in panel 1 and then 2.
  flap: >-
    Cut with the outsides up. Keep them up, and fold each card down the middle, away from you.
    Use no glue. You need never see inside.

## After "Use it."
use:
  red: Lay the film flat on the panel, in good light. The false letters fade and the secret stands out.
  mirror: Lay the card flat and stand the mirror at the edge that the arrow points to. Keep cards face down until then.
  light: Hold the card close to a lamp, with the pale leaves toward you. Until then, keep the dark leaves up.
  flap: Open the card like a book, where nobody else can see.

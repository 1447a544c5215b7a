# The first page of the guide to making a designer's own game
# Large; 14 letters at most
title: Start here
# {paper} is a size such as A4, {weight} is the card's weight, and {cards} is the next phrase
need:
  one: >-
    You need <b>{count} sheet of white {paper} card stock</b> ({weight}) for {cards}, some plain paper,
    and scissors or a paper cutter.
  other: >-
    You need <b>{count} sheets of white {paper} card stock</b> ({weight}) for {cards}, some plain paper,
    and scissors or a paper cutter.
# In "You need 3 sheets of card stock for the 18 cards"
the-cards: {one: "the {count} card", other: "the {count} cards"}
steps-title: Print and cut
cut: Cut with the faces up, along the thin gray lines.
print-title: Print these files
# In a table: what a file holds
deck-of:
  one: "{count} card, {width} × {height} mm"
  other: "{count} cards, {width} × {height} mm"

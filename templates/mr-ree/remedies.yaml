# What to tell a designer whose change breaks something inherited. The first rule that fits is used.
# pnp/definition/inheriting/remedies.py says what the keys mean.
rules:
  - broken: deck/*/* deck
    by: board/places/* weapons/*
    when: can never fetch|no Murder card
    remedy: >-
      remove those cards with null and add your own, or add 'deck' to 'replace' and give it in full
  - broken: weapons/*
    by: board/places/*
    remedy: >-
      give those weapons another place, as in 'weapons: {WEAPON: {starts: PLACE}}'
  - broken: board/patrol/*
    by: board/places/*
    remedy: give the whole of 'patrol' under 'board', with the places that you have
  - broken: board/*
    by: board/size
    when: off the board
    remedy: make 'size' larger, or give those new positions
  - broken: detective
    by: characters/*
    remedy: add 'detective:' with the id of one of your characters
  - broken: cases/*
    by: characters/* weapons/* board/places/*
    remedy: >-
      write 'cases: null' and let pnp generate make new ones, or give 'cases' of your own

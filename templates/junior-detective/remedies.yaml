# What to tell a designer whose change breaks something inherited. The first rule that fits is used.
# pnp/definition/inheriting/remedies.py says what the keys mean.
rules:
  - broken: witnesses/*/cards/* wise/cards/* spy/cards/*
    twice: card number
    remedy: number your cards otherwise, or remove the inherited ones with null
  - broken: suspects/*/name
    twice: name
    remedy: rename that suspect too, or add 'suspects' to 'replace' and give them all
  - broken: suspects/*
    by: traits/*
    remedy: >-
      give each of those suspects new 'traits' and 'styles: null', or add 'suspects' to 'replace'
      and give each a name and traits. For a whole new cast, pnp design works out all the logic
  - broken: witnesses/*/cards/*
    by: traits/* suspects/*
    remedy: >-
      give those cards other clues, remove them with null, or add 'witnesses' to 'replace' and
      give them in full
  - broken: wise/cards/*
    by: witnesses/*
    remedy: >-
      give those cards another liar, as in 'wise: {cards: {NUMBER: {lying: [WITNESS]}}}', or
      remove them with null
  - broken: spy/cards/*
    by: hiding-places/*
    remedy: >-
      give those cards another place, as in 'spy: {cards: {NUMBER: {hiding: PLACE}}}', or remove
      them with null
  - broken: cases/*
    unfinished: no cards yet
    remedy: >-
      list them, or let pnp new DIR --from GAME --seed 1 deal them. pnp generate deals them too,
      but as a pack
  - broken: cases/*
    by: >-
      witnesses/* witnesses/*/cards/* wise/cards/* spy/cards/* traits/* suspects/* hiding-places/*
    when: ^there is no card|^this case has (no card of|more than one)
    remedy: >-
      write 'cases: null' and let pnp generate make new ones, or give 'cases' of your own
  - broken: cases/*
    by: >-
      suspects/* suspects/*/traits witnesses/*/cards/* witnesses/*/cards/*/* wise/cards/*/lying
      spy/cards/*/hiding
    when: ^case \d
    remedy: >-
      pnp new DIR --from GAME --seed 1 deals new cards for the same stories, or write 'cases: null'
  - broken: board/*
    by: witnesses/* hiding-places/*
    when: is not on the board|hiding tokens
    remedy: >-
      pnp board GAME --lay-out --out town.yaml makes a board that fits, and until then
      'board: null' lets you check and generate
  - broken: board/*
    by: board/spaces/*
    remedy: give those anew without it, or let pnp board GAME --lay-out make a board
  - broken: board/*
    by: board/size
    when: off the board
    remedy: make 'size' larger, or let pnp board GAME --lay-out make a board

# A long, thin edition with nothing of the manor.
format: 1
extends: mr-ree
replace: [characters, weapons, board, deck]
title: The Night Mail
players: {fewest: 4, most: 6, detective-from: 5}
detective: okafor
characters:
  okafor: {name: Miss Okafor, role: The detective, colour: gold, relationships: Meant to sleep., motive: Quiet.}
  brandt: {name: Herr Brandt, role: The conductor, colour: navy, relationships: Has every key., motive: Order.}
  bell: {name: Ada Bell, role: The runaway, colour: rose, relationships: Has no ticket., motive: Freedom.}
  sorel: {name: Émile Sorel, role: The chef, colour: sky, relationships: Hates every diner., motive: A review.}
  yun: {name: Professor Yun, role: The explorer, colour: emerald, relationships: Guards a crate., motive: Fame.}
  zed: {name: Zed, role: The stranger, colour: plum, relationships: Nobody saw Zed board., motive: Unknown.}
weapons:
  shovel: {name: Coal Shovel, starts: engine}
  scarf: {name: Silk Scarf, starts: sleeper}
  icicle: {name: Icicle, starts: tank}
deck:
  go-to: {engine: 3, mail: 3, sleeper: 3, safe: 3, library: 3, diner: 3, view: 3, halt: 3, box: 3, tank: 3, yard: 3}
  take-somebody: {engine: 1, sleeper: 2, diner: 2, view: 2}
  go-where-you-please: 3
  murder: {shovel: 1, scarf: 1, icicle: 1}
  refreshments:
    - {name: Tea, text: Mind the points., picture: refreshments/tea, count: 6}
    - {name: Bonbons, text: From an admirer. There was no card., picture: refreshments/bonbons, count: 6}
board:
  size: [1040, 300]
  gate: [600, 42]
  hall: [430, 105, 200, 90]
  places:
    engine: {name: Locomotive, colour: wine, box: [110, 105, 110, 90], where: "on the {name}"}
    mail: {name: Mail Van, colour: rust, box: [220, 105, 100, 90]}
    sleeper: {name: Sleeping Car, colour: plum, box: [320, 105, 110, 90]}
    safe: {name: Strongroom, colour: navy, box: [630, 105, 70, 90], emblem: key}
    library: {name: Library Car, colour: emerald, box: [700, 105, 70, 90]}
    diner: {name: Dining Car, colour: gold, box: [770, 105, 80, 90]}
    view: {name: Observation Car, colour: sky, box: [850, 105, 85, 90]}
    halt: {name: Platform, colour: navy, box: [957, 3, 80, 78], outdoors: true}
    box: {name: Signal Box, colour: wine, box: [957, 219, 80, 78], outdoors: true}
    tank: {name: Water Tank, colour: sky, box: [3, 219, 80, 78], outdoors: true}
    yard: {name: Goods Yard, colour: wood, box: [3, 3, 80, 78], outdoors: true}
  patrol:
    - {corner: halt, searches: [safe, library], colour: wine}
    - {corner: box, searches: [view, diner], colour: navy}
    - {corner: tank, searches: [mail], colour: rust}
    - {corner: yard, searches: [engine, sleeper], colour: plum}
palette: {lawn: "#b9c6d6"}
words:
  subtitle: A Murder between Stations
  detective-he: she
  detective-his: her
  gate: The Bridge
  go-where-you-please-name: The Guard’s Keys

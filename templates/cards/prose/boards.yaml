# The guide's page on boards that are printed as tiles, one to a sheet
title: Join the tiles
# After a sample of the mark for sticky tape
hinge-key: Tape on the back

## Four small panels
steps:
  - Cut out the tiles. The words beside each one give its number.
  - Fit the picture together, edge to edge and a hair apart.
  - Where little diamonds meet, tape those two tiles together on the back. Leave the other seams open.
  - To put the board away, start at the top left and fold it in a zigzag.

## Above a picture of a board
# {name} is the board's, and {file} that of its PDF
board: <b>{name}</b>, from {file}

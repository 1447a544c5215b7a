# The two signs on the board. pieces/wood.svg prints them.

## The first sign: each step has one or two short lines
turn-title: Your turn
turn:
  - <b>Roll</b> and <b>move</b>.
  - <b>Turn up</b> each tile on the way.
  - <b>Pick up</b> one, or <b>store</b> yours at the Oak.

## The second sign: each follows a number of points, on one short line
points-title: Points
acorn: Each acorn
tile: Each tile in your paws
treat: Each stored treat
wish: For each Wish it meets

"""The studio's screens, in the order of their tabs."""

from pnp.studio.screens import board, pieces, printing

SCREENS = [
    printing.screen,
    pieces.screen,
    board.screen,
]

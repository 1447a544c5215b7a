"""The studio's screens, in the order of their tabs."""

from pnp.studio.screens import board, cases, party, pieces, printing

SCREENS = [
    printing.screen,
    cases.screen,
    party.screen,
    pieces.screen,
    board.screen,
]

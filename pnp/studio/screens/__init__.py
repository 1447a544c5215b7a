"""The studio's screens, in the order of their tabs."""

from pnp.studio.screens import pieces, printing

SCREENS = [
    printing.screen,
    pieces.screen,
]

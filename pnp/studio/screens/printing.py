"""Print."""

from pnp.studio.screen import Screen

screen = Screen("print", "Print")

"""Pieces."""

from pnp.studio.screen import Screen

screen = Screen("pieces", "Pieces")

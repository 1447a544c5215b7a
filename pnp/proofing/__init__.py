"""Reads a built kit back from its pixels, as a player would. Knows no game."""

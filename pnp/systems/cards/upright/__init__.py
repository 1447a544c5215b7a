"""Standees and dice: the pieces that are folded up from a net."""

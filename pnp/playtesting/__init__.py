"""Bots play a game many times. `bots.py` is what a game system fills in."""

"""Decks with a `decoder`, whose cards each hide a text."""

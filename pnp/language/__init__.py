"""Phrases with slots, their translations, lists and plurals."""

"""Turns a Jinja template into text, within a budget and with no way out to Python."""

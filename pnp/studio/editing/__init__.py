"""Changing a user's files as they would themselves, and changing them back."""

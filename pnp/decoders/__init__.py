"""Ways to hide a message on paper. Knows no game."""

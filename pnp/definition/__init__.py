"""From files to typed models, with the position of every value. Knows no game."""

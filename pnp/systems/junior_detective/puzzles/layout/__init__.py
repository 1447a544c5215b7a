"""A puzzle's own pages: the statements, the suspects and the maze."""

"""Where things go on the board, whatever its plan."""

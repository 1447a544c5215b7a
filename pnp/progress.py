"""How long work tells of itself."""

from collections.abc import Callable

Progress = Callable[[str], None]  # given each step as it begins, such as "drawing the pieces"

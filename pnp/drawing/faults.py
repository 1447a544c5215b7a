"""What is wrong with a drawing that can still be finished."""

from collections.abc import Sequence

from pnp.drawing.scene import DrawingError


class Faults:
    """This one stops at the first. A kit's own goes on, so that one run finds them all."""

    names: Sequence[str] = ()  # in the game; they may shrink further than other words
    shows_overflow = False  # for a preview: overfull text is drawn and marked, as well as noted
    overflows = 0  # how many were

    def note(self, error: DrawingError) -> None:
        raise error

    def warn(self, message: str) -> None:
        """Of something that prints, but poorly."""

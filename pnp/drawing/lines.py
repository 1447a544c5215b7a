"""Where paper is cut, folded and glued."""

from collections.abc import Sequence
from dataclasses import dataclass

from pnp.drawing.scene import Colour, Point

MARK_INK: Colour = (0.2, 0.2, 0.2)
Polygon = Sequence[Point]


@dataclass(frozen=True)
class Lines:
    """Where to cut, fold and glue, as the front is seen. No `outline` means a plain rectangle.

    `token` names the shape of a flat piece that is packed closely, and given its bleed on the page.
    """

    outline: Polygon = ()
    holes: Sequence[Polygon] = ()
    folds: Sequence[tuple[Point, Point]] = ()
    glue: Sequence[Polygon] = ()
    token: str = ""


RECTANGLE = Lines()

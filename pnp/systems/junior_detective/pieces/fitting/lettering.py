"""Whether names fit a piece at the size of text for play, which decides how it is laid out."""

from collections.abc import Iterable

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import PT, Box
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import Overfull, Paragraph, set_box

_SMALLEST = 9 * PT
ONE_LINE, TWO_LINES = 3.4, 6.2  # the heights that they need


def all_fit(
    builder: KitBuilder, names: Iterable[str], role: str, width: float, height: float
) -> bool:
    """A letter that no font has is left for the piece to report, when it is drawn."""
    fonts = builder.templates.fonts

    def fits(name: str) -> bool:
        lines = [Paragraph([Span(name, role)], _SMALLEST, leading=1)]
        try:
            set_box(fonts, lines, Box(0, 0, width, height), _SMALLEST)
        except Overfull:
            return False
        return True

    return all(fits(name) for name in names if fonts.can_set(role, name))

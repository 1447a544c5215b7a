"""Sets a rulebook's words line by line, so that a page can break between any two."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from pnp.components.builder import KitBuilder
from pnp.components.flowing.stacking import stacked
from pnp.drawing.colour.paints import Paints
from pnp.drawing.colour.palette import Palette
from pnp.drawing.scene import PT, Drawing
from pnp.drawing.templates.art_files import picture_names
from pnp.drawing.text.direction import with_levels
from pnp.drawing.text.loose_lines import loose_lines, widths
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import Paragraph
from pnp.systems.cards.rulebook.blocks import Image, Inline, Run
from pnp.systems.cards.rulebook.pictures import Pictures

_STRESSED = {
    ("bold", "italic"): "bold-italic",
    ("italic", "bold"): "bold-italic",
    ("italic", "italic"): "body",
}


@dataclass(frozen=True)
class Style:
    """`size` is in points. With no `align`, a line starts on the side where its script does."""

    size: float = 11
    role: str = "body"
    colour: str = "ink"
    leading: float = 1.38
    align: float | None = None

    @property
    def line(self) -> float:
        return self.size * PT * self.leading


class Lettering:
    def __init__(self, builder: KitBuilder, pictures: Pictures) -> None:
        self._templates, self._pictures = builder.templates, pictures
        self._paints = Paints(Palette(builder.game.palette), builder.settings.ink)
        self._icons = picture_names(builder.source.folders, "art/icons")
        self._ink = cache(self._as_printed)

    def _as_printed(self, name: str) -> tuple[float, float, float]:
        ink, colour = self._paints.ink, self._paints.palette[name]
        return ink.letters(ink.outline if ink.loses(colour) else colour)

    def lines(self, words: Inline, width: float, style: Style) -> list[Drawing]:
        """Each is as wide as the column, and one line tall."""
        fonts, size, colour = self._templates.fonts, style.size * PT, self._ink(style.colour)
        return [
            line
            for spans in self._passages(words, style)
            for line in loose_lines(
                fonts, Paragraph(spans, size, colour, leading=style.leading), width, style.align
            )
        ]

    def block(self, words: Inline, width: float, style: Style) -> Drawing:
        lines = self.lines(words, width, style)
        return stacked(lines, 0) if lines else Drawing(width, style.line)

    def widths(self, words: Inline, style: Style) -> tuple[float, float]:
        """The least that breaks no word, and the least that breaks no line."""
        found = [widths(self._templates.fonts, spans) for spans in self._passages(words, style)]
        least, most = (
            max(each) * style.size * PT + 0.1 for each in zip((0, 0), *found, strict=True)
        )
        return least, most

    def _passages(self, words: Inline, style: Style) -> Iterator[list[Span]]:
        spans: list[Span] = []
        for each in words:
            if isinstance(each, Image):
                spans.append(Span("", style.role, self._pictures.shown(each)[0]))
            elif each.kind == "break":
                yield spans
                spans = []
            else:
                spans += self._spans(each, _role(style.role, each.role))
        yield spans

    def _spans(self, run: Run, role: str) -> Iterator[Span]:
        if run.kind != "icon":
            yield Span(run.text, role)
            return
        colon = ":"  # unless the icon before has taken it
        for name in run.text[1:-1].split(":"):
            if colon and name in self._icons:
                yield Span("", role, self._pictures.art(f"icons/{name}", run.at))
                colon = ""
            else:
                yield Span(colon + name, role)
                colon = ":"
        yield Span(colon, role)


class Words:
    """What a template gets, to set in a style of its own."""

    def __init__(self, lettering: Lettering, words: Inline) -> None:
        self._lettering, self._words = lettering, words
        self.is_rtl = is_rtl([each for each in words if isinstance(each, Run)])

    def fits(self, width: float, size: float, font: str) -> bool:
        """With no word cut."""
        return self._lettering.widths(self._words, Style(size, font))[0] <= width

    def set(
        self, width: float, size: float, font: str, colour: str, align: float | None = None
    ) -> Drawing:
        """As tall as it needs to be."""
        style = Style(max(size, 1), font, colour, 1.15, align)
        return self._lettering.block(self._words, width, style)


def _role(base: str, own: str) -> str:
    if own == "body" or (base == "display" and own != "code"):
        return base
    return _STRESSED.get((base, own), own)


def is_rtl(runs: Iterable[Run]) -> bool:
    """By the first letter."""
    letters = (c for run in runs if run.kind == "words" for c in run.text)
    first = next((c for c in letters if c.isalpha() or c in "\u200e\u200f"), "")
    return with_levels([Span(first, "body")])[1]

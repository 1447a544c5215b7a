"""Setting paragraphs in a box: shrunk until they fit, never cut off."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from pnp.drawing import scene
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import PT, Box, Colour, DrawingError, Group, Node, Shape, Text
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.hyphenation import LONG_WORD, SHORT_WORD
from pnp.drawing.text.shaping import Shaper
from pnp.drawing.text.spans import ICON_HEIGHT, Span, icon_width
from pnp.drawing.text.wrapping import Passage, line_width, one_line

CAP_HEIGHT = 0.7  # ems
DESCENT = 0.22
_SHRINK_STEP = 0.02
_MARKER_WIDTH = 1.5  # ems
_RTL_MARK = "\u200f"
_ALARM, _LIT = (0.7, 0.0, 0.0), (1.0, 0.93, 0.4)
_RUNNING = 8  # words
_MOST_SHOWN = 200  # lines that overflow


class Overfull(DrawingError):
    pass


@dataclass(frozen=True)
class Paragraph:
    """`align` runs from 0 (left) to 1 (right). `leading` and `space` (above) are in ems.

    In a box, a paragraph that runs right to left is set to the right in place of the left.
    """

    spans: Sequence[Span]
    size: float
    colour: Colour = scene.BLACK
    align: float = 0
    leading: float = 1.25
    space: float = 0
    marker: str = ""
    underline: bool = False
    halo: tuple[Colour, float] | None = None


@dataclass(frozen=True)
class _Line:
    spans: Sequence[Span]
    style: Paragraph
    size: float
    x: float
    baseline: float
    width: float


_Passages = Sequence[tuple[Paragraph, Passage]]


def set_line(
    fonts: Fonts, style: Paragraph, x: float, y: float, room: float, least: float
) -> list[Node]:
    """One line, anchored at x on the baseline y, no wider than `room`."""
    spans = one_line(style.spans)
    for shaper in fonts.shapers:
        ems = line_width(spans, shaper)
        size = min(style.size, room / ems) if ems else style.size
        if size >= min(least, style.size):
            line = _Line(spans, style, size, x - style.align * ems * size, y, ems * size)
            return _ink(shaper, [line], 0)
    raise _overfull([style], least)


def inked_line(
    fonts: Fonts, style: Paragraph, spans: Sequence[Span], x: float, y: float
) -> list[Node]:
    """A line that is wrapped already, from x on the baseline y."""
    return _ink(fonts.shapers[0], [_Line(spans, style, style.size, x, y, 0)], 0)


def set_box(
    fonts: Fonts, paragraphs: Sequence[Paragraph], box: Box, least: float, valign: float = 0
) -> list[Node]:
    """All paragraphs shrink together, until the smallest is of size `least`."""
    if not paragraphs:
        return []
    for shaper, ways in _attempts(fonts, paragraphs):
        for scale in _scales(_least_scale(paragraphs, least)):
            for passages in ways:
                lines = list(_lines(passages(), shaper, box, scale))
                if not lines:
                    return []
                spare = box.height - lines[-1].baseline
                tail = DESCENT * lines[-1].size
                if spare >= tail and all(_is_within(line, box) for line in lines):
                    return _ink(shaper, lines, box.y + min(spare * valign, spare - tail))
    raise _overfull(paragraphs, least)


def _attempts(
    fonts: Fonts, paragraphs: Sequence[Paragraph]
) -> Iterator[tuple[Shaper, list[Callable[[], _Passages]]]]:
    """Running text hyphenates rather than shrink. A heading or a label does so only at the last."""

    def way(shaper: Shaper, texts: Sequence[Sequence[Span]]) -> Callable[[], _Passages]:
        pairs = list(zip(paragraphs, texts, strict=True))
        return cache(lambda: [(style, Passage(spans, shaper)) for style, spans in pairs])

    typed = [style.spans for style in paragraphs]
    running = [running_text(fonts, spans) for spans in typed]
    tried = [typed] if running == typed else [typed, running]
    for shaper in fonts.shapers:
        yield shaper, [way(shaper, texts) for texts in tried]
    if (broken := [fonts.hyphenator.spans(spans, SHORT_WORD) for spans in typed]) != running:
        yield fonts.shapers[0], [way(fonts.shapers[0], broken)]


def running_text(fonts: Fonts, spans: Sequence[Span]) -> Sequence[Span]:
    """With its long words ready to hyphenate, unless it is only a label or a heading."""
    words = sum(len(span.letters.split()) for span in spans if span.role != "display")
    return fonts.hyphenator.spans(spans, LONG_WORD) if words >= _RUNNING else spans


def overflowing(
    fonts: Fonts, paragraphs: Sequence[Paragraph], box: Box, least: float
) -> list[Node]:
    """What `set_box` refused, at its smallest: the box is dashed, and lines outside it are lit."""
    shaper = fonts.shapers[0]
    passages = [(style, Passage(style.spans, shaper)) for style in paragraphs]
    lines, lit = [], []
    for line in islice(_lines(passages, shaper, box, _least_scale(paragraphs, least)), _MOST_SHOWN):
        if line.baseline + DESCENT * line.size > box.height or not _is_within(line, box):
            top, height = box.y + line.baseline - 0.9 * line.size, 1.25 * line.size
            lit.append(Shape(rectangle(Box(line.x, top, line.width, height)), _LIT))
            line = replace(line, style=replace(line.style, colour=_ALARM, halo=None))
        lines.append(line)
    edge = Shape(rectangle(box.grown(0.8)), stroke=_ALARM, width=0.5, dash=(1.6, 1))
    return [*lit, edge, *_ink(shaper, lines, box.y)]


def _least_scale(paragraphs: Sequence[Paragraph], least: float) -> float:
    return min(1, max(_SHRINK_STEP, least / min(paragraph.size for paragraph in paragraphs)))


def _scales(floor: float) -> Iterator[float]:
    scale = 1.0
    while scale > floor:
        yield scale
        scale -= _SHRINK_STEP
    yield floor


def _is_within(line: _Line, box: Box) -> bool:
    return box.x - 1e-6 <= line.x and line.x + line.width <= box.right + 1e-6


def _overfull(paragraphs: Sequence[Paragraph], least: float) -> Overfull:
    words = " ".join("".join(s.letters for s in p.spans) for p in paragraphs).split()
    text = " ".join(words)
    start = text if len(text) <= 50 else text[:47] + "..."
    message = f"'{start}' does not fit its box even at {least / PT:.3g} pt; shorten it"
    return Overfull(message, is_part_of(text))


def is_part_of(printed: str) -> Callable[[str], bool]:
    """Whether a typed text went into these words. A very short one could do so by chance."""

    def is_cause(typed: str) -> bool:
        typed, whole = (" ".join(text.casefold().split()) for text in (typed, printed))
        return (len(typed) > 7 and typed in whole) or whole[:30] in typed

    return is_cause


def _lines(passages: _Passages, shaper: Shaper, box: Box, scale: float) -> Iterator[_Line]:
    baseline = 0.0
    for style, passage in passages:
        size = style.size * scale
        indent = _MARKER_WIDTH * size if style.marker else 0
        room = box.width - indent
        left, align = (box.x, style.align or 1) if passage.is_rtl else (box.x + indent, style.align)
        for index, spans in enumerate(passage.lines(room / size)):
            step = style.leading + (0 if index else style.space)
            baseline += size * (step if baseline else CAP_HEIGHT)
            if style.marker and not index:
                marker, x, width = _marker(style.marker, passage.is_rtl, shaper, box, size)
                yield _Line(marker, style, size, x, baseline, width)
            width = passage.width(spans) * size
            yield _Line(spans, style, size, left + (room - width) * align, baseline, width)


def _marker(
    letters: str, is_rtl: bool, shaper: Shaper, box: Box, size: float
) -> tuple[list[Span], float, float]:
    """A list's bullet or number, with its x and width, on the side where lines begin."""
    spans = one_line([Span(_RTL_MARK + letters if is_rtl else letters, "bold")])
    width = min(_MARKER_WIDTH, line_width(spans, shaper)) * size
    return spans, box.right - width if is_rtl else box.x, width


def _ink(shaper: Shaper, lines: Sequence[_Line], top: float) -> list[Node]:
    halos: list[Node] = []
    nodes: list[Node] = []
    for line in lines:
        style, size, x, y = line.style, line.size, line.x, top + line.baseline
        for span in line.spans:
            if icon := span.icon:
                top_edge = y - (CAP_HEIGHT + ICON_HEIGHT) / 2 * size
                box = Box(x, top_edge, icon_width(icon) * size, ICON_HEIGHT * size)
                nodes.append(Group((icon,), scene.fit_into(icon, box)))
                x = box.right
            for run in shaper.runs(span):
                if style.halo and (path := run.face.outline(run.glyphs, size, x, y)):
                    colour, reach = style.halo
                    halos.append(Shape(path, colour, colour, 2 * reach, join=1))
                width = run.width * size
                nodes.append(Text(run.glyphs, run.face, size, x, y, width, style.colour))
                x += width
        if style.underline:
            bar = Box(line.x, y + 0.09 * size, line.width, 0.09 * size)
            nodes.append(Shape(rectangle(bar, bar.height, bar.height), style.colour))
    return halos + nodes

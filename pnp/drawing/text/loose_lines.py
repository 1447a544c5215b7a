"""A paragraph as separate lines, for text that flows over pages and so never shrinks."""

from collections.abc import Iterator, Sequence

from unicode_segmentation_rs import graphemes

from pnp.drawing.scene import Drawing
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import CAP_HEIGHT, Paragraph, inked_line, running_text
from pnp.drawing.text.wrapping import Passage

_UNJOINED = 0.96  # of a line, for letters that were measured one by one


def loose_lines(
    fonts: Fonts, style: Paragraph, width: float, align: float | None
) -> Iterator[Drawing]:
    """With no `align`, they start where their script does. Too long a word is cut anywhere."""
    passage, ems = Passage(running_text(fonts, style.spans), fonts.shapers[0]), width / style.size
    height = style.size * style.leading
    baseline = (height + CAP_HEIGHT * style.size) / 2
    for whole in passage.lines(ems):
        for spans in [whole] if passage.width(whole) <= ems + 1e-6 else _cut(passage, whole, ems):
            spare = width - passage.width(spans) * style.size
            x = spare * (passage.is_rtl if align is None else align)
            yield Drawing(width, height, tuple(inked_line(fonts, style, spans, x, baseline)))


def widths(fonts: Fonts, spans: Sequence[Span]) -> tuple[float, float]:
    """In ems: of the longest part that cannot be broken, and of the whole on one line."""
    passage = Passage(spans, fonts.shapers[0])
    least, most = (max(map(passage.width, passage.lines(ems)), default=0) for ems in (0, 1e9))
    return least, most


def _cut(passage: Passage, word: Sequence[Span], ems: float) -> Iterator[list[Span]]:
    step = -1 if passage.is_rtl else 1
    line: list[Span] = []
    used = 0.0
    for span in word[::step]:
        line.append(span.saying(""))
        for letter in [span] if span.icon else map(span.saying, graphemes(span.letters, True)):
            width = passage.width([letter])
            if used and used + width > ems * _UNJOINED:
                yield line[::step]
                line, used = [span.saying("")], 0
            line[-1] = letter._replace(letters=line[-1].letters + letter.letters)
            used += width
    yield line[::step]

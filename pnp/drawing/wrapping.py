"""Breaking styled words into lines."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

SOFT_HYPHEN = "\u00ad"
# A no-break space is white space to Python, so the breaking kinds are spelt out.
_BREAKS = re.compile(r"([ \t\r\n]+|\u00ad)")


class Span(NamedTuple):
    letters: str
    role: str


class _Chunk(NamedTuple):
    """What cannot be broken, and the break before it: a space, a soft hyphen or nothing."""

    before: str
    spans: list[Span]


Measure = Callable[[str, str], float]  # (role, letters) -> width


def _chunks(spans: Iterable[Span]) -> Iterator[_Chunk]:
    chunk = _Chunk("", [])
    for letters, role in spans:
        for index, piece in enumerate(_BREAKS.split(letters)):
            if index % 2:
                if chunk.spans:
                    yield chunk
                chunk = _Chunk(piece if piece == SOFT_HYPHEN else " ", [])
            elif piece:
                chunk.spans.append(Span(piece, role))
    if chunk.spans:
        yield chunk


def line_width(line: Iterable[Span], measure: Measure) -> float:
    return sum(measure(role, letters) for letters, role in line)


def wrap(spans: Iterable[Span], width: float, measure: Measure) -> list[list[Span]]:
    """Greedy. A word wider than `width` gets a line of its own, for the caller to notice."""
    chunks = list(_chunks(spans))
    lines: list[list[Span]] = []
    used = 0.0
    for index, (before, word) in enumerate(chunks):
        role = word[0].role
        gap = [Span(" ", role)] if before == " " else []
        may_break = index + 1 < len(chunks) and chunks[index + 1].before == SOFT_HYPHEN
        wanted = line_width(gap + word, measure)
        if lines and used + wanted + (measure(role, "-") if may_break else 0) <= width:
            lines[-1] += gap + word
            used += wanted
            continue
        if lines and before == SOFT_HYPHEN:
            lines[-1].append(Span("-", role))
        lines.append(list(word))
        used = line_width(word, measure)
    return lines

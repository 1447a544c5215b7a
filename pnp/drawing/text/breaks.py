"""Where a line may break, by Unicode's rules.

Some places are a last resort, taken only in what is too long for a line of its own: after a
hyphen or slash, so that file names and commands stay whole; between Korean syllables; and at a
space where Unicode allows none, as before the mark that ends a French question.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from unicode_segmentation_rs import line_break_units

from pnp.drawing.text.spans import Span

SOFT_HYPHEN = "\u00ad"
# A no-break space is white space to Python, so the breaking kinds are spelt out.
_GAPS = re.compile("([ \t\r\n\x85\u2028\u2029]+|\u00ad)")
_IDEOGRAPHS = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_WELCOME = re.compile(f"[\u2000-\u200b\u2014{_IDEOGRAPHS}].|.[{_IDEOGRAPHS}]")
_NO_GAP = Span("", "")
_ICON = "a"  # it clings to its neighbours as a letter does


class Chunk(NamedTuple):
    """What cannot be broken, and the break before it: a space, a soft hyphen or nothing."""

    before: Span
    spans: list[Span]
    is_last_resort: bool = False

    @property
    def text(self) -> str:
        return "".join([_ICON if span.icon else span.letters for span in self.spans])


def words(spans: Iterable[Span]) -> Iterator[Chunk]:
    """Cut at spaces and soft hyphens alone."""
    word: list[Span] = []
    gap = _NO_GAP
    for span in spans:
        if span.icon:
            word.append(span)
        for index, piece in enumerate(_GAPS.split(span.letters)):
            if index % 2 == 0:
                word += [span.saying(piece)] if piece else []
                continue
            if word:
                yield _word(gap, word)
                word, gap = [], span.saying(SOFT_HYPHEN if piece == SOFT_HYPHEN else " ")
            elif gap.letters and piece != SOFT_HYPHEN:
                gap = span.saying(" ")
    if word:
        yield _word(gap, word)


def _word(gap: Span, spans: list[Span]) -> Chunk:
    """A space is as wide as in the role of the word after it, unless that is monospaced."""
    role = spans[0].role
    return Chunk(gap if role in (gap.role, "code") else gap._replace(role=role), spans)


def chunks(spans: Iterable[Span]) -> Iterator[Chunk]:
    whole = list(words(spans))
    text = "".join([word.before.letters + word.text for word in whole])
    allowed = set(accumulate(map(len, line_break_units(text))))
    end = 0
    for word in whole:
        start = end + len(word.before.letters)
        end = start + len(word.text)
        if word.before.letters == " " and start not in allowed:
            word = word._replace(is_last_resort=True)
        if inside := allowed.intersection(range(start + 1, end)):
            yield from _cut(word, text, start, inside)
        else:
            yield word


def _cut(word: Chunk, text: str, start: int, places: set[int]) -> Iterator[Chunk]:
    """`start` and `places` count letters from the beginning of the whole `text`."""
    chunk = word._replace(spans=[])
    for span in word.spans:
        length, done = 1 if span.icon else len(span.letters), 0
        for at in range(length):
            if start + at in places:
                if at:
                    chunk.spans.append(span._replace(letters=span.letters[done:at]))
                yield chunk
                is_welcome = _WELCOME.match(text, start + at - 1)
                chunk, done = Chunk(_NO_GAP, [], not is_welcome), at
        chunk.spans.append(span._replace(letters=span.letters[done:]))
        start += length
    yield chunk

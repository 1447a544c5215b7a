"""A rulebook once it is read: what it says, with no word of how it looks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.errors import Position


class Run(NamedTuple):
    """Letters in one font's role. `kind` is words, break, or icon for a word between colons."""

    text: str
    at: Position
    role: str = "body"
    kind: str = "words"


class Image(NamedTuple):
    """`width` is as typed: in mm, or a percentage of the column."""

    source: str
    at: Position
    caption: Sequence[Run] = ()
    width: str = ""


Inline = Sequence[Run | Image]


class Paragraph(NamedTuple):
    words: Inline


class Heading(NamedTuple):
    level: int
    words: Inline


class Figure(NamedTuple):
    images: Sequence[Image]


class Code(NamedTuple):
    lines: Sequence[Run]


class Quote(NamedTuple):
    blocks: Sequence["Block"]


class Listing(NamedTuple):
    """`first` is the first item's number, or None for bullets."""

    items: Sequence[Sequence["Block"]]
    first: int | None


class Table(NamedTuple):
    """The first row is the header. `aligns` run from 0 (left) to 1, or are None where not given."""

    rows: Sequence[Sequence[Inline]]
    aligns: Sequence[float | None]


class Divider(NamedTuple):
    breaks_page: bool


Block = Paragraph | Heading | Figure | Code | Quote | Listing | Table | Divider


def runs_in(block: Block) -> Iterator[Run]:
    """Every word, in order."""
    match block:
        case Paragraph(words) | Heading(_, words):
            for each in words:
                yield from each.caption if isinstance(each, Image) else [each]
        case Figure(images):
            yield from runs_in(Paragraph(images))
        case Code(lines):
            yield from lines
        case Quote(blocks):
            yield from (run for each in blocks for run in runs_in(each))
        case Listing(items):
            yield from (run for item in items for run in runs_in(Quote(item)))
        case Table(rows):
            yield from (run for row in rows for cell in row for run in runs_in(Paragraph(cell)))


def only_images(words: Inline) -> list[Image]:
    """None, if there are letters among them."""
    has_letters = any(isinstance(each, Run) and each.text.strip() for each in words)
    return [] if has_letters else [each for each in words if isinstance(each, Image)]

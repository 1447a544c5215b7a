"""Sets pieces of several sizes in rows, to make up one page."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.components.pieces import Piece, Printout, ready
from pnp.drawing.scene import Box, Drawing
from pnp.output.imposition.placement import Placement

_WIDEST_ROW = 190.01


class Block(NamedTuple):
    """Pieces, each with its box in the block."""

    boxes: Sequence[tuple[Piece, Box]]
    is_cut: bool

    @property
    def whole(self) -> Piece:
        """A blank of its size, to be put on a page."""
        size = Box.around(corner for _, box in self.boxes for corner in box.corners)
        return Piece("", "", ready(Drawing(size.width, size.height)))

    def at(self, whole: Placement) -> list[Placement]:
        return [
            Placement(piece, box.through(whole.transform), whole.rotation, scale=whole.scale)
            for piece, box in self.boxes
        ]


def blocks(printout: Printout) -> Iterator[Block]:
    shared = {name: page for page in printout.shared_pages for name in page.components}
    for page, pieces in groupby(printout.pieces, lambda piece: shared.get(piece.component)):
        if page:
            yield Block(list(_in_rows(list(pieces))), page.is_cut)
        else:
            yield from (Block([(piece, piece.front.box)], False) for piece in pieces)


def _in_rows(pieces: Sequence[Piece]) -> Iterator[tuple[Piece, Box]]:
    """A row has one height, so that the page can be cut into strips first."""
    last = Box(0, 0, 0, 0)
    for piece in pieces:
        width, height = piece.size
        if height == last.height and last.right + width <= _WIDEST_ROW:
            last = Box(last.right, last.y, width, height)
        else:
            last = Box(0, last.bottom, width, height)
        yield piece, last

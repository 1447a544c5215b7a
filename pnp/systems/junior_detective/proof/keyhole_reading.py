"""Lays the printed keyhole card on printed clue cards."""

from collections import Counter
from collections.abc import Sequence

from pnp.components.builder import KitBuilder
from pnp.decoders.keyhole import KEYHOLE
from pnp.drawing.scene import Box, Point
from pnp.proofing.holes import find_holes, seen_through
from pnp.proofing.optics import View, unaided
from pnp.proofing.paper import Pixels, Side, Unreadable, crop, rasterise
from pnp.proofing.recognition import Messages, ink
from pnp.systems.junior_detective.clues import Meaning
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import sign


def _on_nearest_edge(hole: Box, width: float, height: float) -> Point:
    by_distance = {
        hole.x: (0, hole.y),
        width - hole.right: (width, hole.y),
        height - hole.bottom: (hole.x, height),
    }
    return by_distance[min(by_distance)]


def deepened(pixels: Pixels) -> View:
    """In low ink a sign is pale beside its tick, which would be all that was compared."""
    return unaided(pixels) ** 2


class KeyholeReader:
    def __init__(
        self, game: Game, builder: KitBuilder, card: Side, meanings: Sequence[Meaning]
    ) -> None:
        self._size, self._holes = card.face.size, find_holes(card, cut_sides=3)
        self._signs = Messages({m: deepened(rasterise(sign(game, builder, m))) for m in meanings})

    @property
    def notches(self) -> list[Box]:
        """Each hole, with the strip between it and the card's edge."""
        width, height = self._size
        return [
            Box.around([*hole.corners, _on_nearest_edge(hole, width, height)])
            for hole in self._holes
        ]

    def read(self, front: Side) -> list[Meaning]:
        """What the card shows, each time that it is laid."""
        if max(abs(a - b) for a, b in zip(front.face.size, self._size, strict=True)) > 0.2:
            raise Unreadable("the two cards are not the same size")
        meanings = []
        for how, signs in seen_through(self._holes, front, (0, 0), "a notch"):
            if len(signs) != 1:
                raise Unreadable(f"{how}the notches show {len(signs)} signs, and not one")
            meanings.append(self._signs.read(deepened(signs[0])))
        return meanings

    def all_signs(self, front: Side) -> Counter[Meaning]:
        cells = (crop(front.pixels, KEYHOLE.box(cell).grown(-0.5)) for cell in KEYHOLE.cells)
        return Counter(self._signs.read(deepened(cell)) for cell in cells if ink(cell).any())

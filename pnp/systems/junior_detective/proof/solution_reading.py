"""Lays the printed Solve card on printed solution spaces."""

from collections import Counter
from functools import cached_property

from pnp.components.builder import KitBuilder
from pnp.proofing.holes import find_holes, seen_through
from pnp.proofing.paper import Side, Unreadable, rasterise
from pnp.proofing.recognition import Symbols, ink, numerals
from pnp.systems.junior_detective.cases.twists import Left
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.case_files import AccompliceNumber
from pnp.systems.junior_detective.proof.icons import flaw_of, in_square


class SolveCardReader:
    def __init__(self, game: Game, builder: KitBuilder, card: Side) -> None:
        self._size, self.holes = card.face.size, find_holes(card)
        icons = (
            (name, builder.templates.part(f"hiding-icons/{name}")) for name in game.hiding_places
        )
        self._game, self._part = game, builder.templates.part
        self._looks = [*numerals(builder.templates.fonts, game.suspects), *icons]
        self._for_one: Symbols[object] = Symbols(self._looks)

    @cached_property
    def _for_two(self) -> Symbols[object]:
        tiles = (
            (AccompliceNumber(number), self._part("twists/second-number", number=number))
            for number in self._game.suspects
        )
        return Symbols([*self._looks, *tiles])

    def _require_legible(self, hiding: str) -> None:
        if flaw := flaw_of(rasterise(in_square(self._part(f"hiding-icons/{hiding}")))):
            raise Unreadable(f"the icon for '{self._game.hiding_places[hiding].name}' {flaw}")

    def shows(self, back: Side, left: Left, hiding: str) -> None:
        """Raises unless the holes show that answer and nothing else, also when a little off."""
        space = back.box("solution")
        if max(abs(a - b) for a, b in zip(space[2:], self._size, strict=True)) > 0.2:
            raise Unreadable("the Solve card is not the size of its solution space")
        known = self._for_two if left.accomplices else self._for_one
        answer = Counter([*left.culprits, *map(AccompliceNumber, left.accomplices), hiding])
        for how, symbols in seen_through(self.holes, back, space[:2], "the Solve card"):
            what = f"{how}a symbol under the Solve card"
            shown = [known.read(ink(symbol), what) for symbol in symbols]
            if Counter(shown) != answer:
                self._require_legible(hiding)
                raise Unreadable(
                    f"{how}the Solve card does not show the answer that the clues give"
                )

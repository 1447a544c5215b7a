"""How many suspects and traits a brief needs, if its fixed traits are to be kept."""

import random
from collections.abc import Iterator
from itertools import islice

from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.language.english import listed
from pnp.systems.junior_detective.design import cast
from pnp.systems.junior_detective.design.brief import MOST_SUSPECTS, MOST_TRAITS, Brief
from pnp.systems.junior_detective.design.planning.conflicts import conflict_in
from pnp.systems.junior_detective.design.planning.trait_table import (
    FEWEST_SUSPECTS,
    Cell,
    TraitTables,
)
from pnp.systems.junior_detective.design.stock import Stock

Table = list[list[str]]
# For up to so many suspects: the traits for a brief that lists its own, and for one that does not.
# With fewer, easy cases are rare.
_TRAITS = {8: (4, 6), 16: (5, 6), 24: (6, 7), MOST_SUSPECTS: (7, 8)}


class Sizing:
    """As few traits as will do, and then as few suspects, but `at_least` so many."""

    def __init__(
        self, brief: Brief, source: Source, stock: Stock, at_least: int = FEWEST_SUSPECTS
    ) -> None:
        guests, stated = len(brief.suspects), cast.own_traits(brief, stock)
        fixed = [
            Cell(number, trait, has)
            for number, guest in enumerate(brief.suspects)
            for trait, has in guest.traits.items()
        ]
        # A trait that only townspeople had would clear all the guests at once.
        unworn = [t for t in stated if sum(c.trait == t and not c.has for c in fixed) == guests]
        self._dropped = [stated[trait]["name"] for trait in unworn] if guests > 4 else []
        own = {id: keys for id, keys in stated.items() if keys["name"] not in self._dropped}
        if len(own) > MOST_TRAITS:
            message = f"with the guests' own these are {len(own)}; keep {MOST_TRAITS} at most"
            raise refusal(source.locate("traits"), message)
        spares = cast.spare_traits(brief, stock)
        offered = dict(islice((own | spares).items(), MOST_TRAITS))
        self._fixed, self._offered = [cell for cell in fixed if cell.trait in own], list(offered)
        self._own = len(own)

        fewest = max(guests, at_least)
        most = max(min(guests + len(cast.townspeople(brief, stock)), MOST_SUSPECTS), guests)
        enough, usual = next(counts for limit, counts in _TRAITS.items() if fewest <= limit)
        traits = max(len(own), enough if brief.traits else usual)
        if (size := self._smallest(min(fewest, most), most, min(traits, len(offered)))) is None:
            cells = TraitTables(most, self._offered, self._fixed).conflict()
            raise conflict_in(cells, brief, {id: t["name"] for id, t in offered.items()}, source)
        self.suspects, self.traits = size[0], dict(islice(offered.items(), size[1]))
        self.townspeople = cast.townspeople(brief, stock)[: self.suspects - guests]
        self.can_grow = self.suspects < most

    def _draw(self, suspects: int, traits: int, chance: random.Random) -> Table | None:
        return TraitTables(suspects, self._offered[:traits], self._fixed).draw(chance)

    def _smallest(self, fewest: int, most: int, traits: int) -> tuple[int, int] | None:
        def will_do(size: tuple[int, int]) -> bool:
            return self._draw(*size, random.Random(0)) is not None

        if will_do((fewest, traits)):
            return fewest, traits
        roomy = ((most, count) for count in range(traits, len(self._offered) + 1))
        if (enough := next(filter(will_do, roomy), None)) is None:
            return None
        return next(filter(will_do, ((count, enough[1]) for count in range(fewest, most + 1))))

    def tables(self, chance: random.Random) -> Iterator[Table]:
        """Endless. Where the solver finds no other, it is the one that proved this size."""
        size = self.suspects, len(self.traits)
        while table := self._draw(*size, chance) or self._draw(*size, random.Random(0)):
            yield table

    def notes(self) -> Iterator[str]:
        if self._dropped:
            yield f"Left out {listed(self._dropped)}, which no guest has."
        if added := [keys["name"] for keys in islice(self.traits.values(), self._own, None)]:
            yield f"Added traits to tell {self.suspects} suspects apart: {listed(added)}."

"""The rulebook's worked example. It is chosen without a look at the cases, so it spoils none."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.clues import message
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.names import is_guest

_USUAL_CLUES = 3
_MOST_CLUES = 5  # halving 63 suspects five times leaves one
_MOST_TRAITS, _MOST_SUSPECTS, _SLIP_COLUMNS = 12, 100, 6


@dataclass(frozen=True)
class Step:
    who: str
    heard: Fact
    says: str
    means: str
    left: Sequence[int]


class _Faults(NamedTuple):
    """Of an example, the worst first."""

    others_left: int
    idle_clues: int
    reluctance: int


def _reluctance(game: Game) -> dict[int, int]:
    """To name each suspect. Townspeople come after the guests, so the last is named if need be."""
    guests = [number for number, suspect in game.suspects.items() if is_guest(suspect)]
    guests.sort(key=lambda number: (bool(game.suspects[number].photo), -number))
    return dict.fromkeys(game.suspects, 0) | {number: rank for rank, number in enumerate(guests, 1)}


def _descriptions(game: Game, most: int) -> Iterator[tuple[_Faults, list[Fact]]]:
    """The shortest first."""
    reluctance, traits = _reluctance(game), list(islice(game.traits, _MOST_TRAITS))
    numbers = random.Random(0).sample(list(game.suspects), min(len(game.suspects), _MOST_SUSPECTS))
    most = min(most, len(traits))
    for count in range(min(_USUAL_CLUES, most), most + 1):
        for chosen in combinations(traits, count):
            marks = [tuple(trait in game.suspects[n].traits for trait in chosen) for n in numbers]
            alike = Counter(each[:known] for each in marks for known in range(count + 1))
            for number, has in zip(numbers, marks, strict=True):
                if alike[has] == 1 or count == most:
                    idle = count + 1 - len({alike[has[:known]] for known in range(count + 1)})
                    faults = _Faults(alike[has] - 1, idle, reluctance[number])
                    yield faults, list(map(Fact, chosen, has))


def _truth(game: Game, most: int) -> list[Fact]:
    flawless = _Faults(0, 0, min(_reluctance(game).values()))
    tried: dict[_Faults, list[Fact]] = {}
    for faults, facts in _descriptions(game, most):
        if faults == flawless:
            return facts
        tried.setdefault(faults, facts)
    return tried[min(tried)]


def steps(game: Game, builder: KitBuilder) -> list[Step]:
    """A few clues that leave one suspect, if any can. The last of them is a lie."""
    # A game's own page may have room for no more than the usual.
    has_room = builder.templates.sets("pages/rules-clues.svg", "is_short")
    truth = _truth(game, min(_MOST_CLUES if has_room else _USUAL_CLUES, len(game.witnesses)))
    heard, lineup = [*truth[:-1], truth[-1].opposite()], Judge(game).lineup
    says, means = ([message(game, builder, f).text for f in facts] for facts in (heard, truth))
    return [
        Step(who, heard[index], says[index], means[index], lineup.fitting(truth[: index + 1]))
        for index, who in enumerate(islice(game.witnesses, len(truth)))
    ]


def columns(game: Game, told: Sequence[Step]) -> tuple[str, ...]:
    """The traits that the pictured slip has room for."""
    used = [step.heard.trait for step in told]
    shown = sorted(game.traits, key=lambda trait: trait not in used)[:_SLIP_COLUMNS]
    return tuple(trait for trait in game.traits if trait in shown)

"""The rulebook's worked example. It is chosen without a look at the cases, so it spoils none."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from pnp.components.builder import KitBuilder
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.clues import message
from pnp.systems.junior_detective.model import Game, Suspect

_USUAL_CLUES = 3
_MOST_CLUES = 5  # halving 63 suspects five times leaves one
_MOST_TRAITS, _SLIP_COLUMNS = 12, 6


@dataclass(frozen=True)
class Step:
    who: str
    heard: Fact
    says: str
    means: str
    left: Sequence[int]


def is_guest(suspect: Suspect) -> bool:
    """Whether this may be a real person."""
    return bool(suspect.photo or suspect.look)


def _descriptions(game: Game, most: int) -> Iterator[tuple[tuple[int, bool, bool], list[Fact]]]:
    """Each with its faults, worst first: others who fit, an idle clue, and a guest who is named."""
    suspects = random.Random(0).sample(list(game.suspects.values()), len(game.suspects))[:100]
    traits = list(islice(game.traits, _MOST_TRAITS))
    for count in range(min(_USUAL_CLUES, most, len(traits)), most + 1):
        for chosen in combinations(traits, count):
            marks = [tuple(trait in suspect.traits for trait in chosen) for suspect in suspects]
            alike = Counter(each[:known] for each in marks for known in range(count + 1))
            for suspect, has in zip(suspects, marks, strict=True):
                is_idle = len({alike[has[:known]] for known in range(count + 1)}) <= count
                if alike[has] == 1 or count == min(most, len(traits)):
                    yield (alike[has] - 1, is_idle, is_guest(suspect)), list(map(Fact, chosen, has))


def _truth(game: Game, most: int) -> list[Fact]:
    flawless = (0, False, all(map(is_guest, game.suspects.values())))
    best: tuple[tuple[int, bool, bool], list[Fact]] | None = None
    for faults, facts in _descriptions(game, most):
        if faults == flawless:
            return facts
        if best is None or faults < best[0]:
            best = faults, facts
    assert best
    return best[1]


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

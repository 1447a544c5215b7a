"""The hunt's case: what each poster might say, and which of those its string leads to."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Generic, NamedTuple, TypeVar

from pnp.components.builder import KitBuilder
from pnp.decoders.tangle import LANES, way_to
from pnp.drawing.scene import DrawingError
from pnp.logic.clues import Clue as Statement
from pnp.settings.part import Part
from pnp.systems.junior_detective.cases.deduction import Judge, twist_of
from pnp.systems.junior_detective.cases.twists import Twist
from pnp.systems.junior_detective.clues import Meaning, clues, message
from pnp.systems.junior_detective.hunt.passwords import WRONG_LETTERS, Password, password
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.pieces.fitting.lettering import all_fit
from pnp.systems.junior_detective.pieces.keyhole import could_say
from pnp.systems.picking import picked

T = TypeVar("T")

SAID_WIDTH = 46.0
_SIGN_ROOM, _LOW_BUBBLE = 12.0, 11.0
_LOW = [range(lane, lane + 1) for lane in range(LANES)]
_TALL = [range(2), range(2, 5), range(5, LANES)]


class Answer(NamedTuple):
    culprit: int
    hiding: str
    accomplice: int | None = None


class Bubble(NamedTuple, Generic[T]):
    """`letter` 0 is the password's, and any other number picks a wrong one."""

    says: T
    lanes: range
    letter: int


class Fork(NamedTuple, Generic[T]):
    """The speaker's string reaches the decoder at the lane `start`."""

    start: int
    bubbles: list[Bubble[T]]


class Station(NamedTuple):
    number: int
    who: str
    fork: Fork[Meaning]


@dataclass(frozen=True)
class Mystery:
    """`place` is the case's in its file."""

    case: Case
    place: int
    twist: Twist
    answer: Answer
    stations: list[Station]
    reveal: Fork[Answer]
    password: Password
    seed: str


def chosen_case(game: Game, part: Part) -> Case:
    cases = picked(game.cases, part)
    if part.cases and len(cases) > 1:
        raise DrawingError(f"--cases: a hunt has one case; write --cases {cases[0].number}")
    return cases[0]


def mystery(game: Game, builder: KitBuilder, case: Case) -> Mystery:
    seed = f"hunt {game.edition} {case.number} {sorted(case.cards)}"
    chance, found = random.Random(seed), Judge(game).judge(case)
    if not found.suspects:
        raise DrawingError(f"case {case.number} has no culprit; run pnp check")
    answer = Answer(found.suspects[0], found.hiding, next(iter(found.accomplices), None))
    meanings = {clue.number: clue.meaning for clue in clues(game)}
    stations, exits = [], cycle(chance.sample(range(LANES), LANES))  # so that all strings get used
    for number, (who, card) in enumerate(game.deal(case).items(), 1):
        deck = could_say(game, who)
        rows = _LOW if _are_short(game, builder, deck) else _TALL
        shown = _shown(meanings[card], deck, len(rows), chance)
        fork = _fork(meanings[card], shown, rows, next(exits), chance)
        stations.append(Station(number, who, fork))
    reveal = _fork(answer, _answers(game, answer, chance), _LOW, next(exits), chance)
    place, word = game.cases.index(case), password(builder, len(stations), sum(case.cards))
    return Mystery(case, place, twist_of(case), answer, stations, reveal, word, seed)


def has_sign(game: Game, meaning: Meaning) -> bool:
    return meaning not in game.wordy_statements


def _are_short(game: Game, builder: KitBuilder, deck: Sequence[Meaning]) -> bool:
    """The whole deck decides the size of the bubbles, so that their size tells nothing."""

    def fits(meaning: Meaning) -> bool:
        width = SAID_WIDTH - 1 - (_SIGN_ROOM if has_sign(game, meaning) else 0)
        return all_fit(builder, [message(game, builder, meaning).text], "bold", width, _LOW_BUBBLE)

    return all(map(fits, deck))


def _shown(
    truth: Meaning, deck: Sequence[Meaning], count: int, chance: random.Random
) -> list[Meaning]:
    """A statement comes with its opposite, and a blank or "nobody lies" is always there."""

    def with_opposite(meaning: Meaning) -> list[Meaning]:
        pair = [meaning, meaning.opposite()] if isinstance(meaning, Statement) else [meaning]
        return [each for each in pair if each in deck]

    blanks = [meaning for meaning in deck if not meaning]
    wanted = [truth, *blanks, *chance.sample(deck, len(deck))]
    return list(dict.fromkeys(each for m in wanted for each in with_opposite(m)))[:count]


def _answers(game: Game, answer: Answer, chance: random.Random) -> list[Answer]:
    """The right one, and others with each hiding place about equally often."""
    innocent = [number for number in game.suspects if number != answer.culprit]
    culprits = [answer.culprit, *chance.sample(innocent, min(len(innocent), LANES - 1))]
    places = chance.sample(list(game.hiding_places), len(game.hiding_places))
    places = [answer.hiding, *(place for place in places if place != answer.hiding)]

    def decoy(index: int, culprit: int) -> Answer:
        others = [number for number in game.suspects if number != culprit]
        helper = None if answer.accomplice is None else chance.choice(others)
        return Answer(culprit, places[index % len(places)], helper)

    return [answer, *(decoy(*each) for each in list(enumerate(culprits))[1:])]


def _fork(
    truth: T, shown: Sequence[T], rows: Sequence[range], lane: int, chance: random.Random
) -> Fork[T]:
    """With fewer things to say than bubbles, some are said twice. Chance alone picks which."""
    order = chance.sample(shown, len(shown))
    said = chance.sample([order[n % len(order)] for n in range(len(rows))], len(rows))
    right, was = next(n for n, row in enumerate(rows) if lane in row), said.index(truth)
    said[right], said[was] = truth, said[right]
    letters = chance.sample(range(1, WRONG_LETTERS + 1), len(rows))
    letters[right] = 0
    bubbles = [Bubble(*each) for each in zip(said, rows, letters, strict=True)]
    return Fork(way_to(lane), bubbles)

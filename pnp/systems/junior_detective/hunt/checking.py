"""How a host who is playing checks an answer and gives hints, and learns nothing at a glance."""

import random
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.hunt.mystery import Mystery
from pnp.systems.junior_detective.hunt.posters import draw
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import ONE_LINE, all_fit
from pnp.systems.junior_detective.pieces.names import numbered_names

_MOST_CLEARED = 5
_TABLE_WIDTH = 169


class Sums(NamedTuple):
    """Only the right suspect and the right place add up to `total`.

    An accomplice is right if they add up to `pair` with the culprit.
    """

    suspects: dict[int, int]
    places: dict[str, int]
    total: int
    pair: int | None


def sums(game: Game, mystery: Mystery) -> Sums:
    chance, answer = random.Random(f"{mystery.seed} sums"), mystery.answer
    middling = range(30, 80)  # so that neither the largest nor the smallest stands out
    mine, there = chance.choice(middling), chance.choice(middling)
    total = mine + there
    spare = chance.sample([n for n in range(10, 100) if n != there], len(game.hiding_places))
    places = dict(zip(game.hiding_places, spare, strict=True)) | {answer.hiding: there}
    free = [n for n in range(10, 100) if total - n not in places.values()]
    drawn = dict(zip(sorted(game.suspects), chance.sample(free, len(game.suspects)), strict=True))
    suspects = drawn | {answer.culprit: mine}
    pair = None if answer.accomplice is None else mine + suspects[answer.accomplice]
    return Sums(suspects, places, total, pair)


def sums_table(game: Game, builder: KitBuilder, mystery: Mystery) -> Drawing:
    """Teams answer with a name, so the table has names wherever they fit."""
    names = numbered_names(game)
    has_names = all_fit(builder, names, "body", _TABLE_WIDTH / len(names) - 1, ONE_LINE)
    return draw(builder, "sums", sums=sums(game, mystery), has_names=has_names)


def cleared(game: Game, mystery: Mystery) -> list[int]:
    """Every second number is an innocent suspect's. The rest are anybody's."""
    chance, answer = random.Random(f"{mystery.seed} hint"), mystery.answer
    everyone = sorted(game.suspects)
    innocent = [n for n in everyone if n not in (answer.culprit, answer.accomplice)]
    named = chance.sample(innocent, min(_MOST_CLEARED, (len(innocent) + 1) // 2))
    padding = chance.sample([n for n in everyone if n not in named], len(named))
    return [number for pair in zip(padding, named, strict=True) for number in pair]

"""Bots play the edition, to find how long a case takes and where the team's clock should start."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import linear_regression, mean, median
from typing import Any

from pnp.systems.junior_detective.bots.advice import MOST_SEAT_SHARE, USUAL_PLAYERS
from pnp.systems.junior_detective.bots.box import GameBox
from pnp.systems.junior_detective.bots.engine import Referee
from pnp.systems.junior_detective.bots.outcome import SECONDS, minutes, traffic
from pnp.systems.junior_detective.bots.players import Careful
from pnp.systems.junior_detective.bots.team.engine import TeamReferee
from pnp.systems.junior_detective.cases.difficulty import EASY, HARD
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.together import MOST_TURNS, Level

_RACES, _TEAM_GAMES = 200, 40
_CLEAR_LEAD = 0.3  # rounds; about the error of so many races
_MOST_FIRST_SEAT_WINS = MOST_SEAT_SHARE / USUAL_PLAYERS + 0.03  # and that is their error
_FEWEST_STEPS = 3  # on any space, in all the races
_ROUNDED_TO = 5
_SAVED_BY_GUESSING = 0.7  # turns, when time is short; measured on the bundled town


def race(game: Game, chance: random.Random) -> list[Referee]:
    assert game.board
    box = GameBox(game, game.board)
    mysteries = islice(cycle(box.mysteries), _RACES)
    return [Referee(box, each, [Careful] * USUAL_PLAYERS, chance).play() for each in mysteries]


def went_well(races: Sequence[Referee]) -> bool:
    """Not if a street is idle, or the first seat or the hard cases gain from who lives near HQ."""
    steps = zip(*(traffic(each)[0] for each in races), strict=True)
    if min(map(sum, steps)) < _FEWEST_STEPS:
        return False
    if mean(each.winner == each.order[0] for each in races) > _MOST_FIRST_SEAT_WINS:
        return False
    easy, hard = ([r.round for r in races if r.mystery.difficulty == g] for g in (EASY, HARD))
    return not (easy and hard) or mean(hard) > mean(easy) + _CLEAR_LEAD


def pace(game: Game, races: Sequence[Referee], chance: random.Random) -> dict[str, Any]:
    """The keys `minutes` and `together`."""
    assert game.board and game.together
    long_clock = {"long": Level(name="Long", turns={1: MOST_TURNS})}
    unhurried = game.together.model_copy(update={"levels": long_clock})
    box = GameBox(game.model_copy(update={"together": unhurried}), game.board)
    players = game.together.players(len(game.detectives))
    taken = {count: _turns_taken(box, count, chance) for count in players}
    # One space of the clock can be worth more than an aim's leeway, so no aim is promised.
    levels = {
        key: {"aim": None, "turns": _clocks(taken, level.aim or 50)}
        for key, level in game.together.levels.items()
    }
    return {"minutes": _minutes(races), "together": {"levels": levels}}


def _minutes(races: Sequence[Referee]) -> int:
    usual = median(minutes(Counter(e.kind for e in each.events), SECONDS) for each in races)
    return max(round(usual / _ROUNDED_TO), 1) * _ROUNDED_TO


def _turns_taken(box: GameBox, players: int, chance: random.Random) -> list[int]:
    """How much of the clock an unhurried team uses, in each of some games."""
    taken = []
    for number in range(_TEAM_GAMES):
        mystery = box.mysteries[number % len(box.mysteries)]
        events = TeamReferee(box, mystery, players, MOST_TURNS, chance).play().events
        lowest = min((e.what for e in events if e.kind == "clock"), default=MOST_TURNS)
        taken.append(MOST_TURNS - lowest + 1)
    return taken


def _clocks(taken: dict[int, list[int]], aim: int) -> dict[int, int]:
    """Few games are played, so all teams share one spread, round a line through their means."""
    means = {players: mean(turns) for players, turns in taken.items()}
    slope, start = linear_regression(list(means), list(means.values()))
    luck = sorted(each - means[players] for players, turns in taken.items() for each in turns)
    spare = luck[len(luck) * aim // 100] - _SAVED_BY_GUESSING
    return {n: min(round(start + slope * n + spare), MOST_TURNS) for n in taken}

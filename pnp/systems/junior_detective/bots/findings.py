"""A run's figures, and its heat map."""

from collections.abc import Iterable, Iterator, Sequence

from pnp.drawing.scene import Box
from pnp.playtesting.bots import Findings, Heat, Spot
from pnp.playtesting.figures import Figure, difference, mean, median, share
from pnp.playtesting.run import FEW_GAMES
from pnp.systems.junior_detective.board.model import SPACE_DIAMETER
from pnp.systems.junior_detective.bots.advice import missed_targets, targets, unused_parts
from pnp.systems.junior_detective.bots.box import GameBox
from pnp.systems.junior_detective.bots.outcome import ODD_SEAT, SECONDS, STORY_SECONDS, Outcome
from pnp.systems.junior_detective.cases.difficulty import BEGINNER, listed_grades

_NOTES = (
    "Bots forget nothing. Each game is played again with the same dice and one change:\n"
    "no bicycles, tokens that do not block, one bot that never cycles, or one hasty bot.",
    f"Seconds assumed: story {STORY_SECONDS}, "
    + "move {walk}, jump {jump}, reading a clue {read}, Sleuth card {draw},\n".format(**SECONDS)
    + "moving a token {token}, sharing a clue {tell}, accusation {right}.".format(**SECONDS),
)


def sum_up(box: GameBox, players: int, games: Sequence[Outcome]) -> Findings:
    figures = [
        median("minutes", "Median minutes", (each.minutes for each in games), ".1f"),
        *_grades(games),
        *_seats(players, games),
        *_streets(games),
        *_haste(box.game.wise.name, games),
    ]
    figures = [each.aiming_at(targets(box.game, players).get(each.key, "")) for each in figures]
    steps = per_game(box, [each.steps for each in games])
    stops = per_game(box, [each.stops for each in games])
    warnings: list[str] = []
    if len(games) >= FEW_GAMES:
        warnings += missed_targets(box.game, players, {each.key: each for each in figures})
        warnings += unused_parts(box, games, steps, stops)
    details = {
        "visits_per_game": {who: round(stops[who], 3) for who in box.board.lots},
        "steps_per_game": {space: round(steps[space], 3) for space in box.board.spaces},
        "seconds_per_action": {"story": STORY_SECONDS, **SECONDS},
    }
    return Findings(figures, warnings, heat(box, steps, stops), list(_NOTES), details)


def per_game(box: GameBox, counts: Sequence[Sequence[int]]) -> dict[str, float]:
    totals = map(sum, zip(*counts, strict=True))
    return {stop: n / len(counts) for stop, n in zip(box.streets.neighbours, totals, strict=True)}


def _grades(games: Sequence[Outcome]) -> Iterator[Figure]:
    for grade in listed_grades({each.difficulty for each in games}):
        rounds = (each.rounds for each in games if each.difficulty == grade)
        yield mean(f"rounds_{grade}", f"Mean rounds, {grade} cases", rounds)


def _seats(players: int, games: Sequence[Outcome]) -> Iterator[Figure]:
    turns = [each.winners_turn for each in games if each.winners_turn is not None]
    for seat in range(players):
        label = f"Seat {seat + 1} wins" if seat else "Seat 1 wins (it starts)"
        yield share(f"seat_{seat + 1}", label, (turn == seat for turn in turns))


def _replayed(games: Iterable[Outcome], change: str) -> list[Outcome]:
    return [each for each in games if each.replay.change == change]


def _streets(games: Sequence[Outcome]) -> Iterator[Figure]:
    on_foot = (each.on_foot for each in games if each.on_foot is not None)
    yield mean("on_foot", "Clues reached on foot", on_foot, ".1%")
    for change, label in (("bicycles", "Bicycles off"), ("blocking", "Tokens off")):
        pairs = [(each, each.replay) for each in _replayed(games, change)]
        rounds = (again.rounds - game.rounds for game, again in pairs)
        winners = (again.winner != game.winner for game, again in pairs)
        yield difference(f"no_{change}_rounds", f"{label}: change in rounds", rounds)
        yield share(f"no_{change}_winner", f"{label}: another winner", winners)
    wins = (each.replay.winner == ODD_SEAT for each in _replayed(games, "walker"))
    yield share("walker_wins", "Never cycling: wins", wins)


def _haste(wise: str, games: Sequence[Outcome]) -> Iterator[Figure]:
    """A beginner's case says that nobody lies, so there it is no haste."""
    replays = [each.replay for each in _replayed(games, "hasty") if each.difficulty != BEGINNER]
    wins = (each.winner == ODD_SEAT for each in replays)
    wrong = (each.accused_wrongly for each in replays)
    yield share("hasty_wins", f"Skipping {wise}: wins", wins)
    yield share("hasty_wrong", f"Skipping {wise}: accuses wrongly", wrong)


def heat(box: GameBox, steps: dict[str, float], stops: dict[str, float]) -> list[Heat]:
    board, people = box.board, box.game.people
    lots = [
        Spot(Box(*lot.box), stops[who], name=people[who].location)
        for who, lot in board.lots.items()
    ]
    spaces = [
        Spot(Box(*space.at, 0, 0).grown(SPACE_DIAMETER / 2), steps[name], is_round=True)
        for name, space in board.spaces.items()
    ]
    return [Heat("Steps per game", spaces), Heat("Visits per game", lots)]

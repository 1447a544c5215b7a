"""Plain warnings about a board and a Sleuth deck, each with a remedy."""

from collections.abc import Iterator, Mapping, Sequence

from pnp.playtesting.figures import Figure
from pnp.systems.junior_detective.bots.box import GameBox
from pnp.systems.junior_detective.bots.outcome import Outcome
from pnp.systems.junior_detective.model import Game

USUAL_PLAYERS = 4
LEEWAY_MINUTES = 5  # either way, from what the game says
MOST_SEAT_SHARE, LEAST_ON_FOOT, LEAST_CHANGED = 1.25, 0.5, 0.1
_MOST_NAMED = 12


def _usual_minutes(game: Game) -> tuple[int, int]:
    return max(game.minutes - LEEWAY_MINUTES, 0), game.minutes + LEEWAY_MINUTES


def targets(game: Game, players: int) -> dict[str, str]:
    """In words, by the key of a figure."""
    seats = (f"seat_{seat}" for seat in range(1, players + 1))
    return {
        "minutes": "{} to {}".format(*_usual_minutes(game)) if players == USUAL_PLAYERS else "",
        **dict.fromkeys(seats, f"up to {MOST_SEAT_SHARE / players:.1%}"),
        "on_foot": f"{LEAST_ON_FOOT:.0%} or more",
        "no_bicycles_winner": f"{LEAST_CHANGED:.0%} or more",
        "no_blocking_winner": f"{LEAST_CHANGED:.0%} or more",
        "hasty_wins": f"under {1 / players:.1%}",
    }


def missed_targets(game: Game, players: int, figures: Mapping[str, Figure]) -> Iterator[str]:
    fewest, most = _usual_minutes(game)
    if players == USUAL_PLAYERS and figures["minutes"].low > most:
        remedy = "shorten the streets, add bicycles, or raise 'minutes'"
        yield f"a game takes over {most} minutes; {remedy}"
    if players == USUAL_PLAYERS and figures["minutes"].high < fewest:
        yield f"a game takes under {fewest} minutes; lengthen the streets, or lower 'minutes'"
    for seat in range(1, players + 1):
        if figures[f"seat_{seat}"].low * players > MOST_SEAT_SHARE:
            remedy = "have fewer" if seat == players else "add"
            yield (
                f"seat {seat} wins over {MOST_SEAT_SHARE} times its share; "
                f"{remedy} 'whisper' Sleuth cards, which help the last seat"
            )
    if figures["on_foot"].high < LEAST_ON_FOOT:
        yield "most clues are not reached on foot; have fewer bicycles, 'visit' or 'peek' cards"
    if figures["no_bicycles_winner"].high < LEAST_CHANGED:
        yield "bicycles hardly change who wins; put some on busy streets"
    if figures["no_blocking_winner"].high < LEAST_CHANGED:
        yield "tokens hardly change who wins; put red circles on busy streets"
    if figures["hasty_wins"].low * players > 1:
        yield f"skipping {game.wise.name} wins more than its share; add cases with a liar"
    if figures["rounds_hard"].high < figures["rounds_easy"].low:
        yield "hard cases end sooner than easy ones; their key witnesses may be too near HQ"


def unused_parts(
    box: GameBox, games: Sequence[Outcome], steps: Mapping[str, float], stops: Mapping[str, float]
) -> Iterator[str]:
    for who, person in box.game.people.items():
        if not stops[who]:
            yield f"nobody went to the {person.location}; bring it nearer, or give it better clues"
    if idle := [space for space in box.board.spaces if not steps[space]]:
        names = ", ".join(idle[:_MOST_NAMED]) + (", ..." if len(idle) > _MOST_NAMED else "")
        yield f"nobody walked on {names}; make that a way to somewhere, or remove it"
    if box.game.sleuth_cards and not any(each.draws for each in games):
        yield "no Sleuth card was ever drawn; add fingerprint spaces"
    if any(each.lost_rolls for each in games):
        yield "some rolls could not be walked; join up the dead ends"

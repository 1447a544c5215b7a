"""From the clues that a proof has read to the answer, in the box and the short forms alike."""

from collections.abc import Iterable, Mapping

from pnp.logic.clues import Clue
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.cases.failures import named
from pnp.systems.junior_detective.cases.twists import Elimination, Left, Twist
from pnp.systems.junior_detective.model import Game

NO_ANSWER = "This case fails the proof."


def who_is_left(elimination: Elimination, twist: Twist, heard: Mapping[str, object]) -> Left:
    """`heard` is what each person's clue means."""
    said = tuple(
        (who, meaning if isinstance(meaning, Clue) else None)
        for who, meaning in heard.items()
        if who not in (WISE, SPY)
    )
    ruling = heard.get(WISE)
    liars = tuple(ruling) if isinstance(ruling, frozenset) else ()
    return elimination.left(twist, Testimony(said, liars).corrected())


def answer_in_words(
    game: Game, culprits: Iterable[int], accomplices: Iterable[int], hiding: str
) -> str:
    pair = [*named(game, culprits), *named(game, accomplices)]
    return f"{' helped by '.join(pair)}, {game.hiding_places[hiding].name}"

"""The one sheet that is cut up: a card for each location, the Solve card and the tokens."""

from collections.abc import Callable, Iterator, Sequence

from pnp.components.builder import KitBuilder
from pnp.components.effort import Effort
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.drawing.lines import Lines
from pnp.drawing.scene import Box, Drawing
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.deduction import Finding
from pnp.systems.junior_detective.clues import COMPONENTS
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.quick.clue_book import (
    ACCOMPLICE,
    CLUE,
    CULPRIT,
    HIDING,
    ClueBook,
    Slot,
)

SOLVE_CARD, TOKEN = "solve-card", "hiding-token"
CUT_OUT = (*COMPONENTS.values(), SOLVE_CARD, TOKEN)
_STRIP, _CARD_HEIGHT, _TOKEN_HEIGHT = 186, 68, 46


def component_of(who: str | None) -> str:
    return COMPONENTS[who if who in (WISE, SPY) else "witnesses"] if who else SOLVE_CARD


def _card_size(game: Game) -> tuple[float, float]:
    """Three strips hold them all."""
    return _STRIP / (3 if len(game.people) < 9 else 4), _CARD_HEIGHT


def _token_size(game: Game) -> tuple[float, float]:
    """About as wide as a space. So many make a card's width, and so share its cuts."""
    width = _card_size(game)[0]
    return width / round(width / 22), _TOKEN_HEIGHT


def _folded(face: Drawing) -> Sides:
    middle = face.height / 2
    return Sides(face, lines=Lines(folds=[((0, middle), (face.width, middle))]))


def scissor_work(boxes: Sequence[Box]) -> Effort:
    """Four margins come off. Then each strip is cut off, folded once, and cut apart."""
    left, right = min(box.x for box in boxes), max(box.right for box in boxes)
    strips = {round(box.y, 1) for box in boxes}
    edges = {(round(box.y, 1), round(x, 1)) for box in boxes for x in (box.x, box.right)}
    apart = sum(left + 0.1 < x < right - 0.1 for _, x in edges)
    return Effort(cuts=4 + len(strips) - 1 + apart, folds=len(strips))


def cutouts(
    game: Game, builder: KitBuilder, findings: Sequence[Finding], book: Callable[[], ClueBook]
) -> Iterator[Piece]:
    has_accomplice = any(finding.accomplices for finding in findings)
    answer = [CULPRIT, ACCOMPLICE, HIDING] if has_accomplice else [CULPRIT, HIDING]

    def card(who: str | None) -> Sides:
        parts = [CLUE] if who else answer
        rows = [
            (each.case, [book().numbers.get(Slot(who, each.case.number, part)) for part in parts])
            for each in findings
        ]
        values = {"who": who, "parts": parts, "rows": rows, "size": _card_size(game)}
        return _folded(builder.templates.draw("quick/card.svg", **values))

    def token(hiding: str) -> Sides:
        size = _token_size(game)
        return _folded(builder.templates.draw("quick/token.svg", hiding=hiding, size=size))

    for who in game.people:
        path = (who,) if who in (WISE, SPY) else ("witnesses", who)
        draw = builder.later(Subject(f"the card of '{who}'", *path), card, who)
        yield Piece(component_of(who), who, draw)
    yield Piece(SOLVE_CARD, "1", builder.later(Subject("the Solve card", "cases"), card, None))
    for hiding in game.hiding_places:
        subject = Subject(f"the token '{hiding}'", "hiding-places", hiding)
        yield Piece(TOKEN, hiding, builder.later(subject, token, hiding))

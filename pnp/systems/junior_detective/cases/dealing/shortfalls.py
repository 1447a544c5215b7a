"""Says why a pack cannot be dealt as it was asked for, or where it fell short."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.systems.junior_detective.cases.dealing.dealer import MIXED, NOBODY, TANGLES, Hand, Pins
from pnp.systems.junior_detective.cases.difficulty import BEGINNER, EXPERT, GRADES, HARD
from pnp.systems.junior_detective.clue_fields import ACCOMPLICE, LIBRARY_CLOSED
from pnp.systems.junior_detective.model import Game

MOST_WITNESSES, MOST_SUSPECTS, MOST_CARDS = 16, 60, 400
_ENOUGH_TO_NOTICE = 6  # cases of one grade


def refuse_too_large(game: Game, source: Source) -> None:
    cards = sum(len(set(witness.cards.values())) for witness in game.witnesses.values())
    for key, what, count, most in (
        ("witnesses", "witnesses", len(game.witnesses), MOST_WITNESSES),
        ("suspects", "suspects", len(game.suspects), MOST_SUSPECTS),
        ("witnesses", "different witness cards", cards, MOST_CARDS),
    ):
        if count > most:
            message = (
                f"cases can be generated for at most {most} {what}, and this game has {count:,}; "
                "use fewer, or choose each case's cards yourself"
            )
            raise refusal(source.locate(key), message)


def refuse_crowded_grid(game: Game, source: Source, twists: Collection[str | None]) -> None:
    """With an accomplice, the solution space holds every suspect's number twice."""
    if game.solve_card and (ACCOMPLICE in twists or MIXED in twists):
        (columns, rows), blank = game.solve_card.grid, len(game.solve_card.holes) - 3
        most = (columns * rows - blank - len(game.hiding_places)) // 2
        if len(game.suspects) > most:
            message = (
                f"with an accomplice the Solve card has room for {most} suspects, and this game "
                f"has {len(game.suspects)}; ask for the twist evidence or {LIBRARY_CLOSED}"
            )
            raise refusal(source.locate("suspects"), message)


def shortage(game: Game, pins: Pins, found: int, wanted: int, is_proved: bool) -> str:
    asked = ", ".join(
        f"{name} {value}" for name, value in pins._asdict().items() if isinstance(value, str | int)
    )
    request = f"{wanted:,} wanted" + (f" with {asked}" if asked else "")
    remedy = "ask for fewer" + (", or pin less" if asked else ", or add cards")
    if why := _impossibility(game, pins):
        return f"{request}, but 0 exist: {why}; pin less"
    if is_proved:
        why = "these cards make no other fair testimony that is not yet used"
        return f"{request}, but {found:,} exist: {why}; {remedy}"
    if found:
        why = "others are rare or do not exist"
        return f"{request}, but only {found:,} could be found: {why}; {remedy}"
    remedy = "ask for another difficulty, or leave it open" if pins.difficulty else "add cards"
    return (
        f"{request}, but none was found: with these cards they are rare or do not exist; {remedy}"
    )


def _impossibility(game: Game, pins: Pins) -> str | None:
    has_liar = pins.liar not in (None, NOBODY)
    if pins.hiding and all(tip.hiding != pins.hiding for tip in game.spy.cards.values()):
        return f"no card of {game.spy.name} names that place"
    if pins.twist in TANGLES and pins.difficulty not in (None, HARD, EXPERT):
        return "that twist makes a case hard or expert"
    if pins.difficulty == BEGINNER and has_liar:
        return "nobody lies in a beginner's case"
    if pins.twist == LIBRARY_CLOSED:
        return "with the library closed, somebody always lies" if pins.liar == NOBODY else None
    rulings = (ruling.lying or [NOBODY] for ruling in game.wise.cards.values())
    if pins.liar and all(pins.liar not in liars for liars in rulings):
        return f"no card of {game.wise.name} says so"
    return None


def unevenness(game: Game, hands: Sequence[Hand], pins: Pins) -> Iterator[str]:
    guilty = Counter(hand.culprit for hand in hands)
    short = [
        s.name for n, s in game.suspects.items() if guilty[n] < max(guilty.values(), default=0) - 1
    ]
    if short and pins.culprit is None:
        yield f"culprits are not level: these cards have too few fair cases for {', '.join(short)}"
    for grade in GRADES:
        lies = [h.has_liar for h in hands if h.difficulty == grade and not h.twist.library_closed]
        is_telling = len(lies) >= _ENOUGH_TO_NOTICE and len(set(lies)) == 1
        if is_telling and grade != BEGINNER and pins.liar is None:
            which = "every" if lies[0] else "no"
            yield f"{which} {grade} case has a liar, which players may notice; add cards"

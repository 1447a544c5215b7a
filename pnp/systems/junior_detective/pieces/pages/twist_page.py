"""The guide's page about twists. Its examples come from no case, so they spoil none."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice

from pnp.components.builder import KitBuilder, Values
from pnp.components.faults import Subject
from pnp.components.pieces import Kit, Piece, Printout
from pnp.logic.compounds import Exactly
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import twist_of
from pnp.systems.junior_detective.cases.twists import NO_TWIST, Twist
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import sign
from pnp.systems.junior_detective.pieces.twist_panel import twist_panel

_PAGE, _STATEMENTS = "twists", 3


def with_twists(
    game: Game,
    builder: KitBuilder,
    printouts: Sequence[Printout],
    guide_pages: Sequence[str],
    values: Values,
    decoders: Mapping[str, str] | None = None,
) -> Kit:
    """The kit. If any case has a twist, the guide teaches them, and kit.json lists them."""
    twists = _printed(game, builder)
    if not twists:
        return builder.kit(printouts, guide_pages, values, decoders)
    pages, examples = [*guide_pages, _PAGE], _later(game, builder)
    kit = builder.kit(printouts, pages, lambda: {**values(), **examples()}, decoders)
    written = {str(number): twist.written() for number, twist in twists.items()}
    return replace(kit, record={**kit.record, "twists": written})


def twist_rules(game: Game, builder: KitBuilder) -> Sequence[Piece]:
    """The page by itself, for a table that has no guide."""
    pages = [_PAGE] if _printed(game, builder) else []
    return builder.booklet("twist-rules", pages, _later(game, builder)).pieces


def _printed(game: Game, builder: KitBuilder) -> dict[int, Twist]:
    printed = (case for case in game.cases if builder.settings.part.has_case(case.number))
    return {case.number: twist for case in printed if (twist := twist_of(case)) != NO_TWIST}


def _later(game: Game, builder: KitBuilder) -> Values:
    subject = Subject("the page about twists", "cases")
    return builder.later(subject, lambda: {"twists": _examples(game, builder)})


def _examples(game: Game, builder: KitBuilder) -> dict[str, object]:
    pair = [Fact(trait, True) for trait in islice(game.traits, 2)]
    kinds = {tuple(f.trait in s.traits for f in pair): n for n, s in game.suspects.items()}
    statements, marks = _closed_library(game)
    witnesses = tuple(game.witnesses)
    return {
        "evidence": twist_panel(game, builder, Twist(evidence=(Exactly(tuple(pair), 1),))),
        "lineup": [(number, sum(has) == 1) for has, number in sorted(kinds.items(), reverse=True)],
        "statements": [
            (who, sign(game, builder, said))
            for who, said in zip(witnesses, statements, strict=False)
        ],
        "marks": marks,
        "accomplice": twist_panel(game, builder, Twist(saw_accomplice=witnesses[:6:2])),
    }


def _closed_library(game: Game) -> tuple[list[Fact], list[tuple[int, list[bool]]]]:
    """Some statements, and suspects who go against none, one and two of them."""

    def marks(traits: tuple[str, ...]) -> list[tuple[int, list[bool]]]:
        unfit = {n: [t not in s.traits for t in traits] for n, s in game.suspects.items()}
        by_count = {sum(dots): (number, dots) for number, dots in unfit.items()}
        return [by_count[count] for count in range(3) if count in by_count]

    few = list(islice(game.traits, 6))
    count = min(_STATEMENTS, len(few), len(game.witnesses))
    best = max(combinations(few, count), key=lambda traits: len(marks(traits)))
    return [Fact(trait, True) for trait in best], marks(best)

"""The case files, and the Solve card that reads them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.decoders.grille import SYMBOL, Grille
from pnp.drawing.scene import Box, Drawing
from pnp.systems.junior_detective.cases.deduction import Judge, twist_of
from pnp.systems.junior_detective.cases.difficulty import nearest_usual
from pnp.systems.junior_detective.cases.twists import NO_TWIST
from pnp.systems.junior_detective.decoder_choice import UPGRADE
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.pieces.twist_panel import twist_panel

TWIST, LEGEND = "twist", "legend"  # zones, by which a template shows that it has printed these
_REHEARSED = 100  # later cases are rehearsed only if they have a new picture, letter or twist


def grille_of(game: Game) -> Grille:
    assert game.solve_card
    return Grille(*game.solve_card.grid, game.solve_card.holes)


class AccompliceNumber(NamedTuple):
    number: int


def solution_space(
    game: Game,
    builder: KitBuilder,
    culprit: int,
    hiding: str,
    seed: str,
    accomplices: Sequence[int] = (),
) -> Drawing:
    """With an accomplice, every suspect's number is there twice: once for each part."""
    grille, suspects = grille_of(game), sorted(game.suspects)
    kinds: list[list[object]] = [[*suspects], [*sorted(game.hiding_places)]]
    if accomplices:
        kinds.append([*map(AccompliceNumber, suspects)])
    cells = grille.conceal([culprit, hiding, *map(AccompliceNumber, accomplices)], kinds, seed)
    spots = [(symbol, grille.box(cell).centre) for cell, symbol in cells.items()]
    symbols = [(each, spot) for each, spot in spots if not isinstance(each, AccompliceNumber)]
    numbers = [(each.number, spot) for each, spot in spots if isinstance(each, AccompliceNumber)]
    card = {"size": grille.size, "outline": grille.lines.outline}
    space = builder.face("solution-space", symbols=symbols, symbol_size=SYMBOL, **card)
    return (
        builder.face("solution-space-for-two", space=space, numbers=numbers) if numbers else space
    )


def _grades(difficulty: str) -> dict[str, str]:
    return {"difficulty": difficulty, "grade": nearest_usual(difficulty)}


def case_front(
    game: Game,
    builder: KitBuilder,
    case: Case,
    cards: Mapping[str, int],
    difficulty: str,
    has_legend: bool,
) -> Drawing:
    twist = twist_of(case)
    panel = twist_panel(game, builder, twist, has_legend) if twist != NO_TWIST else None
    values = {"case": case, "cards": cards, **_grades(difficulty)}
    front = builder.face("case-front", twist=panel, **values)
    if panel is None or TWIST in front.zones:
        return front
    builder.faults.warn(
        "the game's own pieces/case-front.svg has no place for a twist, so it is printed smaller, "
        f"with the twist below it; {UPGRADE}"
    )
    return builder.face("case-with-twist", front=front, twist=panel)


def case_files(game: Game, builder: KitBuilder, first: int = 0) -> Iterator[Piece]:
    """`first` is the place of the game's first case in its file."""
    judge = Judge(game)

    def sides(case: Case) -> Sides:
        finding = judge.judge(case)
        seed = f"{game.edition} {case.number} {sorted(case.cards)}"
        culprit, accomplices = finding.suspects[0], finding.accomplices
        space = solution_space(game, builder, culprit, finding.hiding, seed, accomplices)
        grade = finding.difficulty
        assert grade
        back = builder.face("case-back", case=case, space=space, **_grades(grade))
        front = case_front(game, builder, case, game.deal(case), grade, LEGEND in back.zones)
        return Sides(front, back)

    seen: set[object] = set()
    for index, case in enumerate(game.cases, first):
        if builder.is_rehearsal:
            needs = {case.picture, *(case.story or ""), *(("title", each) for each in case.title)}
            needs.add(twist_of(case))
            if index >= _REHEARSED and needs <= seen:
                continue
            seen |= needs
        if builder.settings.part.has_case(case.number):
            subject = Subject(f"case file {case.number}", "cases", index)
            yield Piece("case-file", str(case.number), builder.later(subject, sides, case))


def solve_card(game: Game, builder: KitBuilder) -> Piece:
    grille = grille_of(game)
    holes = [grille.box(hole) for hole in grille.holes]

    def is_whole(*area: float) -> bool:
        return not any(map(Box(*area).overlaps, holes))

    def sides() -> Sides:
        card = {"size": grille.size, "outline": grille.lines.outline, "holes": holes}
        return Sides(builder.face("solve-card", is_whole=is_whole, **card), lines=grille.lines)

    draw = builder.later(Subject("the Solve card", "solve-card"), sides)
    return Piece("solve-card", "1", draw, builder.say("caption-solve-card"))

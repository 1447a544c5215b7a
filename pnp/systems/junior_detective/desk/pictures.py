"""A case's file as far as it goes, and the pictures that it may have."""

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.drawing.scene import Drawing
from pnp.drawing.templates.art_files import picture_names
from pnp.systems.junior_detective.board.model import WISE
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.difficulty import EASY
from pnp.systems.junior_detective.clue_fields import LIBRARY_CLOSED
from pnp.systems.junior_detective.desk.reading import alone, only_draft
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.case_files import case_files, case_front

_FOLDERS = ("cases", "second-pack", "plots")
_MOST_PICTURES = 300
_ON_THE_TABLE = ("case-files", "pieces", "suspect-boards")


class _Unpicked(int):
    """Templates may compare the numbers of cards."""

    def __str__(self) -> str:
        return "?"


def file(game: Game, builder: KitBuilder, index: int, ending: bool) -> Drawing:
    case, _, is_whole = only_draft(game, alone(builder.source, index))
    if ending and case.ending:
        with builder.faults.about(Subject("the ending", "cases", index, "ending")):
            builder.face("ending", case=case)
    if is_whole and Judge(game).judge(case).difficulty:
        (piece,) = case_files(game.model_copy(update={"cases": [case]}), builder, index)
        return piece.front
    people = (who for who in game.people if who != WISE or case.twist != LIBRARY_CLOSED)
    cards = dict.fromkeys(people, _Unpicked()) | game.deal(case)
    with builder.faults.about(Subject(f"case file {case.number}", "cases", index)):
        return case_front(game, builder, case, cards, EASY, has_legend=True)


def portraits(game: Game, builder: KitBuilder) -> list[tuple[int, str, Drawing]]:
    return [
        (number, suspect.name, builder.templates.part("frames/suspect", number=number))
        for number, suspect in sorted(game.suspects.items())
    ]


def pictures(builder: KitBuilder) -> dict[str, Drawing]:
    """The game's own come first."""
    names = dict.fromkeys(
        f"{kind}/{name}"
        for folder in builder.source.folders
        for kind in _FOLDERS
        for name in sorted(picture_names([folder], f"art/{kind}") - {"stand-in"})
    )
    return {name: builder.templates.part(name) for name in list(names)[:_MOST_PICTURES]}


def is_on_table(printout: str) -> bool:
    return printout.endswith("cards") or printout in _ON_THE_TABLE

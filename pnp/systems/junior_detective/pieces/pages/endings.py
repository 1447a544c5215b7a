"""The optional booklet of endings: a cover, then the confessions in the order of their cases."""

from collections.abc import Iterator, Sequence

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Printout, Sides
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.pieces.fitting.gallery import gallery
from pnp.systems.junior_detective.pieces.names import names_a_suspect

NAME = "endings"
ON_A_PAGE = 6
_REHEARSED = 100  # later endings are rehearsed only if they are longer, or have a new letter

_Listed = tuple[int, Case]  # with its place in the file


def _to_print(game: Game, builder: KitBuilder) -> Iterator[_Listed]:
    letters: set[str] = set()
    longest = 0
    for index, case in enumerate(game.cases):
        if not (case.ending and builder.settings.part.has_case(case.number)):
            continue
        is_new = len(case.ending) > longest or not letters.issuperset(case.ending)
        if is_new or index < _REHEARSED or not builder.is_rehearsal:
            yield index, case
        letters.update(case.ending)
        longest = max(longest, len(case.ending))


def _warn_of_names(game: Game, builder: KitBuilder, cases: Sequence[Case]) -> None:
    """Of any suspect, so that the warning does not give away the culprit either."""
    for case in cases:
        if names_a_suspect(game, case):
            builder.faults.warn(
                f"the ending of case {case.number} names a suspect, and anyone who opens the "
                "booklet may see it; write 'the culprit'"
            )


def endings(game: Game, builder: KitBuilder) -> Printout:
    """It has no pieces, and so no file, if no case has an ending."""
    listed = sorted(_to_print(game, builder), key=lambda each: each[1].number)
    groups = [listed[start : start + ON_A_PAGE] for start in range(0, len(listed), ON_A_PAGE)]

    def cover() -> Drawing:
        cases = [case for _, case in listed]
        _warn_of_names(game, builder, cases)
        span = {"first": cases[0].number, "last": cases[-1].number}
        return builder.templates.draw("pages/endings-cover.svg", gallery=gallery(game), **span)

    def ending(index: int, case: Case) -> Drawing:
        subject = Subject(f"the ending of case {case.number}", "cases", index, "ending")
        return builder.later(subject, builder.face, "ending", case=case)()

    def page(number: int) -> Drawing:
        if number == 0:
            return cover()
        group = groups[number - 1]
        span = {"first": group[0][1].number, "last": group[-1][1].number}
        faces = [ending(*each) for each in group]
        return builder.templates.draw("pages/endings.svg", endings=faces, **span)

    def leaf(front: int) -> Sides:
        return Sides(page(front), page(front + 1) if front < len(groups) else None)

    subject = Subject("the endings", "cases")
    fronts = range(0, len(groups) + 1, 2) if groups else ()
    leaves = [
        Piece(NAME, str(number), builder.later(subject, leaf, front))
        for number, front in enumerate(fronts, 1)
    ]
    return Printout(NAME, "paper", leaves, cut_from=None, extra=True)

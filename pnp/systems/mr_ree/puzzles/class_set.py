"""A class set: one story, set afresh for each pupil, and a key for the teacher."""

import random
from collections.abc import Sequence

from pnp.components.pieces import Printout
from pnp.components.puzzle_books.binding import class_files
from pnp.components.puzzle_books.seating import LONGEST_ROW, seated
from pnp.drawing.scene import DrawingError
from pnp.systems.mr_ree.inquiries.contents import contents
from pnp.systems.mr_ree.inquiries.generate import lack_for, stock_of
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.links import Cast, Kind
from pnp.systems.mr_ree.inquiries.model import KEYS, Inquiry
from pnp.systems.mr_ree.inquiries.setter import RECIPES, set_puzzle
from pnp.systems.mr_ree.model import Game
from pnp.systems.mr_ree.puzzles.blocks import Blocks
from pnp.systems.mr_ree.puzzles.book import how_to
from pnp.systems.mr_ree.puzzles.page import InquiryPages
from pnp.systems.mr_ree.puzzles.teachers_key import key_page
from pnp.systems.picking import one_story

_TRIES = 40  # for an arrangement that nobody near has


def class_set(blocks: Blocks, cases: Sequence[Inquiry], pupils: int) -> list[Printout]:
    builder = blocks.builder
    case = one_story(cases, builder.settings.part, "inquiry")
    with builder.faults.about(blocks.subject(case)):
        findings, sheets = set_afresh(blocks.game, case, pupils), []
        for sheet, finding in enumerate(findings, 1):
            pages = InquiryPages(blocks, contents(blocks.game, blocks.words, finding), sheet=sheet)
            sheets.append(pages.pages())
        key, rules = key_page(blocks, findings), how_to(blocks, ["how", "marks"])
        return class_files(builder, blocks.book, sheets, [key], {"how-to": rules})


def set_afresh(game: Game, case: Inquiry, pupils: int) -> list[Finding]:
    """In seating order. They are the same each time, and a larger class only adds to them."""
    grade = Finding(case).difficulty or ""
    cast = _cast(game, case, grade)
    lists = {key: list(cast.get(kind, ())) for kind, key in KEYS.items()}
    chance = random.Random(f"{case.number} {grade} {lists}")
    made: list[Finding] = []

    def deal(murderer: str) -> Finding | None:
        near = [each.arrangement for each in made[-LONGEST_ROW:]]
        for _ in range(_TRIES):
            if (puzzle := set_puzzle(cast, murderer, grade, chance)) is None:
                break
            finding = Finding(case.model_copy(update={**lists, **puzzle._asdict(), "ending": None}))
            if finding.arrangement not in near:
                made.append(finding)
                return finding
        raise DrawingError(f"too few {grade} sheets turned up; name another inquiry with --cases")

    people = cast[Kind.SUSPECT]
    return [finding for _, finding in seated(pupils, chance.sample(people, len(people)), deal)]


def _cast(game: Game, case: Inquiry, grade: str) -> Cast:
    """The inquiry's own, cut or filled to the size that new ones of its grade have."""
    stock, recipe = stock_of(game), RECIPES[grade]
    if lack := lack_for(stock, grade):
        raise DrawingError(f"new {lack}; for a class set, name an easier inquiry with --cases")
    cast = {}
    for kind in KEYS:
        ids = dict.fromkeys([*case.cast.get(kind, ()), *stock[kind]])
        if kind == Kind.SUSPECT:
            ids.pop(case.victim, None)
        if kind != Kind.REFRESHMENT or recipe.refreshments:
            cast[kind] = list(ids)[: recipe.suspects]
    return cast

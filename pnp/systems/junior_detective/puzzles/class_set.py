"""A class set: one story, freshly dealt for each pupil, and a key for the teacher."""

import random
from collections.abc import Sequence
from itertools import cycle

from pnp.chance import shuffled
from pnp.components.faults import Subject
from pnp.components.pieces import Printout
from pnp.components.puzzle_books.binding import class_files
from pnp.components.puzzle_books.seating import safe_rows, seated
from pnp.drawing.scene import DrawingError
from pnp.systems.junior_detective.cases.dealing.dealer import Dealer, Pins
from pnp.systems.junior_detective.cases.dealing.shortfalls import refuse_too_large
from pnp.systems.junior_detective.cases.deduction import Finding
from pnp.systems.junior_detective.cases.difficulty import grades_near
from pnp.systems.junior_detective.model import Answer, Case
from pnp.systems.junior_detective.pieces.names import names_a_suspect
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.how_to import how_to
from pnp.systems.junior_detective.puzzles.layout.page import Pages
from pnp.systems.junior_detective.puzzles.puzzle import puzzle_of
from pnp.systems.junior_detective.puzzles.teachers_key import key_pages, row_of
from pnp.systems.picking import one_story

_FEWEST_CULPRITS = 4  # with fewer, another grade is tried


def class_set(blocks: Blocks, cases: Sequence[Case], pupils: int) -> list[Printout]:
    game, builder = blocks.game, blocks.builder
    case = one_story(cases, builder.settings.part)
    index = game.cases.index(case)
    refuse_too_large(game, builder.source)
    with builder.faults.about(Subject(f"the class set of case {case.number}", "cases", index)):
        findings, pages = _dealt(blocks, case, pupils), Pages(blocks)
        found = [puzzle_of(each)._replace(sheet=sheet) for sheet, each in enumerate(findings, 1)]
        laid = list(map(pages.lay_out, found))
        puzzles = [each.puzzle for each in laid]
        safe = safe_rows([each.suspects[0] for each in findings])
        has_ending = bool(case.ending) and not names_a_suspect(game, case)
        lesson = blocks.draw("lesson", twist=puzzles[0].testimony.twist, has_ending=has_ending)
        key = key_pages(blocks, case, [row_of(blocks, each) for each in puzzles], safe, lesson)
        extras = {"how-to": how_to(blocks, puzzles)}
        if has_ending:
            extras["ending"] = [blocks.draw("read-aloud", case=case)]
        return class_files(builder, blocks.book, [each.pages for each in laid], key, extras)


def _dealt(blocks: Blocks, case: Case, pupils: int) -> list[Finding]:
    """Of the case's own grade, unless too few suspects can be the culprit at that grade."""
    own = blocks.judge.judge(case).difficulty
    assert own
    wanted = min(pupils, _FEWEST_CULPRITS)
    best: list[Finding] = []
    for grade in grades_near(own):
        best = max(best, _at_grade(blocks, case, grade, pupils), key=_culprits)
        if _culprits(best) >= wanted:
            break
    if _culprits(best) < 2:
        raise DrawingError(
            "the game's cards hold no fair clues for two different culprits; name another case "
            "with --cases, or give the witnesses more cards"
        )
    if best[0].difficulty != own:
        blocks.builder.faults.warn(
            f"the class set is {best[0].difficulty}, since the cards hold too few {own} cases"
        )
    return best


def _culprits(findings: Sequence[Finding]) -> int:
    return len({each.suspects[0] for each in findings})


def _at_grade(blocks: Blocks, case: Case, grade: str, pupils: int) -> list[Finding]:
    game, judge = blocks.game, blocks.judge
    chance = random.Random(f"{game.edition} {case.number} {sorted(case.cards)}")
    dealer = Dealer(judge, [judge.testimony(case)], chance)  # the book's own answer stays secret
    pins = Pins(grade, twist=case.twist, evidence=tuple(case.evidence))

    helpers = cycle(shuffled(game.suspects, chance))

    def deal(culprit: int) -> Finding | None:
        wanted = pins._replace(culprit=culprit)
        # Left to itself, the dealer would name one accomplice far more often than the rest.
        helper = next(n for n in helpers if n != culprit) if case.saw_accomplice else None
        hand = helper is not None and dealer.deal(wanted._replace(accomplice=helper))
        if not (hand := hand or dealer.deal(wanted)):
            return None
        play = {"cards": hand.cards, "saw_accomplice": list(hand.twist.saw_accomplice)}
        return judge.judge(case.model_copy(update={**play, "answer": Answer()}))

    culprits = sorted(judge.elimination.fitting(case.evidence))
    order = shuffled(culprits, chance)
    return [finding for _, finding in seated(pupils, order, deal)]

"""A book of inquiries: a cover, the how-to, the inquiries, and then the hints and answers."""

from collections.abc import Iterator, Sequence
from itertools import count

from pnp.components.faults import Subject
from pnp.components.flowing.stacking import GAP, height_of, in_columns, spread, stacked
from pnp.components.pieces import Printout
from pnp.components.puzzle_books.binding import ANSWERS, PUZZLE, Part, bound, each_page
from pnp.components.puzzle_books.hiding import Entry, column_width, hidden_pages, shuffled_keys
from pnp.drawing.scene import Drawing
from pnp.systems.mr_ree.inquiries.contents import contents
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.inquiries.working import Working, outcome
from pnp.systems.mr_ree.puzzles.blocks import Blocks, zoned
from pnp.systems.mr_ree.puzzles.page import InquiryPages, Keys

ANSWER_POINTS = 9.5
_HINTS = 3
_LEAST_CAST = 40  # mm


def keys_of(cases: Sequence[Inquiry]) -> dict[int, Keys]:
    """An inquiry's hints lie apart, so that reading one does not show the next.

    No number means two things, or a reader of inquiry 1 might look up answer 1.
    """
    numbers, size = [case.number for case in cases], len(cases)
    hints_from = _free_run(numbers, 0, _HINTS * size)
    answers_from = _free_run(numbers, hints_from + _HINTS * size, size)
    hints, answers = shuffled_keys(numbers, "hints"), shuffled_keys(numbers, "answers")
    return {
        number: Keys(
            [hints_from + hints[number] + n * size for n in range(_HINTS)],
            answers_from + answers[number],
        )
        for number in numbers
    }


def _free_run(taken: Sequence[int], above: int, length: int) -> int:
    """The next round hundred after which so many numbers are not taken."""
    hundreds = count(above // 100 * 100 + 100, 100)
    return next(n for n in hundreds if not any(n < each <= n + length for each in taken))


def puzzle_book(blocks: Blocks, cases: Sequence[Inquiry]) -> Printout:
    book, faults, keys = blocks.book, blocks.builder.faults, keys_of(cases)
    puzzles, hints, answers = [], list[Entry](), []
    for case in cases:
        with faults.about(blocks.subject(case)):
            finding, own = Finding(case), keys[case.number]
            pages = InquiryPages(blocks, contents(blocks.game, blocks.words, finding), own)
            puzzles.append(Part(PUZZLE, str(case.number), pages.pages()))
            working = Working(blocks.game, blocks.words, finding)
            hints += _hints(blocks, own, working)
            answers.append(Entry(own.answer, list(_answer(blocks, own, finding, working))))
    with faults.about(Subject("the book", "title")):
        back = [
            *hidden_pages(book, "puzzles/hints", hints),
            *hidden_pages(book, "puzzles/answers", answers),
        ]
        parts = [
            Part("cover", "1", [blocks.draw("cover", count=len(cases))], has_folio=False),
            Part("how-to", "1", how_to(blocks, ["how", "marks", "back"])),
            *puzzles,
            *each_page(ANSWERS, back),
        ]
        return bound(blocks.builder, book, "puzzles", parts)


def how_to(blocks: Blocks, sections: Sequence[str]) -> list[Drawing]:
    """The suspects stand in what room is left."""
    head = blocks.draw("title", name="how-to")
    top = head.zones["body"].y
    room = blocks.floor - top
    pages = in_columns([blocks.draw("how-to", section=each) for each in sections], room, 2 * GAP)
    if (spare := room - height_of(pages[-1], 2 * GAP) - 2 * GAP) >= _LEAST_CAST:
        pages[-1].append(blocks.draw("cast", room=spare))
    return [blocks.framed(head, spread(page, room, 4 * GAP), top) for page in pages]


def _hints(blocks: Blocks, keys: Keys, working: Working) -> Iterator[Entry]:
    width = column_width(blocks.page)
    for key, hint in zip(keys.hints, working.hints(), strict=True):
        yield Entry(key, [blocks.draw("hint", key=key, hint=hint, width=width)])


def _answer(blocks: Blocks, keys: Keys, finding: Finding, working: Working) -> Iterator[Drawing]:
    """No picture, title or bold name, so that nothing here catches the eye.

    The verdict lies between two paragraphs: not at the top of a column, nor by the next heading.
    """
    width, key = column_width(blocks.page), keys.answer
    everyone, verdict, ending = outcome(blocks.game, blocks.words, finding)
    first, *later = (
        blocks.item(f"{number}.", step, width, ANSWER_POINTS)
        for number, step in enumerate(working.paragraphs, 1)
    )
    yield stacked([zoned(f"answer-{key}", blocks.draw("answer", key=key, width=width)), first], 1)
    end = [zoned(f"verdict-{key}", blocks.item("", verdict, width, ANSWER_POINTS))]
    if ending:
        end.append(blocks.book.text(ending, width, ANSWER_POINTS, "italic"))
    places = zoned(f"everyone-{key}", blocks.item("", everyone, width, ANSWER_POINTS))
    last = [*later[-1:], stacked(end, 1), places]
    yield from later[:-1]
    yield from [stacked(last)] if height_of(last) <= blocks.page.room / 2 else last

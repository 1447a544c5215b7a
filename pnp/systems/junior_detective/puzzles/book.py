"""The book: a cover, how to solve a case, the puzzles, and then hints, answers and endings."""

from collections.abc import Iterator, Sequence

from pnp.components.faults import Subject
from pnp.components.flowing.stacking import GAP, composed
from pnp.components.pieces import Printout
from pnp.components.puzzle_books import binding
from pnp.components.puzzle_books.binding import PUZZLE, Part, bound, each_page
from pnp.components.puzzle_books.hiding import Entry, hidden_pages
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.model import Case
from pnp.systems.junior_detective.puzzles.back import SECTIONS, drawn_entries, with_zones
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.how_to import how_to
from pnp.systems.junior_detective.puzzles.layout.page import Pages
from pnp.systems.junior_detective.puzzles.puzzle import keys_of, puzzle_of

_LEAST_TAILPIECE = 45


def puzzle_book(blocks: Blocks, cases: Sequence[Case]) -> Printout:
    game, builder = blocks.game, blocks.builder
    keys, pages = keys_of(game, cases), Pages(blocks)
    places = {case.number: index for index, case in enumerate(game.cases)}
    puzzles, parts = [], []
    entries: dict[str, list[Entry]] = {section: [] for section in SECTIONS}
    for case in cases:
        with builder.faults.about(Subject(f"puzzle {case.number}", "cases", places[case.number])):
            found = puzzle_of(blocks.judge.judge(case))
            puzzle, drawn = pages.lay_out(found._replace(keys=keys[case.number]))
            for section, entry in drawn_entries(blocks, puzzle):
                entries[section].append(with_zones(section, entry))
        puzzles.append(puzzle)
        parts.append(Part(PUZZLE, str(case.number), drawn))
    with builder.faults.about(Subject("the puzzle book", "cases")):
        cover = blocks.draw("cover", count=len(puzzles))
        front = [
            Part("cover", "1", [cover], has_folio=False),
            Part("how-to", "1", how_to(blocks, puzzles)),
        ]
        back = (
            page for section in SECTIONS for page in _section(blocks, section, entries[section])
        )
        whole = [*front, *parts, *each_page(binding.ANSWERS, back)]
        return bound(builder, blocks.book, "puzzles", whole)


def _section(blocks: Blocks, section: str, entries: list[Entry]) -> Iterator[Drawing]:
    """A picture fills what the last page has to spare."""
    width, room = blocks.page.width, blocks.page.room
    for page in hidden_pages(blocks.book, f"puzzles/back-{section}", entries):
        spare = room - page.height - 2 * GAP
        if spare >= _LEAST_TAILPIECE and _has_last(page, entries):
            picture = blocks.draw("tailpiece", section=section, room=spare)
            page = composed(width, room, [(page, (0, 0)), (picture, (0, room - picture.height))])
        yield page


def _has_last(page: Drawing, entries: list[Entry]) -> bool:
    return any(zone in page.zones for zone in max(entries, key=lambda e: e.key).blocks[-1].zones)

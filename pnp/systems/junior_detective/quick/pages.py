"""Gathers the quick kit's twelve pages into one file."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.effort import PACE, Effort, total
from pnp.components.faults import Subject
from pnp.components.pieces import Kit, Piece, Printout, SharedPage, Sides
from pnp.drawing.scene import Drawing
from pnp.output.imposition.paste_up import blocks
from pnp.systems.junior_detective.cases.deduction import Finding
from pnp.systems.junior_detective.cases.difficulty import nearest_usual
from pnp.systems.junior_detective.cases.twists import NO_TWIST
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.twist_panel import twist_panel
from pnp.systems.junior_detective.quick.choosing import chosen_cases, require_room
from pnp.systems.junior_detective.quick.clue_book import NUMBER_WIDTH, clue_book
from pnp.systems.junior_detective.quick.cutouts import CUT_OUT, cutouts, scissor_work
from pnp.systems.junior_detective.quick.lineups import notes_lineup, suspect_sheet
from pnp.systems.junior_detective.quick.sleuth_table import sleuth_table
from pnp.systems.junior_detective.quick.small_town import board_picture, half, small_board

FILE = "quick-kit"
PLAYERS = 4
_SHARED_PAGES = SharedPage(CUT_OUT, is_cut=True), SharedPage(("case-file",))


def _printout(pieces: Sequence[Piece]) -> Printout:
    return Printout(FILE, "paper", pieces, cut_from=None, shared_pages=_SHARED_PAGES)


class _Pages:
    def __init__(self, game: Game, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder
        self._findings = findings = chosen_cases(game, builder.settings.part)
        subject = Subject("the board", "board")
        self._plan = builder.later(subject, small_board, game, builder.source)
        self._town = builder.later(subject, lambda: board_picture(game, builder, self._plan()))
        subject = Subject("the Clue Book", "cases")
        self._book = builder.later(subject, clue_book, game, builder, findings)
        self._to_make = [*self._board(), *cutouts(game, builder, findings, self._book)]

    def pieces(self) -> Iterator[Piece]:
        yield self._piece("rulebook", 1, self._start, "title")
        yield self._piece("rulebook", 2, self._play, "title")
        yield from self._to_make
        yield self._piece("clue-book", 1, self._clue_book, "cases")
        yield from map(self._case_file, self._findings)
        yield self._piece("suspect-board", 1, self._suspects, "suspects")
        notes = self._piece("notepad", 1, self._notes, "suspects")
        yield from (replace(notes, id=str(player + 1)) for player in range(PLAYERS))

    def _piece(
        self, component: str, id: int, draw: Callable[[], Drawing], *path: str | int
    ) -> Piece:
        subject = Subject(f"{component.replace('-', ' ')} {id}", *path)
        return Piece(component, str(id), self._builder.later(subject, lambda: Sides(draw())))

    def _draw(self, name: str, **values: Any) -> Drawing:
        return self._builder.templates.draw(f"quick/{name}.svg", **values)

    def _board(self) -> list[Piece]:
        return [
            self._piece("board", 1, lambda: half(self._builder, self._town(), True), "board"),
            self._piece("board", 2, lambda: half(self._builder, self._town(), False), "board"),
        ]

    def _effort(self) -> Effort:
        """Of the pages as they are laid out. A slit in a whole page is a cut too."""
        pages = blocks(_printout(self._to_make))
        cut = [[box for _, box in page.boxes] for page in pages if page.is_cut]
        slits = sum("slit" in piece.front.zones for piece in self._to_make)
        return total([*map(scissor_work, cut), Effort(cuts=slits)])

    def _start(self) -> Drawing:
        return self._draw(
            "start",
            effort=self._effort(),
            pace=PACE,
            town=self._town(),
            cases=[finding.case for finding in self._findings],
            twists=[finding.testimony.twist for finding in self._findings],
        )

    def _play(self) -> Drawing:
        table = sleuth_table(self._game.sleuth_cards)
        shown = {card.effect: card for card in reversed(self._game.sleuth_cards)}
        effects = dict.fromkeys(run.effect for row in table for run in row)
        cards = {each: shown[each] for each in effects}
        return self._draw("play", table=table, cards=cards, has_bridges=self._plan().lake)

    def _clue_book(self) -> Drawing:
        return self._draw("clue-book", rows=self._book().rows, number_width=NUMBER_WIDTH)

    def _case_file(self, finding: Finding) -> Piece:
        game, case, twist = self._game, finding.case, finding.testimony.twist

        def draw() -> Drawing:
            assert finding.difficulty
            return self._draw(
                "case-file",
                case=case,
                twist=twist_panel(game, self._builder, twist) if twist != NO_TWIST else None,
                difficulty=finding.difficulty,
                grade=nearest_usual(finding.difficulty),
            )

        return self._piece("case-file", case.number, draw, "cases", game.cases.index(case))

    def _suspects(self) -> Drawing:
        return suspect_sheet(self._game, self._builder)

    def _notes(self) -> Drawing:
        cases = [finding.case for finding in self._findings]
        grades = [finding.difficulty for finding in self._findings]
        lineup = notes_lineup(self._game, self._builder)
        return self._draw("notes", cases=cases, grades=grades, **lineup)


def kit(game: Game, builder: KitBuilder) -> Kit:
    builder.require("board", "palette", "words", "sleuth-cards", "cases")
    require_room(game)
    return builder.bare_kit([_printout(list(_Pages(game, builder).pieces()))])

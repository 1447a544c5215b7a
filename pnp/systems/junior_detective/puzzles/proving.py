"""Proves a puzzle book: solves each puzzle from its pixels, and compares the printed answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pnp.components.builder import KitBuilder
from pnp.components.puzzle_books.binding import ANSWERS, CONTINUED, PUZZLE
from pnp.components.puzzle_books.seating import safe_rows
from pnp.drawing.scene import Drawing
from pnp.errors import Problem, refusal
from pnp.language.english import counted
from pnp.proofing.paper import Unreadable
from pnp.proofing.printed_pages import Pages, format_of, pages_of
from pnp.proofing.record import Face
from pnp.proofing.virtual_table import ProofRun, Scene
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.puzzles.back import drawn_entries, entry_zone
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.puzzle import Puzzle, keys_of, puzzle_of
from pnp.systems.junior_detective.puzzles.reading import (
    read_hiding,
    read_testimony,
    require_suspects,
)
from pnp.systems.junior_detective.puzzles.teachers_key import drawn_row, row_of, row_zone
from pnp.systems.junior_detective.puzzles.working import work_out
from pnp.systems.report import Report

T = TypeVar("T")
_MOST_SHOWN = 60  # on the virtual table


def proof(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    record = run.kit.record
    cases = sorted(
        (c for c in game.cases if record.part.has_case(c.number)), key=lambda c: c.number
    )
    if not (faces := run.kit.fronts(PUZZLE)):
        raise refusal(run.kit.folder, "kit.json lists no puzzle; build the kit again")
    if not cases or record.pack != bool(builder.source.pack):
        message = f"these are not the puzzles of {builder.source.name}; name their file with --game"
        raise refusal(run.kit.folder, message)
    prover = _Prover(Blocks(game, builder, format_of(run.kit, faces[0])), run)
    pupils = record.form.class_set
    return prover.class_set(cases[0], pupils) if pupils else prover.book(cases)


def _in_one_order(testimony: Testimony) -> Testimony:
    twist = testimony.twist
    return Testimony(
        testimony.said,
        testimony.liars,
        twist._replace(saw_accomplice=tuple(sorted(twist.saw_accomplice))),
    )


class _Prover:
    def __init__(self, blocks: Blocks, run: ProofRun) -> None:
        self._blocks, self._run, self._kit = blocks, run, run.kit
        self._faces = {face.id: face for face in run.kit.fronts(PUZZLE)}
        self._report = Report()
        run.table.remarks.append("Each puzzle is shown as it is printed. Solve it on paper.")

    def book(self, cases: Sequence[Case]) -> Report:
        blocks, keys = self._blocks, keys_of(self._blocks.game, cases)
        expected: dict[str, tuple[int, Drawing]] = {}
        solved = set()
        for case, face in self._listed({case.number: case for case in cases}):
            with self._noting(face):
                own = puzzle_of(blocks.judge.judge(case))._replace(keys=keys[case.number])
                puzzle, pages = self._solved(face, own)
                if _in_one_order(puzzle.testimony) != _in_one_order(own.testimony):
                    raise Unreadable("its clues are not those of its case")
                if puzzle.hiding not in (None, own.hiding):
                    raise Unreadable("its maze leads to the wrong hiding place")
                if not pages.shows("look-up", blocks.look_up(keys[case.number])):
                    raise Unreadable("it points to the wrong hint or answer")
                for section, (key, parts) in drawn_entries(blocks, puzzle):
                    expected |= {
                        entry_zone(section, key, n): (case.number, part)
                        for n, part in enumerate(parts)
                    }
                solved.add(case.number)
        back = self._answer_pages(is_upside_down=True)
        for zone in sorted(expected, key=lambda zone: back.face(zone).page if zone in back else 0):
            number, part = expected[zone]
            if not self._is_printed(back, zone, part, f"the entry for puzzle {number}"):
                solved.discard(number)
        self._report.summary = (
            f"{len(solved)} of {counted(len(cases), 'puzzle')} solved from the printed pages, "
            "and found again in the hints and answers."
        )
        return self._report

    def class_set(self, case: Case, pupils: int) -> Report:
        blocks, key = self._blocks, self._answer_pages(is_upside_down=False)
        own, culprits = puzzle_of(blocks.judge.judge(case)), {}
        for sheet, face in self._listed({sheet: sheet for sheet in range(1, pupils + 1)}):
            with self._noting(face):
                puzzle, pages = self._solved(face, own._replace(sheet=sheet))
                if not pages.shows("pupil", blocks.draw("pupil", sheet=sheet)):
                    raise Unreadable("it has the wrong sheet number")
                row, zone = row_of(blocks, puzzle), row_zone(sheet)
                width = key.box(zone).width if zone in key else blocks.page.width
                if self._is_printed(
                    key, zone, drawn_row(blocks, row, width), f"the row for sheet {sheet}"
                ):
                    culprits[sheet] = row.culprit
        self._report.summary = (
            f"{len(culprits)} of {counted(pupils, 'sheet')} solved from the printed pages, "
            "and found again in the key."
        )
        if len(culprits) == pupils:
            self._report_neighbours(list(culprits.values()))
        return self._report

    def _report_neighbours(self, culprits: Sequence[int]) -> None:
        safe = safe_rows(culprits)
        if 1 not in safe:
            message = "two sheets that follow each other have the same culprit"
            self._report.faults.append(Problem(self._kit.folder, message))
        apart = ", ".join(str(each) for each in safe if each < len(culprits))
        self._report.lines.append(
            f"{counted(len(set(culprits)), 'culprit')}; sheets differ when they are {apart} apart."
        )

    def _listed(self, wanted: dict[int, T]) -> Iterator[tuple[T, Face]]:
        for done, (number, each) in enumerate(wanted.items()):
            if done % max(10, len(wanted) // 10) == 0:
                self._run.progress(f"solving puzzle {done + 1:,} of {len(wanted):,}")
            if face := self._faces.get(str(number)):
                yield each, face
            else:
                self._report.faults.append(Problem(self._kit.folder, f"puzzle {number} is missing"))

    @contextmanager
    def _noting(self, face: Face) -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            self._report.faults.append(self._kit.problem(face, str(error)))

    def _answer_pages(self, is_upside_down: bool) -> Pages:
        faces = [*self._kit.fronts(ANSWERS), *self._kit.fronts(ANSWERS + CONTINUED)]
        return Pages(self._kit, faces, is_upside_down)

    def _is_printed(self, pages: Pages, zone: str, drawing: Drawing, what: str) -> bool:
        if zone not in pages:
            self._report.faults.append(
                Problem(self._kit.folder, f"{what} is missing from the answers")
            )
            return False
        with self._noting(pages.face(zone)):
            if not pages.shows(zone, drawing):
                raise Unreadable(f"{what} does not agree with the puzzle")
            return True
        return False

    def _solved(self, face: Face, own: Puzzle) -> tuple[Puzzle, Pages]:
        """The puzzle as it is read, if that has one answer."""
        blocks, pages = self._blocks, Pages(self._kit, list(pages_of(self._kit, face)))
        scene = self._shown(pages, own)
        require_suspects(blocks, pages)
        testimony = read_testimony(blocks, pages, own.case)
        left = blocks.judge.elimination.left(testimony.twist, testimony.corrected())
        if not left.is_solved:
            raise Unreadable(f"its clues leave {'several suspects' if left.culprits else 'nobody'}")
        puzzle = own._replace(testimony=testimony, hiding=read_hiding(blocks, pages))
        scene.answer = self._in_words(puzzle)
        return puzzle, pages

    def _shown(self, pages: Pages, puzzle: Puzzle) -> Scene:
        table, case = self._run.table, puzzle.case
        name = f"Sheet {puzzle.sheet}" if puzzle.sheet else f"Case {case.number}: {case.title}"
        scene = Scene(name, [])
        if len(table.scenes) < _MOST_SHOWN:
            scene.items += pages.items(table)
            table.scenes.append(scene)
        return scene

    def _in_words(self, puzzle: Puzzle) -> str:
        game = self._blocks.game
        _, culprit, accomplice, _ = work_out(self._blocks.judge.elimination, puzzle.testimony)
        helped = "" if accomplice is None else f", helped by {game.suspects[accomplice].name}"
        hidden = (
            f", hiding in the {game.hiding_places[puzzle.hiding].name}" if puzzle.hiding else ""
        )
        return f"It was {game.suspects[culprit].name}{helped}{hidden}."

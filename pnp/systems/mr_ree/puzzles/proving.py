"""`pnp proof` for a book of inquiries: solves each as it is printed, and looks up its answer."""

from collections.abc import Sequence

from pnp.components.builder import KitBuilder
from pnp.components.puzzle_books.binding import ANSWERS, PUZZLE
from pnp.components.puzzle_books.hiding import column_width
from pnp.errors import Problem
from pnp.proofing.paper import PaperKit, Unreadable
from pnp.proofing.printed_pages import Pages, format_of, pages_of
from pnp.proofing.virtual_table import ProofRun, Scene, VirtualTable
from pnp.systems.mr_ree.inquiries.judge import Finding
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.inquiries.pages import chosen
from pnp.systems.mr_ree.inquiries.working import outcome
from pnp.systems.mr_ree.model import Game
from pnp.systems.mr_ree.puzzles.blocks import Blocks
from pnp.systems.mr_ree.puzzles.book import ANSWER_POINTS, keys_of
from pnp.systems.mr_ree.puzzles.class_set import set_afresh
from pnp.systems.mr_ree.puzzles.reading import Reader
from pnp.systems.mr_ree.puzzles.teachers_key import STYLES, legend, row
from pnp.systems.report import Report

_MOST_ON_THE_TABLE = 60


class _Back:
    """The answers at the back of a book."""

    def __init__(self, blocks: Blocks, kit: PaperKit, cases: Sequence[Inquiry]) -> None:
        self._blocks, self._keys = blocks, keys_of(cases)
        self._back = Pages(kit, kit.fronts(ANSWERS), is_upside_down=True)

    def compare(self, number: int, pages: Pages, finding: Finding) -> None:
        blocks, keys, width = self._blocks, self._keys[number], column_width(self._blocks.page)
        key, solved = keys.answer, outcome(blocks.game, blocks.words, finding)
        if not pages.shows("keys", blocks.draw("keys", keys=keys, width=pages.box("keys").width)):
            raise Unreadable("the numbers of its hints and answer cannot be made out")
        for zone, look in (
            ("answer", blocks.draw("answer", key=key, width=width)),
            ("everyone", blocks.item("", solved.everyone, width, ANSWER_POINTS)),
            ("verdict", blocks.item("", solved.verdict, width, ANSWER_POINTS)),
        ):
            if not self._back.shows(f"{zone}-{key}", look):
                page = self._back.face(f"{zone}-{key}").page
                raise Unreadable(f"answer {key}, on page {page}, is not what its clues give")


class _Key:
    """The teacher's key to a class set."""

    def __init__(self, blocks: Blocks, kit: PaperKit) -> None:
        self._blocks, self._key = blocks, Pages(kit, kit.fronts(ANSWERS))

    def compare(self, number: int, pages: Pages, finding: Finding) -> None:
        blocks, key, zone = self._blocks, self._key, f"sheet-{number}"
        if not pages.shows("sheet", blocks.draw("sheet", sheet=number)):
            raise Unreadable("its number cannot be made out")
        for tells, size, _ in STYLES:
            if key.shows(zone, row(blocks, number, finding, tells, size, key.box(zone).width)):
                letters = legend(blocks, finding, tells)
                if letters is None or key.shows("legend", letters):
                    return
        raise Unreadable("the key does not have what its clues give")


def proof(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    kit, report, pupils = run.kit, Report(), run.kit.record.form.class_set
    faces, cases = {face.id: face for face in kit.fronts(PUZZLE)}, chosen(game, kit.record.part)
    if not (faces and cases):
        lack = "kit.json lists no puzzle; build it again" if cases else "name the right --game"
        return Report(summary="No inquiry was read.", faults=[Problem(kit.folder, lack)])
    blocks = Blocks(game, builder, format_of(kit, next(iter(faces.values()))))
    if pupils:
        run.progress("setting the sheets again")
        wanted = dict(enumerate((each.case for each in set_afresh(game, cases[0], pupils)), 1))
    else:
        wanted = {case.number: case for case in cases}
    answers = _Key(blocks, kit) if pupils else _Back(blocks, kit, cases)
    name, solved = "sheet" if pupils else "inquiry", 0
    for number, like in wanted.items():
        run.progress(f"reading {name} {number}")
        if (face := faces.pop(str(number), None)) is None:
            report.faults.append(Problem(kit.folder, f"{name} {number} is missing"))
            continue
        try:
            pages = Pages(kit, list(pages_of(kit, face)))
            finding = Finding(Reader(blocks, pages, like).inquiry())
            if finding.verdict != "solvable":
                raise Unreadable(f"as printed, it is {finding.verdict}")
            answers.compare(number, pages, finding)
            _lay_on(run.table, f"{name.title()} {number}: {like.title}", pages, blocks, finding)
        except Unreadable as flaw:
            report.faults.append(kit.problem(face, str(flaw)))
            continue
        solved += 1
        report.lines.append(
            f"{number:>6}  solved  {finding.difficulty:<8}  {len(finding.clues)} clues read"
        )
    report.faults += [kit.problem(face, "the game has no such inquiry") for face in faces.values()]
    things, where = ("sheets", "on the key") if pupils else ("inquiries", "at the back")
    report.summary = (
        f"{solved} of {len(wanted)} {things} solved from the paper, with the answers {where}."
    )
    if solved > _MOST_ON_THE_TABLE:
        run.table.remarks.append(f"The first {_MOST_ON_THE_TABLE} are on this table.")
    return report


def _lay_on(table: VirtualTable, name: str, pages: Pages, blocks: Blocks, found: Finding) -> None:
    if len(table.scenes) < _MOST_ON_THE_TABLE:
        everyone, verdict, _ = outcome(blocks.game, blocks.words, found)
        table.scenes.append(Scene(name, pages.items(table), f"{verdict} {everyone}", large=True))

"""`pnp proof` for Junior Detective: solves every printed case from the printed cards."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.components.builder import KitBuilder
from pnp.errors import Problem
from pnp.proofing.paper import PaperKit, Side, Unreadable
from pnp.proofing.recognition import ink
from pnp.proofing.virtual_table import Item, ProofRun, Scene, VirtualTable
from pnp.systems.junior_detective.board.model import WISE
from pnp.systems.junior_detective.cases.deduction import Judge, twist_of
from pnp.systems.junior_detective.cases.twists import Left, Twist
from pnp.systems.junior_detective.clues import Clue
from pnp.systems.junior_detective.model import Case, Game
from pnp.systems.junior_detective.proof.clue_reading import ClueReader
from pnp.systems.junior_detective.proof.icons import icon_doubts
from pnp.systems.junior_detective.proof.notepad import possible_notes, prepare_for, suspect_board
from pnp.systems.junior_detective.proof.solution_reading import SolveCardReader
from pnp.systems.junior_detective.proof.solving import NO_ANSWER, answer_in_words, who_is_left
from pnp.systems.junior_detective.proof.twist_reading import TwistReader
from pnp.systems.report import Report

CASES_ON_THE_TABLE = 100  # more would make the page too heavy to open


def proof(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    kit, box, table, progress = run.kit, run.box, run.table, run.progress
    progress("reading the clue cards")
    cards = ClueReader(game, builder, box, table)
    report = Report(faults=list(cards.read_all()))
    report.lines.append(
        f"{len(cards.read)} of {len(cards.needed)} clue cards read right through their decoders."
    )
    report.lines += cards.hiding.lines()
    solve_card = _solve_card(game, builder, box, table, report)
    of_cases = run.pack_builder or builder
    assert isinstance(of_cases.game, Game)
    player = _Player(game, cards, TwistReader(of_cases.game, of_cases, kit), solve_card, table)

    progress("solving the cases")
    files = kit.fronts("case-file")
    table.board = suspect_board(game, box, table)
    if len(files) > CASES_ON_THE_TABLE:
        table.remarks.append(f"The first {CASES_ON_THE_TABLE} are on this table.")
    # A pack may be proved against its box alone, and then only the paper says what its cases are.
    is_own = kit.record.pack == bool(builder.source.pack)
    written = {
        str(case.number): case
        for case in of_cases.game.cases
        if is_own and kit.record.part.has_case(case.number)
    }
    solved, held_up = 0, []
    for face in files:
        try:
            if player.solves(kit.front(face), kit.behind(face), written.get(face.id)):
                solved += 1
            else:
                held_up.append(face.id)
        except Unreadable as flaw:
            report.faults.append(kit.problem(face, str(flaw)))
    if held_up:
        report.faults.append(Problem(kit.folder, f"so case {', '.join(held_up)} cannot be played"))
    if absent := sorted(written.keys() - {face.id for face in files}, key=int):
        report.faults.append(Problem(kit.folder, f"there is no case file {', '.join(absent)}"))
    if report.faults:  # a kit that reads right passes, whatever its icons
        report.faults[:0] = icon_doubts(game, builder)
    report.summary = f"{solved} of {len(files) + len(absent)} cases solved from the paper."
    return report


def _solve_card(
    game: Game, builder: KitBuilder, box: PaperKit, table: VirtualTable, report: Report
) -> SolveCardReader | None:
    faces = box.fronts("solve-card")
    if not faces:
        report.faults.append(Problem(box.folder, "there is no Solve card"))
        return None
    try:
        card = box.front(faces[0])
        reader = SolveCardReader(game, builder, card)
    except Unreadable as flaw:
        report.faults.append(box.problem(faces[0], str(flaw)))
        return None
    table.overlays["overlay"] = Item(
        "Solve card", card.face.size, [table.picture(card.pixels, holes=reader.holes)]
    )
    return reader


class _Player:
    def __init__(
        self,
        game: Game,
        cards: ClueReader,
        twists: TwistReader,
        solve_card: SolveCardReader | None,
        table: VirtualTable,
    ) -> None:
        self._game, self._cards, self._solve_card, self._table = game, cards, solve_card, table
        self._twists, self._elimination = twists, Judge(game).elimination

    def solves(self, front: Side, back: Side, written: Case | None) -> bool:
        """False if the case needs a piece that has already failed. Raises at a fault of its own."""
        numbers = self._cards.numbers.read_row(ink(front.zone("cards")), "a card number")
        scene = self._lay_out(front, back, numbers)
        if written and sorted(numbers) != sorted(written.cards):
            raise Unreadable("it lists other cards than the game gives it")
        twist = self._twists.read(front, back, numbers)
        if written and twist != twist_of(written):
            raise Unreadable("it states another twist than the game gives it")
        prepare_for(twist, scene)
        if self._solve_card is None or not self._cards.read.keys() >= set(numbers):
            return False
        left, hiding = self._deduce([self._cards.read[number] for number in numbers], twist)
        self._solve_card.shows(back, left, hiding)
        scene.answer = answer_in_words(self._game, left.culprits, left.accomplices, hiding)
        return True

    def _lay_out(self, front: Side, back: Side, numbers: Sequence[int]) -> Scene:
        table, name = self._table, front.face.id
        scene = Scene(f"Case {name}", [], NO_ANSWER)
        if len(table.scenes) < CASES_ON_THE_TABLE:
            sides = table.picture(front.pixels), table.picture(back.pixels)
            scene.items.append(
                Item(f"Case file {name}", front.face.size, sides, "overlay", back.box("solution"))
            )
            for number in numbers:
                if card := self._cards.items.get(number):
                    notes = possible_notes(self._game, self._game.holders[number])
                    scene.items.append(replace(card, notes=notes))
            scene.items += self._cards.letters
            table.scenes.append(scene)
        return scene

    def _deduce(self, clues: Sequence[Clue], twist: Twist) -> tuple[Left, str]:
        is_open = (who for who in self._game.people if who != WISE or not twist.library_closed)
        if sorted(clue.who for clue in clues) != sorted(is_open):
            raise Unreadable("it does not list one card for each location")
        hiding = next(clue.meaning for clue in clues if isinstance(clue.meaning, str))
        left = who_is_left(self._elimination, twist, {clue.who: clue.meaning for clue in clues})
        if not left.is_solved:
            raise Unreadable("its cards do not single out one suspect")
        return left, hiding

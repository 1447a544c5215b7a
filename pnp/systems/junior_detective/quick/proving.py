"""`pnp proof` for a quick kit: solves each case from its cards and the Clue Book."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import numpy as np
from PIL import Image

from pnp.components.builder import KitBuilder
from pnp.errors import Problem
from pnp.proofing.optics import View, unaided
from pnp.proofing.paper import Pixels, Side, Unreadable
from pnp.proofing.virtual_table import Item, ProofRun, Scene
from pnp.systems.junior_detective.board.model import SPY
from pnp.systems.junior_detective.cases.deduction import Finding, Judge
from pnp.systems.junior_detective.cases.twists import NO_TWIST
from pnp.systems.junior_detective.clues import clues
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.twist_panel import twist_panel
from pnp.systems.junior_detective.proof.solving import NO_ANSWER, answer_in_words, who_is_left
from pnp.systems.junior_detective.quick.choosing import chosen_cases
from pnp.systems.junior_detective.quick.clue_book import ACCOMPLICE, CLUE, CULPRIT, HIDING, Saying
from pnp.systems.junior_detective.quick.cutouts import SOLVE_CARD, TOKEN, component_of
from pnp.systems.junior_detective.quick.reading import BookReader, shows
from pnp.systems.report import Report

_SEAM_MISMATCH = 0.04  # the mean difference in lightness, of 1
_HOW = "Turn a card over, and look this case's number up in the Clue Book."


class _Player:
    def __init__(self, game: Game, builder: KitBuilder, run: ProofRun) -> None:
        self._game, self._builder, self._kit, self._table = game, builder, run.kit, run.table
        self._meanings = {clue.number: clue.meaning for clue in clues(game)}
        self._elimination = Judge(game).elimination
        self._side, self._item = cache(self._cut_out), cache(self._on_the_table)
        self._book = cache(lambda: BookReader(game, builder, self._side("clue-book", "1")))
        self.faults: list[Problem] = []

    def _cut_out(self, component: str, id: str) -> Side:
        for face in self._kit.fronts(component):
            if face.id == id:
                return self._kit.front(face)
        raise Unreadable(f"there is no {component.replace('-', ' ')} {id}")

    @contextmanager
    def checking(self, what: str) -> Iterator[None]:
        try:
            yield
        except Unreadable as flaw:
            self.faults.append(Problem(self._kit.folder, f"{what}: {flaw}"))

    def check_board(self) -> None:
        """Each half runs a little past the seam, and there the two must show the same."""
        for zone in ("left-of-seam", "right-of-seam"):
            left, right = (_shading(self._side("board", id).zone(zone)) for id in "12")
            if np.abs(left - right).mean() > _SEAM_MISMATCH:
                raise Unreadable("its halves do not meet")

    def check_tokens(self) -> None:
        for hiding, place in self._game.hiding_places.items():
            picture = self._builder.templates.part(f"hiding/{hiding}")
            if not shows(self._side(TOKEN, hiding).zone("picture"), picture):
                raise Unreadable(f"that of the {place.name} cannot be made out")

    def check_suspects(self) -> None:
        sheet = self._side("suspect-board", "1")
        for number in self._game.suspects:
            portrait = self._builder.templates.part("frames/suspect", number=number)
            if not shows(sheet.zone(f"suspect-{number}"), portrait):
                raise Unreadable(f"number {number} is not as the game has them")

    def solve(self, finding: Finding) -> str:
        game, case, twist = self._game, finding.case, finding.testimony.twist
        file = self._side("case-file", str(case.number))
        if twist != NO_TWIST and not shows(
            file.zone("twist"), twist_panel(game, self._builder, twist)
        ):
            raise Unreadable("its file does not state its twist")
        heard = {who: self._read(who, CLUE, case.number) for who in game.deal(case)}
        for who, card in game.deal(case).items():
            if heard[who] != self._meanings[card]:
                raise Unreadable(f"{game.people[who].name} has another clue than the game gives")
        left = who_is_left(self._elimination, twist, heard)
        if not left.is_solved:
            raise Unreadable("its cards do not single out one suspect")
        answer = {CULPRIT: min(left.culprits), HIDING: heard[SPY]}
        if left.accomplices:
            answer[ACCOMPLICE] = min(left.accomplices)
        if any(self._read(None, part, case.number) != so for part, so in answer.items()):
            raise Unreadable("the Solve card gives another answer than the clues do")
        return answer_in_words(game, left.culprits, left.accomplices, str(heard[SPY]))

    def _read(self, who: str | None, part: str, case: int) -> Saying:
        return self._book().looked_up(self._side(component_of(who), who or "1"), f"{part}-{case}")

    def scene(self, case: int) -> Scene:
        """With whichever pieces are there."""
        wanted = [
            ("case-file", str(case), f"Case file {case}"),
            *((component_of(who), who, person.name) for who, person in self._game.people.items()),
            (SOLVE_CARD, "1", "Solve card"),
            ("clue-book", "1", "Clue Book"),
            ("suspect-board", "1", "The suspects"),
        ]
        scene = Scene(f"Case {case}", [], NO_ANSWER)
        for piece in wanted:
            with suppress(Unreadable):
                scene.items.append(self._item(*piece))
        return scene

    def _on_the_table(self, component: str, id: str, label: str) -> Item:
        side, picture = self._side(component, id), self._table.picture
        width, height = side.face.size
        if not component.endswith("-card"):
            return Item(label, (width, height), [picture(side.pixels)])
        under, cover = np.array_split(side.pixels, 2)
        return Item(label, (width, height / 2), [picture(cover), picture(np.rot90(under, 2))])


def _shading(strip: Pixels) -> View:
    """Its lightness from top to bottom, too coarse for a pixel's slip to matter."""
    return np.asarray(Image.fromarray(unaided(strip)).resize((1, 100), Image.Resampling.BILINEAR))


def prove(game: Game, builder: KitBuilder, run: ProofRun) -> Report:
    player, record = _Player(game, builder, run), run.kit.record
    if record.pack != bool(builder.source.pack):
        message = (
            "this kit's cases are not that game's; name the file it was built from with --game"
        )
        return Report(faults=[Problem(run.kit.folder, message)], summary="No case was tried.")
    run.progress("reading the board, the tokens and the suspects")
    for what, check in (
        ("the board", player.check_board),
        ("the tokens", player.check_tokens),
        ("the suspects", player.check_suspects),
    ):
        with player.checking(what):
            check()
    run.progress("solving the cases")
    findings, solved = chosen_cases(game, record.part), 0
    for finding in findings:
        run.table.scenes.append(scene := player.scene(finding.case.number))
        with player.checking(f"case {finding.case.number}"):
            scene.answer = player.solve(finding)
            solved += 1
    run.table.remarks.append(_HOW)
    summary = f"{solved} of {len(findings)} cases solved from the paper."
    return Report(faults=player.faults, summary=summary)

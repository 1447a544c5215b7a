"""The parts of Junior Detective, as the pipeline asks for them."""

from typing import TYPE_CHECKING, Any

from pnp.components.builder import KitBuilder
from pnp.definition.source import Source
from pnp.language.catalogue import Catalogue
from pnp.systems.junior_detective.board.check import board_marks
from pnp.systems.junior_detective.board.preview import picture, preview
from pnp.systems.junior_detective.board.town import town
from pnp.systems.junior_detective.bots import playtest
from pnp.systems.junior_detective.cases.explain import explain
from pnp.systems.junior_detective.cases.new_edition import new_edition
from pnp.systems.junior_detective.cases.packs import write_pack
from pnp.systems.junior_detective.check import check
from pnp.systems.junior_detective.model import Game, load
from pnp.systems.junior_detective.pieces import tabletop
from pnp.systems.junior_detective.pieces.boxes import stacks
from pnp.systems.junior_detective.pieces.kit import kit
from pnp.systems.protocol import CaseDesk, Design, Parties, Printing, System
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun
    from pnp.systems.charts import Change, Chart, Rewrite


class _Cases:
    explain = staticmethod(explain)
    write_pack = staticmethod(write_pack)
    new_edition = staticmethod(new_edition)


class _Designs:
    def design(self, brief: Source, seed: int, catalogue: Catalogue) -> Design:
        from pnp.systems.junior_detective.design.edition import design  # no build needs it

        return design(brief, seed, catalogue)


class _Boards:
    marks = staticmethod(board_marks)
    preview = staticmethod(preview)
    picture = staticmethod(picture)

    def chart(self, game: Game) -> "Chart":
        from pnp.systems.junior_detective.board.editing.chart import chart  # no build needs it

        return chart(game)

    def rewrite(self, game: Game, source: Source, change: "Change") -> "Rewrite":
        from pnp.systems.junior_detective.board.editing.rewriting import rewrite

        return rewrite(game, source, change)

    def lay_out(self, game: Game, source: Source, sheets: int | None, seed: int) -> dict[str, Any]:
        from pnp.systems.junior_detective.board.afresh import fresh_board  # no build needs it

        return fresh_board(game, source, sheets, seed)


class _Playtests:
    bots = staticmethod(playtest)
    board = staticmethod(town)


class JuniorDetective(System[Game]):
    model = Game
    cases = editions = _Cases()
    designs = _Designs()
    playtests = _Playtests()
    boards = _Boards()
    exports = tabletop
    load = staticmethod(load)
    check = staticmethod(check)
    kit = staticmethod(kit)
    stacks = staticmethod(stacks)

    @property
    def case_desk(self) -> CaseDesk[Game]:  # type: ignore[override]
        from pnp.systems.junior_detective import desk  # no build needs it

        return desk

    @property
    def parties(self) -> Parties:  # type: ignore[override]
        from pnp.systems.junior_detective.desk import party

        return party

    def short_form(self, name: str) -> Printing[Game] | None:
        match name:
            case "quick":
                from pnp.systems.junior_detective import quick

                return quick
            case "puzzles":
                from pnp.systems.junior_detective import puzzles

                return puzzles
            case "hunt":
                from pnp.systems.junior_detective import hunt

                return hunt
        return None

    def proof(self, game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
        from pnp.systems.junior_detective.proof.playing import proof  # numpy is slow to import

        return proof(game, builder, run)

"""The parts of Mr. Ree!, as the pipeline asks for them."""

from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.systems.mr_ree import tabletop
from pnp.systems.mr_ree.board.house import house
from pnp.systems.mr_ree.bots import MrReeBots
from pnp.systems.mr_ree.boxes import stacks
from pnp.systems.mr_ree.check import check
from pnp.systems.mr_ree.inquiries.check import explain
from pnp.systems.mr_ree.inquiries.generate import write_pack
from pnp.systems.mr_ree.kit import kit
from pnp.systems.mr_ree.model import Game, load
from pnp.systems.protocol import Printing, System
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun


class _Cases:
    explain = staticmethod(explain)
    write_pack = staticmethod(write_pack)


class _Playtests:
    bots = MrReeBots
    board = staticmethod(house)


class MrRee(System[Game]):
    model = Game
    cases = _Cases()
    playtests = _Playtests()
    exports = tabletop
    load = staticmethod(load)
    check = staticmethod(check)
    kit = staticmethod(kit)
    stacks = staticmethod(stacks)

    def short_form(self, name: str) -> Printing[Game] | None:
        from pnp.systems.mr_ree import puzzles

        return puzzles if name == "puzzles" else None

    def proof(self, game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
        from pnp.systems.mr_ree.proof import proof  # numpy is slow to import

        return proof(game, builder, run)

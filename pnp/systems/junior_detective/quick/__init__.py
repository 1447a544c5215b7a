"""`--as quick`: the board game with five cases, on twelve sheets of plain paper."""

from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.quick.pages import kit
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun

__all__ = ["kit", "proof"]


def proof(game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
    from pnp.systems.junior_detective.quick.proving import prove  # numpy is slow to import

    return prove(game, builder, run)

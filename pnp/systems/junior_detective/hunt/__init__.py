"""`--as hunt`: one case as posters round a house, for teams to decode."""

from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.systems.junior_detective.hunt.printouts import kit
from pnp.systems.junior_detective.model import Game
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun

__all__ = ["kit", "proof"]


def proof(game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
    from pnp.systems.junior_detective.hunt.walking import walk  # numpy is slow to import

    return walk(game, builder, run)

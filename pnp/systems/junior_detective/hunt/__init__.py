"""`--as hunt`"""

from typing import TYPE_CHECKING

from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit
from pnp.systems.junior_detective.model import Game
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun


def kit(game: Game, builder: KitBuilder) -> Kit:
    raise NotImplementedError


def proof(game: Game, builder: KitBuilder, run: "ProofRun") -> Report:
    raise NotImplementedError

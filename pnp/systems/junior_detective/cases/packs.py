"""Writes generated cases as a pack."""

from pnp.definition.source import Source
from pnp.errors import UnsoundError
from pnp.storage.writing import refuse_existing
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.generate import new_cases, read_pins
from pnp.systems.junior_detective.check import fault
from pnp.systems.junior_detective.model import Game
from pnp.systems.packs import save_pack
from pnp.systems.protocol import NewCases, PackOrder

_HEADER = (
    "# Made by pnp generate. Titles, stories and pictures are yours to edit. It holds no answers.\n"
)


def _verify_kept(game: Game, source: Source) -> None:
    """Finished cases that stand beside drafts are copied without their answers: check them."""
    if source.pack and not all(case.cards for case in game.cases):
        judge = Judge(game)
        finished = (
            (index, judge.judge(case)) for index, case in enumerate(game.cases) if case.cards
        )
        if faults := [
            fault(judge, finding, source, index)
            for index, finding in finished
            if finding.verdict != "solvable"
        ]:
            raise UnsoundError(*faults)


def write_pack(game: Game, source: Source, order: PackOrder) -> NewCases:
    refuse_existing([order.out], order.force)
    _verify_kept(game, source)
    pins = read_pins(game, source, order.pins)
    made = new_cases(game, source, order.total, pins, order.seed, order.progress, order.catalogue)
    save_pack(game, source, order, made, _HEADER)
    return made

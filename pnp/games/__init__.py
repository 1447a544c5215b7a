"""The game systems. Each is a package here with `model`, `check` and `kit` modules."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from pnp.definition.fields import BaseGame, pick
from pnp.definition.source import Source, read_source
from pnp.errors import InputError, Problem
from pnp.games.report import Report
from pnp.printing.paper import Settings

if TYPE_CHECKING:
    from pnp.printing.press import PrintedKit

SYSTEMS = ("junior-detective", "mr-ree")


class Definition:
    """A game that has been read and validated."""

    def __init__(self, reference: str) -> None:
        self.source = read_source(reference)
        self._package = f"{__name__}.{_system(self.source).replace('-', '_')}"
        self.game: BaseGame = import_module(f"{self._package}.model").load(self.source)

    def check(self, spoilers: bool = False) -> Report:
        report: Report = import_module(f"{self._package}.check").check(
            self.game, self.source, spoilers
        )
        return report

    def print(self, settings: Settings, progress: Callable[[str], None]) -> "PrintedKit":
        """Only for a game that has passed its check."""
        from pnp.drawing.scene import DrawingError
        from pnp.printing.press import print_kit

        progress("drawing the pieces")
        try:
            kit = import_module(f"{self._package}.kit").kit(self.game, self.source, settings)
            return print_kit(self.source.name, kit, settings, progress)
        except DrawingError as error:
            raise InputError(Problem(self.source.locate(), str(error))) from error


def _system(source: Source) -> str:
    node = source.root.get("system")
    try:
        if node is None or not isinstance(node.value, str):
            raise ValueError(
                f"'system' is missing; add 'system: {SYSTEMS[0]}', 'extends' or 'pack-for'"
            )
        return pick(node.value, SYSTEMS, "system")
    except ValueError as error:
        raise InputError(*source.problems, Problem(source.locate("system"), str(error))) from None

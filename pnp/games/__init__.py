"""The game systems. Each is a package with `model`, `check`, `kit`, `boxes` and `proof`.

Its `tabletop` sets it out for export. One that has rules of play has `playtest` too.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.bundle import GAME_FILE, bundled_games
from pnp.definition.fields import BaseGame, pick
from pnp.definition.source import Source, read_source
from pnp.errors import InputError, Problem
from pnp.games.report import Report
from pnp.printing.settings import Settings

if TYPE_CHECKING:
    from pnp.drawing.scene import Drawing
    from pnp.exporting.tabletop import Tabletop
    from pnp.games.workshop import Workshop
    from pnp.playtesting.bots import Bots
    from pnp.printing.pieces import Kit
    from pnp.printing.press import PrintedKit
    from pnp.proofing.paper import PaperKit
    from pnp.proofing.table import Table

SYSTEMS = ("junior-detective", "mr-ree", "cards")
Progress = Callable[[str], None]


def package_of(system: str) -> str:
    return f"{__name__}.{system.replace('-', '_')}"


class Definition:
    """A game that has been read and validated."""

    def __init__(self, reference: str, drafts: bool = False) -> None:
        self.source = read_source(reference, drafts)
        self._reference = reference
        self._package = package_of(_system(self.source))
        self.game: BaseGame = import_module(f"{self._package}.model").load(self.source)

    @property
    def has_cases(self) -> bool:
        return hasattr(self.game, "cases")

    def check(self, spoilers: bool = False) -> Report:
        report: Report = import_module(f"{self._package}.check").check(
            self.game, self.source, spoilers
        )
        own = Path(self._reference, GAME_FILE)
        if self._reference in bundled_games() and own.is_file():
            message = (
                f"the bundled game of this name was used; for this one, write ./{self._reference}"
            )
            report.warnings.append(Problem(own, message))
        return report

    def print(self, settings: Settings, progress: Progress) -> "PrintedKit":
        """Only for a game that has passed its check."""
        from pnp.printing.press import print_kit

        with self.drawn(settings, progress) as (kit, shop):
            printed = print_kit(self.source.name, kit, settings, progress)
        printed.warnings.extend(shop.warnings)
        return printed

    @contextmanager
    def drawn(self, settings: Settings, progress: Progress) -> Iterator[tuple["Kit", "Workshop"]]:
        """The pieces, before they are put on paper or exported."""
        if settings.part.cases and not self.has_cases:
            message = "this game has no cases; leave --cases out, or pick pieces with --only"
            raise InputError(Problem(self.source.locate("system"), message))
        progress("drawing the pieces")
        with self.workshop(settings) as shop:
            kit = import_module(f"{self._package}.kit").kit(shop.game, shop)
            if settings.boxes:
                from pnp.games.boxes import with_boxes

                kit = with_boxes(kit, shop, import_module(f"{self._package}.boxes").stacks)
            yield kit, shop

    def tabletop(self, kit: "Kit", shop: "Workshop") -> "Tabletop":
        """What `drawn` gave, set out for a virtual table."""
        system = import_module(f"{self._package}.tabletop")
        table: Tabletop = system.tabletop(shop.game, shop, kit)
        return table

    def proof(self, kit: "PaperKit", box: "PaperKit", table: "Table", progress: Progress) -> Report:
        """Also lays the pieces that it reads on `table`."""
        with self.workshop(Settings(layout=box.record.layout, ink=box.record.ink)) as shop:
            system = import_module(f"{self._package}.proof")
            report: Report = system.proof(shop.game, shop, kit, box, table, progress)
            return report

    def bots(self) -> "Bots[Any]":
        """Only for a game that has passed its check."""
        if not find_spec(module := f"{self._package}.playtest"):
            message = (
                "a plain deck has no rules for bots to play by; "
                "playtest junior-detective, mr-ree or a game made from one"
            )
            raise InputError(Problem(self.source.locate("system"), message))
        bots: Bots[Any] = import_module(module).playtest(self.game, self.source)
        return bots

    def board(self, shop: "Workshop") -> "Drawing":
        """Only for a game that bots can play."""
        board: Drawing = import_module(f"{self._package}.kit").draw_board(shop.game, shop)
        return board

    @contextmanager
    def workshop(self, settings: Settings) -> Iterator["Workshop"]:
        from pnp.drawing.scene import DrawingError
        from pnp.games.workshop import Workshop

        try:
            game = self.game.as_printed(settings.ink == "mono", settings.layout == "fold")
            yield Workshop(game, self.source, settings)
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

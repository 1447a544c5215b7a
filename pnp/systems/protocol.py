"""What a kind of game provides. Past `check`, only a sound game is handed in."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from pnp.components.boxes.packing import Stack
from pnp.components.builder import KitBuilder
from pnp.components.pieces import Kit, Piece
from pnp.definition.fields import BaseGame
from pnp.definition.source import Source
from pnp.drawing.scene import Box, Drawing
from pnp.errors import Problem
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.progress import Progress
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.output.tts.tabletop import Tabletop
    from pnp.playtesting.bots import Bots
    from pnp.proofing.virtual_table import ProofRun
    from pnp.systems.charts import Change, Chart, Rewrite

G = TypeVar("G", bound=BaseGame)
Given = TypeVar("Given", bound=BaseGame, contravariant=True)


class PackOrder(NamedTuple):
    """`pins` are what each new case must have, by the option's name.

    `keep` is given the pack's bytes, in place of their being saved at `out`. `catalogue` is for
    the language of the stories.
    """

    out: Path
    total: int
    pins: Mapping[str, Any]
    seed: int | None
    force: bool
    progress: Progress = lambda _: None
    keep: Callable[[bytes], None] | None = None
    catalogue: Catalogue = ENGLISH


class NewCases(NamedTuple):
    """`entries` are ready for a pack's `cases`. They replace the source's own if `in_place`."""

    entries: list[dict[str, Any]]
    in_place: bool
    seed: int
    warnings: list[str]


class Design(NamedTuple):
    """A game file, and the brief's `files` that it names.

    `source` is the same game lying in the brief's place, so that its faults point at the brief.
    """

    text: str
    files: Mapping[str, Path]
    source: Source
    notes: list[str]


class Designs(Protocol):
    """For a game of which a whole edition can be made from a brief."""

    def design(self, brief: Source, seed: int, catalogue: Catalogue) -> Design: ...


class Parties(Protocol):
    """For a form that fills in a brief. A guest is flat, like a spreadsheet's row."""

    def choices(self) -> dict[str, Any]:
        """What the form may offer, and its limits."""

    def guests(self, brief: Source) -> tuple[list[dict[str, str]], list[str]]:
        """And notes on what was left out."""

    def check(self, brief: Source) -> None:
        """Raises what can be found without designing."""

    def portrait(self, brief: Source, number: int) -> tuple[Drawing, dict[str, str]]:
        """Of its first guest, as the suspect with that number, and the keys that fix that look."""


class CaseDesk(Protocol[Given]):
    """For writing cases one at a time. Those of `source` may be half finished, and `game` has none.

    Without `spoilers`, nothing is told that a player could not see on the table.
    """

    def rows(self, game: Given, source: Source) -> list[dict[str, Any]]: ...

    def next_number(self, source: Source) -> int: ...

    def choices(self, game: Given, spoilers: bool) -> dict[str, Any]:
        """What a case can be made of."""

    def judged(self, game: Given, source: Source, index: int, spoilers: bool) -> dict[str, Any]: ...

    def deal(
        self, game: Given, source: Source, index: int, pins: Mapping[str, str]
    ) -> dict[str, Any]:
        """The keys that change. None deletes one."""

    def file(self, game: Given, builder: KitBuilder, index: int, ending: bool) -> Drawing:
        """With `ending`, the builder notes the faults of that too."""

    def portraits(self, game: Given, builder: KitBuilder) -> list[tuple[int, str, Drawing]]: ...

    def pictures(self, builder: KitBuilder) -> dict[str, Drawing]: ...

    def is_on_table(self, printout: str) -> bool:
        """Whether the proof needs it, to lay out a case."""


class Cases(Protocol[Given]):
    """For a game that has cases to solve."""

    def explain(self, game: Given, source: Source, number: int) -> tuple[list[str], bool]:
        """The steps, and whether they solve the case."""

    def write_pack(self, game: Given, source: Source, order: PackOrder) -> NewCases: ...


class Editions(Protocol[Given]):
    """For a game whose cases are dealt from its cards, so that it cannot be played without one."""

    def new_edition(self, game: Given, source: Source, seed: int) -> str:
        """Dealt afresh: a bundled game's whole file, or the keys to lay over any other."""


class Playtests(Protocol[Given]):
    """For a game with rules that bots can play by."""

    def bots(self, game: Given, source: Source) -> "Bots[Any]":
        """Raises InputError if the game lacks something that play needs."""

    def board(self, game: Given, builder: KitBuilder) -> Drawing: ...


class BoardMark(NamedTuple):
    """`areas` are where it is on the board, in mm. Only a fault makes the board unsound."""

    problem: Problem
    areas: list[Box]
    is_fault: bool


class Boards(Protocol[Given]):
    """For a game whose board can be shown, edited and laid out. The game need not be sound."""

    def marks(self, game: Given, source: Source) -> list[BoardMark]: ...

    def preview(self, game: Given, builder: KitBuilder, marks: Sequence[BoardMark]) -> Drawing: ...

    def picture(self, game: Given, builder: KitBuilder) -> Drawing:
        """With no marks and no margin."""

    def chart(self, game: Given) -> "Chart": ...

    def rewrite(self, game: Given, source: Source, change: "Change") -> "Rewrite": ...

    def lay_out(self, game: Given, source: Source, sheets: int | None, seed: int) -> dict[str, Any]:
        """The value of `board`, for YAML. `game` has none if that of `source` is unreadable."""


class Exports(Protocol[Given]):
    """For a game that can be set out on a screen. Any kit has pictures and cutting files."""

    def tabletop(self, game: Given, builder: KitBuilder, kit: Kit) -> "Tabletop": ...


class Printing(Protocol[Given]):
    """One thing that a game can be made into: its box, or a short way in."""

    def kit(self, game: Given, builder: KitBuilder) -> Kit: ...

    def proof(self, game: Given, builder: KitBuilder, run: "ProofRun") -> Report: ...


class System(Protocol[G]):
    model: type[G]
    cases: Cases[G] | None = None
    editions: Editions[G] | None = None
    designs: Designs | None = None
    parties: Parties | None = None
    case_desk: CaseDesk[G] | None = None
    playtests: Playtests[G] | None = None
    boards: Boards[G] | None = None
    exports: Exports[G] | None = None

    def load(self, source: Source) -> G: ...

    def check(self, game: G, source: Source, spoilers: bool) -> Report: ...

    def kit(self, game: G, builder: KitBuilder) -> Kit: ...

    def short_form(self, name: str) -> Printing[G] | None:
        """What `--as` makes, other than the box. It needs no other kit, even for a pack."""
        return None

    def stacks(self, game: G, builder: KitBuilder, pieces: Sequence[Piece]) -> list[Stack]:
        """The cards that `--boxes` makes boxes for."""

    def proof(self, game: G, builder: KitBuilder, run: "ProofRun") -> Report: ...

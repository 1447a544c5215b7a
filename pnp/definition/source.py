"""A game's files as one tree, and where each part of it came from."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.bundle import GAME_FILE, TEMPLATES, bundled_games, is_installed
from pnp.definition.inheriting.replacing import (
    Replaced,
)
from pnp.definition.tree import Node
from pnp.errors import Position, Problem

FORMAT = 1


@dataclass(frozen=True)
class Pack:
    """`editions` are those named by this pack and by the packs under it."""

    title: str
    editions: tuple[Node, ...]
    preceding_cases: tuple[Node, ...]


@dataclass(frozen=True)
class Source:
    """For a pack, `root` is its box with the pack's cases in place of the box's.

    `problems` were met while reading, and are raised together with those of validation. With
    `drafts`, cases that still need their cards are let through. `trees` are the files as written.
    `base` is what the first of them extends, or is a pack for.
    """

    name: str
    root: Node
    files: tuple[Path, ...]
    pack: Pack | None = None
    problems: list[Problem] = field(default_factory=list)
    drafts: bool = False
    trees: tuple[Node, ...] = ()
    warnings: list[Problem] = field(default_factory=list)
    base: "Source | None" = None
    replaced: tuple[Replaced, ...] = ()

    @property
    def system(self) -> str:
        """As it is written, which may be no system at all."""
        return str(self.root.find(["system"]).value).strip().casefold()

    @property
    def system_folder(self) -> Path | None:
        return TEMPLATES / self.system if self.system in bundled_games() else None

    @property
    def is_bundled(self) -> bool:
        return self.files[0].resolve().parent.parent == TEMPLATES

    @property
    def folders(self) -> list[Path]:
        """Where art and fonts may come from, nearest first. The last is the system's own."""
        own = filter(None, [self.system_folder])
        return list(dict.fromkeys([*(file.parent for file in self.files), *own]))

    @property
    def outside_folders(self) -> list[Path]:
        """Those that `extends` or `pack-for` leads to, beyond the game's own and pnp's."""
        own, *others = (file.parent.resolve() for file in self.files)
        outside = (each for each in others if not (each.is_relative_to(own) or is_installed(each)))
        return list(dict.fromkeys(outside))

    @property
    def reference(self) -> str:
        """What names it on a command line in the folder that holds it. It tells of no machine."""
        file = self.files[0]
        if file == TEMPLATES / self.name / GAME_FILE:
            return self.name
        name = self.name if file.name == GAME_FILE else file.name
        return f"./{name}" if name in bundled_games() or name.startswith("-") else name

    @property
    def cases(self) -> list[Node]:
        listed = self.root.find(["cases"]).value
        return listed if isinstance(listed, list) else []

    @property
    def cases_so_far(self) -> list[Node]:
        """With those that a pack comes after."""
        return [*(self.pack.preceding_cases if self.pack else ()), *self.cases]

    def with_cases(self, cases: list[Node]) -> "Source":
        """One that lists no cases stays as it is."""
        if not (isinstance(self.root.value, dict) and (old := self.root.get("cases"))):
            return self
        entries = self.root.value | {"cases": replace(old, value=cases)}
        return replace(self, root=replace(self.root, value=entries))

    def locate(self, *path: str | int) -> Position:
        return self.root.find(path).position

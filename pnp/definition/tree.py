"""A file's values as a tree that remembers where each was written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from pnp.errors import Position, Problem, near_miss

Route = tuple[str | int, ...]


class Blank(Enum):
    NULL = "null"  # written on purpose, to remove an entry
    EMPTY = "empty"  # left unwritten, and already reported


@dataclass(slots=True)
class Node:
    """Every scalar is a string: the model, not YAML, decides that `no` or `013` is something."""

    value: "str | Blank | list[Node] | dict[str, Node]"
    at: Position
    key_at: Position | None = None

    def get(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key))
        if isinstance(self.value, list) and isinstance(key, int) and key < len(self.value):
            return self.value[key]
        return None

    def find(self, path: Iterable[str | int]) -> "Node":
        """The node at `path`, or the nearest one above it."""
        node = self
        for step in path:
            if (child := node.get(step)) is None:
                break
            node = child
        return node

    def walk(self, path: Route = ()) -> Iterator[tuple[Route, "Node"]]:
        yield path, self
        if isinstance(self.value, dict | list):
            steps = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
            for step, child in steps:
                yield from child.walk((*path, step))

    def texts(self) -> Iterator[tuple[str, Position]]:
        """Every key and scalar."""
        for path, node in self.walk():
            if path and node.key_at:
                yield str(path[-1]), node.key_at
            if isinstance(node.value, str):
                yield node.value, node.at

    @property
    def position(self) -> Position:
        """Where to point: at a scalar itself, or at the key of a block."""
        return self.at if isinstance(self.value, str) else self.key_at or self.at

    def plain(self) -> object:
        if isinstance(self.value, dict):
            entries = self.value.items()
            return {key: node.plain() for key, node in entries if node.value is not Blank.NULL}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value


def text_of(node: Node | None) -> str:
    """Empty for anything but a scalar."""
    return node.value.strip() if node and isinstance(node.value, str) else ""


def _however_typed(key: str) -> str:
    return key.casefold().replace("colour", "color")


def merge(base: Node | None, patch: Node, problems: list[Problem]) -> Node:
    """JSON Merge Patch (RFC 7386): mappings merge, lists replace, null removes.

    A key meets the base's in any letter case, and as color or colour.
    A null that only just misses one is a typo.
    """
    if base is not None and patch.value is Blank.EMPTY:
        return base
    if not isinstance(patch.value, dict):
        return patch
    entries = dict(base.value) if base is not None and isinstance(base.value, dict) else {}
    inherited = {_however_typed(key): key for key in entries}
    for written, node in patch.value.items():
        key = written if written in entries else inherited.get(_however_typed(written), written)
        if node.value is not Blank.NULL:
            entries[key] = merge(entries.get(key), node, problems)
        elif entries.pop(key, None) is None and (meant := near_miss(key, inherited.values())):
            problems.append(
                Problem(node.position, f"there is no '{key}' to remove; did you mean '{meant}'?")
            )
    return Node(entries, patch.at, patch.key_at)


def patch_between(old: object, new: object) -> object:
    """What gives exactly `new` when it is merged over `old`. Both are plain values."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    removed = {key: None for key in old if key not in new}
    return removed | {key: patch_between(old.get(key), value) for key, value in new.items()}

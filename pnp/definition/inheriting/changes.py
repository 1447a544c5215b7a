"""What the files of a game change in the games that they extend."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.definition.source import Source
from pnp.definition.tree import Node, Route
from pnp.errors import Position


class Change(NamedTuple):
    route: Route
    at: Position
    is_removal: bool


def changes(source: Source) -> Iterator[Change]:
    """Nearest file first. All that is inside an added or removed mapping is listed too."""
    while source.base:
        if not source.pack:
            yield from _differences(source.base.root, source.root, source.trees[0], ())
        source = source.base


def _entries(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def _differences(old: Node | None, new: Node | None, typed: Node, route: Route) -> Iterator[Change]:
    """`typed` is the file's own node for this route, or the nearest one above it."""
    if old is new:
        return
    before, after = _entries(old), _entries(new)
    if not (old and new) or (not (before and after) and old.plain() != new.plain()):
        yield Change(route, typed.key_at or typed.at, new is None)
    written = {key.casefold(): node for key, node in _entries(typed).items()}
    for key in before | after:
        inner = written.get(key.casefold()) or Node("", typed.at, typed.key_at)
        yield from _differences(before.get(key), after.get(key), inner, (*route, key))

"""Edits that give a game new values, when its own file may hold only what differs from another."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.definition.decoding import read_text
from pnp.definition.fields import folded
from pnp.definition.inheriting.replacing import REPLACE, read_replace, split_replace
from pnp.definition.source import Source
from pnp.definition.tree import Node, Route
from pnp.definition.yaml_writer import OneLine
from pnp.studio.editing.edits import Delete, Edit, Set
from pnp.studio.editing.wording import as_read

_ENTRY = 3  # the depth, as of board.spaces.s1, from which a new mapping goes on one line


def _find(root: Node | None, path: Route) -> tuple[Route, list[Node]]:
    """The path as this tree spells it, and the nodes along as much of it as the tree has."""
    spelt: list[str | int] = []
    trail: list[Node] = []
    node = root
    for step in path:
        keys = node.value if node and isinstance(node.value, dict) else {}
        alike = (key for key in keys if folded(key) == folded(str(step)))
        spelt.append(step if step in keys else next(alike, step))
        if node := keys.get(str(spelt[-1])):
            trail.append(node)
    return tuple(spelt), trail


def _value(root: Node | None, path: Route) -> object:
    _, trail = _find(root, path)
    return trail[-1].plain() if len(trail) == len(path) else None


class Section:
    """A top-level mapping of a game, as its first file has it."""

    def __init__(self, source: Source, key: str) -> None:
        self._key, self._whole, self._own = key, source.root, source.trees[0]
        self._lines = read_text(source.files[0]).splitlines()
        self._replaced = [each.key for each in read_replace(*split_replace(self._own), [])]
        self._base = source.base.root if source.base and key not in self._replaced else None

    def changed(self, values: Mapping[Route, Any]) -> list[Edit]:
        """None removes a value. One that is as inherited again is no longer written."""
        edits: list[Edit] = []
        for inner, value in values.items():
            path = (self._key, *inner)
            if as_read(value) != _value(self._whole, path):
                edits.append(self._edit(path, value))
        # Among several, a parent that one edit empties may be filled by the next.
        return [self._with_empty_parents(edits[0])] if len(edits) == 1 else edits

    def replaced(self, section: Mapping[str, Any]) -> list[Edit]:
        """Nothing of the old one stays, own or inherited, but for comments."""
        edits: list[Edit] = []
        if _value(self._base, (self._key,)) is not None:
            edits.append(
                Set(_find(self._own, (REPLACE,))[0], OneLine([*self._replaced, self._key]))
            )
        path, _ = _find(self._own, (self._key,))
        return [*edits, *self._cleared(section), Set(path, dict(section))]

    def _cleared(self, section: Mapping[str, Any]) -> Iterator[Edit]:
        """To write a long part afresh is quicker than to change it line by line, and tidier."""
        for inner in ((), *((key,) for key in section)):
            path, trail = _find(self._own, (self._key, *inner))
            if len(trail) == len(path) and not self._has_comment(trail[-1]):
                yield Set(path, None)
                if not inner:
                    return

    def _edit(self, path: Route, value: Any) -> Edit:
        spelt, trail = _find(self._own, path)
        inherited = _value(self._base, path)
        is_spare = as_read(value) == inherited and len(trail) == len(path)
        if is_spare and (value is None or not self._has_comment(trail[-1])):
            return Delete(spelt)
        spelt = (*spelt[: len(trail)], *_find(self._base, path)[0][len(trail) :])
        if len(trail) < _ENTRY < len(path):
            for step in reversed(spelt[_ENTRY:]):
                value = {step: value.value if isinstance(value, OneLine) else value}
            return Set(spelt[:_ENTRY], OneLine(value))
        return Set(spelt, value)

    def _with_empty_parents(self, edit: Edit) -> Edit:
        if not isinstance(edit, Delete):
            return edit
        path, trail = _find(self._own, edit.path)
        for parent in reversed(trail[:-1]):
            is_only_child = isinstance(parent.value, dict) and len(parent.value) == 1
            if not is_only_child or self._has_comment(parent) or not _value(self._base, path[:-1]):
                break
            path = path[:-1]
        return Delete(path)

    def _has_comment(self, node: Node) -> bool:
        last = max(each.at.line for _, each in node.walk())
        return any("#" in line for line in self._lines[node.position.line - 1 : last])

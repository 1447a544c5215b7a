"""Changes to a YAML text, each at a path of keys and list indexes.

A value is plain data; wrap a list or a mapping in `OneLine` to have it in brackets. Every change is
read back, and refused unless it changed just what it was meant to.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from pnp.definition.tree import Route
from pnp.definition.yaml_writer import OneLine
from pnp.studio.editing.spans import Span, key_name, spans
from pnp.studio.editing.splices import Splicer
from pnp.studio.editing.wording import as_read


class Set(NamedTuple):
    """Missing keys are added. Of a list or a mapping, only the parts that differ are rewritten."""

    path: Route
    value: Any


class Insert(NamedTuple):
    """The path ends in the index that the new item is to have."""

    path: Route
    value: Any


class Delete(NamedTuple):
    path: Route


Edit = Set | Insert | Delete


def edited(text: str, edits: Sequence[Edit]) -> str:
    """Raises ValueError if one cannot be made."""
    root = spans(text)
    for edit in edits:
        for step in list(_smallest(root, edit)):
            text, root = _made(text, root, step)
    return text


def _step(span: Span, step: str | int) -> str | int:
    return key_name(step) if isinstance(span.value, dict) else step


def _trail(root: Span, path: Route) -> list[Span]:
    """From the root, as far along the path as the text goes."""
    trail = [root]
    for step in path:
        if (part := trail[-1].parts.get(_step(trail[-1], step))) is None:
            break
        trail.append(part)
    return trail


def _smallest(root: Span, edit: Edit) -> Iterator[Edit]:
    path, trail = edit.path, _trail(root, edit.path)
    is_there = len(trail) > len(path)
    if isinstance(edit, Delete):
        if is_there and len(trail) > 2 and len(trail[-2].parts) == 1:
            yield Set(path[:-1], type(trail[-2].value)())
        elif is_there:
            yield edit
    elif isinstance(edit, Insert):
        if len(trail) >= len(path) and trail[len(path) - 1].parts:
            yield edit
        elif path[-1] == 0 and (len(trail) < len(path) or not trail[-1].value):
            yield from _smallest(root, Set(path[:-1], [edit.value]))
        else:
            raise ValueError(f"{_named(path[:-1])} is not a list of its own with such a place")
    elif is_there:
        yield from _differences(trail[-1], path, edit.value)
    else:
        known, value = len(trail) - 1, edit.value
        for step in reversed(path[known + 1 :]):
            value = {step: value}
        if trail[-1].value in (None, {}):
            yield Set(path[:known], {path[known]: value})
        else:
            yield Set(path[: known + 1], value)


def _differences(old: Span, path: Route, value: Any) -> Iterator[Edit]:
    new = value.value if isinstance(value, OneLine) else value
    if as_read(new) == old.value:
        return
    if not (old.parts and new and type(as_read(new)) is type(old.value)):
        yield Set(path, value)
    elif isinstance(new, dict):
        for key, each in new.items():
            part = old.parts.get(key_name(key))
            yield from _differences(part, (*path, key), each) if part else [Set((*path, key), each)]
        kept = set(map(key_name, new))
        yield from (Delete((*path, key)) for key in old.parts if key not in kept)
    else:
        yield from _list_differences(old, path, list(new))  # type: ignore[arg-type]


def _list_differences(old: Span, path: Route, new: list[Any]) -> Iterator[Edit]:
    before, after = (
        [json.dumps(each, sort_keys=True) for each in side] for side in (old.value, as_read(new))
    )
    # In order, so that everything before a change already has its new index.
    for _, start, end, at, stop in SequenceMatcher(None, before, after, False).get_opcodes():
        paired = min(end - start, stop - at)
        for offset in range(paired):
            yield from _differences(
                old.parts[start + offset], (*path, at + offset), new[at + offset]
            )
        yield from (Insert((*path, index), new[index]) for index in range(at + paired, stop))
        yield from (Delete((*path, stop)) for _ in range(start + paired, end))


def _made(text: str, root: Span, edit: Edit) -> tuple[str, Span]:
    trail = _trail(root, edit.path[:-1])
    parent = trail[-1]
    if edit.path and len(trail) == len(edit.path) and parent.is_collection:
        for is_safe in (False, True):
            with suppress(yaml.YAMLError, LookupError, TypeError, ValueError):
                meant = _meant(root.value, edit.path, edit)
                changed = _spliced(Splicer(text, is_safe), parent, edit)
                if (again := spans(changed)).value == meant:
                    return changed, again
    raise ValueError(f"{_named(edit.path)} cannot be changed by itself, as it is written here")


def _spliced(splicer: Splicer, parent: Span, edit: Edit) -> str:
    step = _step(parent, edit.path[-1])
    if isinstance(edit, Delete):
        return splicer.remove(parent, list(parent.parts).index(step))
    if isinstance(edit, Insert):
        return splicer.add(parent, int(step), None, edit.value)
    if step in parent.parts:
        return splicer.replace(parent, parent.parts[step], edit.value)
    return splicer.add(parent, len(parent.parts), edit.path[-1], edit.value)


def _meant(value: Any, path: Route, edit: Edit) -> Any:
    """Only what is on the path is copied, so that an alias of it keeps the old value."""
    step, copy = key_name(path[0]) if isinstance(value, dict) else path[0], value.copy()
    if len(path) > 1:
        copy[step] = _meant(value[step], path[1:], edit)
    elif isinstance(edit, Delete):
        del copy[step]
    elif isinstance(edit, Insert):
        copy[step:step] = [as_read(edit.value)]
    else:
        copy[step] = as_read(edit.value)
    return copy


def _named(path: Route) -> str:
    return "'" + ".".join(map(str, path)) + "'"

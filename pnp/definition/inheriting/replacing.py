"""`replace`: the top-level mappings that a file gives in full, and does not merge."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pnp.definition.tree import Blank, Node
from pnp.errors import Position, Problem, suggest

REPLACE = "replace"


class Replaced(NamedTuple):
    """`is_given` says that the same file has this key."""

    key: str
    at: Position
    is_given: bool


def split_replace(root: Node) -> tuple[Node | None, Node]:
    """A file's `replace`, and the rest of it."""
    assert isinstance(root.value, dict)
    key = next((key for key in root.value if key.casefold() == REPLACE), None)
    if key is None:
        return None, root
    return root.value[key], Node({k: n for k, n in root.value.items() if k != key}, root.at)


def read_replace(listed: Node | None, root: Node, problems: list[Problem]) -> Iterator[Replaced]:
    assert isinstance(root.value, dict)
    if listed is None:
        return
    given = {key.casefold() for key in root.value}
    for node in listed.value if isinstance(listed.value, list) else [listed]:
        if isinstance(node.value, str):
            yield Replaced(key := node.value.strip().casefold(), node.at, key in given)
        elif not isinstance(node.value, Blank):
            message = (
                "'replace' takes only names, as in 'replace: [palette]'; "
                "give each of those as a key of its own, outside it"
            )
            problems.append(Problem(node.position, message))


def emptied(base: Node, replaced: Iterable[Replaced]) -> Node:
    """The keys stay, so that they are still met in any letter case."""
    assert isinstance(base.value, dict)
    keys = {each.key for each in replaced if each.is_given}
    entries = {
        key: Node({}, node.at, node.key_at) if key.casefold() in keys else node
        for key, node in base.value.items()
    }
    return Node(entries, base.at)


def replace_problems(
    replaced: Iterable[Replaced], is_mapping: Mapping[str, bool]
) -> Iterator[Problem]:
    """`is_mapping` has every top-level key of the game's system."""
    mappings = [key for key in is_mapping if is_mapping[key]]
    for key, at, is_given in replaced:
        if key not in is_mapping:
            remedy = suggest(key, mappings)
            if "," in key:
                remedy = f"write a list, as in 'replace: [{key}]'"
            elif (top := re.split("[./> ]", key)[0]) in mappings:
                remedy = f"replace the whole of '{top}', or remove entries with null"
            yield Problem(at, f"there is no top-level key '{key}' to replace; {remedy}")
        elif not is_mapping[key]:
            message = f"'{key}' is not a mapping, so it is never merged; take it out of 'replace'"
            yield Problem(at, message)
        elif not is_given:
            message = (
                f"'{key}' is to be replaced, but this file does not give it; "
                f"add '{key}:' in full, or take it out of 'replace'"
            )
            yield Problem(at, message)

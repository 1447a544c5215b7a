"""Keys that a file must not add to the game that it builds on."""

from collections.abc import Iterator

from pnp.bundle import COMMON
from pnp.definition.inheriting.replacing import REPLACE
from pnp.definition.tree import Blank, Node
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import Problem, near_miss, suggest

_PACK_KEYS = ("format", "system", "pack-for", "edition", "seed", "title", "language", "cases")


def misspelt_words(inherited: Node | None, own: Node | None) -> Iterator[Problem]:
    """A game may add phrases for its own templates, so only a near miss is taken for a typo."""
    known = [
        key
        for words in (inherited, read_yaml(COMMON / "words.yaml", []))
        if words and isinstance(words.value, dict)
        for key in words.value
    ]
    for key, node in own.value.items() if own and isinstance(own.value, dict) else ():
        if key.casefold() not in known and (meant := near_miss(key, known)):
            yield Problem(
                node.key_at or node.at, f"unknown phrase '{key}'; did you mean '{meant}'?"
            )


def pack_problems(root: Node, box: Node) -> Iterator[Problem]:
    assert isinstance(root.value, dict) and isinstance(box.value, dict)
    for key, node in root.value.items():
        at = node.key_at or node.at
        if key.casefold() in ("extends", REPLACE) or (key in box.value and key not in _PACK_KEYS):
            message = (
                f"a pack only adds cases and cannot have '{key}'; to change the box, extend it"
            )
            yield Problem(at, message)
        elif key not in _PACK_KEYS:
            yield Problem(at, f"unknown key '{key}'; {suggest(key, _PACK_KEYS)}")
        elif key != "cases" and not isinstance(node.value, str | Blank):
            yield Problem(at, f"'{key}' must be text; put it in quotes")

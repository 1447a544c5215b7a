"""Reads the phrases of `prose/NAME.yaml`. A nearer file changes only those that it has."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

from pnp.definition.fields import MAX_TEXT
from pnp.definition.tree import Node, merge
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import InputError, Problem, near_miss
from pnp.language.checking import tag_fault
from pnp.language.phrases import Phrase

Phrases: TypeAlias = "Phrase | list[Phrases] | dict[str, Phrases]"
_PLURAL = {"one", "other"}


def read_prose(name: str, files: Sequence[Path]) -> dict[str, Phrases]:
    """`files` are the nearest first."""
    problems: list[Problem] = []
    root = None
    for path in reversed(files):
        own = read_yaml(path, problems)
        if not isinstance(own.value, dict):
            raise InputError(Problem(own.at, "prose is a list of 'key: phrase' lines; write some"))
        problems += _slips(root, own) if root else []
        root = merge(root, own, problems) if not _removes(own, problems) else root
    phrases = _phrases(name, root, problems) if root else {}
    if problems:
        raise InputError(*problems)
    assert isinstance(phrases, dict)
    return phrases


def each_phrase(phrases: Phrases) -> Iterator[Phrase]:
    if isinstance(phrases, Phrase):
        yield phrases
    else:
        for each in phrases.values() if isinstance(phrases, dict) else phrases:
            yield from each_phrase(each)


def _slips(inherited: Node, own: Node) -> Iterator[Problem]:
    """A game may add phrases for its own pages, so only a near miss is taken for a typo."""
    assert isinstance(inherited.value, dict) and isinstance(own.value, dict)
    for key, node in own.value.items():
        theirs = inherited.value.get(key)
        if not theirs and (meant := near_miss(key, inherited.value)):
            yield Problem(
                node.key_at or node.at, f"unknown phrase '{key}'; did you mean '{meant}'?"
            )
        elif theirs and type(theirs.value) is not type(node.value):
            yield Problem(node.position, f"'{key}' must keep the shape that it has in {theirs.at}")


def _removes(own: Node, problems: list[Problem]) -> bool:
    blanks = [node for _, node in own.walk() if not isinstance(node.value, str | list | dict)]
    problems += [
        Problem(n.position, "this phrase is empty; write it, or delete it") for n in blanks
    ]
    return bool(blanks)


def _phrases(context: str, node: Node, problems: list[Problem]) -> Phrases:
    if isinstance(node.value, list):
        return [_phrases(f"{context}.{n}", each, problems) for n, each in enumerate(node.value, 1)]
    if isinstance(node.value, dict) and node.value.keys() != _PLURAL:
        return {k: _phrases(f"{context}.{k}", each, problems) for k, each in node.value.items()}
    forms = [node.find(["one"]), node.find(["other"])] if isinstance(node.value, dict) else [node]
    one, *other = (_text(each, problems) for each in forms)
    at = node.key_at or node.at
    return Phrase(context, one, at, plural=other[0] if other else None, has_tags=True)


def _text(node: Node, problems: list[Problem]) -> str:
    if not isinstance(node.value, str):
        problems.append(Problem(node.position, "this must be text; put it in quotes"))
        return ""
    if len(node.value) > MAX_TEXT:
        problems.append(Problem(node.at, f"this is over the limit of {MAX_TEXT:,} characters"))
    elif fault := tag_fault(node.value):
        problems.append(Problem(node.at, fault))
    return node.value.strip()

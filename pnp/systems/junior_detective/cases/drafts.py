"""Cases that a designer has written but not yet numbered."""

from itertools import count

from pnp.definition.source import Source
from pnp.definition.tree import Node, text_of


def whole_number(node: Node | None) -> int:
    """-1 for anything else: validation is what reports it."""
    text = text_of(node)
    return int(text) if text.isdecimal() and len(text) < 9 else -1


def number_after_all(source: Source) -> int:
    return max([0, *(whole_number(case.get("number")) for case in source.cases_so_far)]) + 1


def number_drafts(source: Source) -> None:
    numbers = count(number_after_all(source))
    for case in source.cases:
        if isinstance(case.value, dict) and not case.get("number") and not case.get("cards"):
            case.value["number"] = Node(str(next(numbers)), case.at)

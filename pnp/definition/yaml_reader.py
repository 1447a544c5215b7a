"""Builds the tree from PyYAML's events, which keep positions and show repeated keys."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from pnp.definition.decoding import position_in, read_text
from pnp.definition.slips import cut_short
from pnp.definition.tree import Blank, Node
from pnp.definition.yaml_syntax import MAX_DEPTH, position_of, syntax_problem
from pnp.errors import InputError, Position, Problem, refusal

MAX_VALUES = 300_000  # with aliases written out; a case is about 20

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NULLS = {"null", "Null", "NULL", "~"}


def read_yaml(path: Path, problems: list[Problem], warnings: list[Problem] | None = None) -> Node:
    """Faults that the reading can go on after are added to `problems`; others are raised."""
    return _parse(path, read_text(path, warnings), problems, warnings, is_list=False)


def read_yaml_list(
    path: Path, problems: list[Problem], warnings: list[Problem], encoding: str | None
) -> Node:
    """In a list of cards, a key with no value is like an empty cell."""
    return _parse(path, read_text(path, warnings, encoding), problems, warnings, is_list=True)


def _parse(
    path: Path, text: str, problems: list[Problem], warnings: list[Problem] | None, is_list: bool
) -> Node:
    if bad := _UNPRINTABLE.search(text):
        raise refusal(position_in(path, text, bad.start()), _unprintable(bad[0]))
    builder = TreeBuilder(path, yaml.parse(text, _LOADER), problems, text.splitlines(), is_list)
    try:
        root = builder.document()
    except yaml.MarkedYAMLError as error:
        raise InputError(*problems, syntax_problem(path, text, error)) from error
    if warnings is not None:
        warnings += builder.warnings
    return root


def _unprintable(character: str) -> str:
    return f"the control character U+{ord(character):04X} is not text; delete it"


def _height(node: Node) -> int:
    children = node.value.values() if isinstance(node.value, dict) else node.value
    if isinstance(children, str | Blank):
        return 0
    return 1 + max(map(_height, children), default=0)


class TreeBuilder:
    """The file's `lines` show the comments, of which the events tell nothing."""

    def __init__(
        self,
        path: Path,
        events: Iterator[Any],
        problems: list[Problem],
        lines: Sequence[str] = (),
        is_list: bool = False,
    ) -> None:
        self._path, self._events, self._problems = path, events, problems
        self._lines, self._is_list = lines, is_list
        self.warnings: list[Problem] = []
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def document(self) -> Node:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            kind, start = ("list", "- title: ...") if self._is_list else ("game", "format: 1")
            message = f"the file is empty; a {kind} starts with '{start}'"
            raise self._fatal(Position(self._path), message)
        root = self.root()
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                at = position_of(self._path, event.start_mark)
                raise self._fatal(at, "a second document starts here; remove the '---' above it")
        return root

    def root(self) -> Node:
        return self._node(next(self._events), 0)

    def _after(self, event: Any) -> str:
        """What follows a plain scalar on its line."""
        if not (self._lines and isinstance(event, yaml.ScalarEvent)) or event.style:
            return ""
        end: Any = event.end_mark
        return "".join(self._lines[end.line : end.line + 1])[end.column : end.column + 80]

    def _value(self, key: str, event: Any, depth: int) -> Node:
        node = self._node(event, depth)
        if isinstance(node.value, str) and (slip := cut_short(key, node.value, self._after(event))):
            self.warnings.append(Problem(node.at, slip))
        elif (
            node.value is Blank.EMPTY
            and self._is_list
            and not re.match(r" +#\S", self._after(event))
        ):
            node.value = Blank.NULL
        return node

    def _fatal(self, at: Position, message: str) -> InputError:
        return InputError(*self._problems, Problem(at, message))

    def _node(self, event: Any, depth: int) -> Node:
        at = position_of(self._path, event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", at, depth)
        before = self._values
        self._count(1, depth, at)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self._scalar(event, at), at)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self._sequence(depth + 1), at)
        else:
            node = Node(self._mapping(depth + 1), at)
        if event.tag and not event.tag.endswith((":str", ":int", ":float")):
            self._problems.append(Problem(at, "text that starts with ! is a tag; put it in quotes"))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _count(self, values: int, depth: int, at: Position) -> None:
        self._values += values
        if depth > MAX_DEPTH:
            raise self._fatal(at, f"nested deeper than the limit of {MAX_DEPTH}; flatten it")
        if self._values > MAX_VALUES:
            raise self._fatal(
                at, f"over the limit of {MAX_VALUES:,} values, counting aliases; split the file"
            )

    def _alias(self, anchor: str, at: Position, depth: int) -> Node:
        if anchor not in self._anchors:
            raise self._fatal(at, f"nothing above is marked &{anchor}; if it is text, quote it")
        node, size = self._anchors[anchor]
        self._count(size, depth + _height(node), at)
        return Node(node.value, at)

    def _scalar(self, event: yaml.ScalarEvent, at: Position) -> str | Blank:
        if not event.style:
            return Blank.NULL if event.value in _NULLS else event.value or Blank.EMPTY
        if bad := _UNPRINTABLE.search(event.value):
            self._problems.append(Problem(at, _unprintable(bad[0])))
        return str(event.value)

    def _sequence(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            item = self._value("", event, depth)
            if isinstance(item.value, Blank):
                item.value = Blank.EMPTY
                message = "this item is empty; fill it in or delete it"
                if typed := getattr(event, "value", ""):
                    message += f", or write '{typed}' in quotes for that text"
                self._problems.append(Problem(item.at, message))
            items.append(item)
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        borrowed: dict[str, Node] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, depth)
            node = self._value(str(key.value), next(self._events), depth)
            node.key_at = key.at
            if not isinstance(key.value, str):
                message = "this key is not plain text; put it, or the whole value, in quotes"
                self._problems.append(Problem(key.at, message))
                continue
            is_number = key.value.isascii() and key.value.isdigit()
            name = (key.value.lstrip("0") or "0") if is_number else key.value
            if name == "<<" and isinstance(node.value, dict):
                borrowed |= node.value
            elif name in entries:
                first = (entries[name].key_at or key.at).line
                message = f"'{name}' is already given on line {first}; remove or rename one"
                self._problems.append(Problem(key.at, message))
            else:
                entries[name] = node
                if re.match(r" *[,}]", self._after(event)):
                    message = (
                        f"'{name}' has no value; give it one, or if it belongs to the text before "
                        "the comma, put all of that text in quotes"
                    )
                    found = self.warnings if self._is_list else self._problems
                    found.append(Problem(key.at, message))
                elif node.value is Blank.EMPTY:
                    message = (
                        f"'{name}' has no value; give it one (in quotes if it starts with #), "
                        "delete the line, or write null to remove what it inherits"
                    )
                    self._problems.append(Problem(key.at, message))
        return borrowed | entries

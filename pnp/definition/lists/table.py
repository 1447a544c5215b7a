"""A list's rows under their headings, from a spreadsheet's grid or from `key: value` lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.definition.lists.cells import Broken
from pnp.definition.lists.grid import Expected, Grid, column_name, find_header
from pnp.definition.tree import Node, text_of
from pnp.errors import Position, Problem, refusal

MAX_COLUMNS = 100
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class Row(NamedTuple):
    at: Position
    cells: dict[str, Node]  # by their column's name

    def text(self, name: str) -> str:
        cell = self.cells.get(name)
        return cell.value if cell and isinstance(cell.value, str) else ""


@dataclass
class Table:
    """`headings` are as they were written, by their column's name.

    `sheets` are all in the file that hold anything, and `sheet` is the one that was read.
    """

    headings: dict[str, Node] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    is_records: bool = False  # from `key: value` lines
    is_keyed: bool = False  # from a mapping of cards, and not a list
    sheet: str = ""
    sheets: Sequence[str] = ()

    def _add_heading(self, name: str, heading: str, at: Position) -> None:
        self.headings.setdefault(name, Node(" ".join(heading.split()), at))
        if len(self.headings) > MAX_COLUMNS:
            raise refusal(at, f"over the limit of {MAX_COLUMNS} columns; delete some")

    def fill_from_grid(self, path: Path, grid: Grid, expected: Expected, is_typed: bool) -> None:
        """In a typed row, a cell past the header's end comes of a comma that lacks its quotes."""
        if not grid:
            message = "this sheet is empty; write the columns' names in its first row"
            raise refusal(Position(path), message)
        start = find_header(grid, expected)
        number, header = grid[start]
        places: dict[str, int] = {}
        repeated: dict[str, Problem] = {}
        for index, heading in enumerate(header):
            at = Position(path, number, index + 1)
            if (name := column_name(heading)) in places:
                repeated[name] = Problem(at, f"the column '{name}' is given twice; rename one")
            elif name:
                places[name] = index
                self._add_heading(name, heading, at)
        body = [row for row in grid[start + 1 :] if row[1] != header]
        self._report_unnamed(path, header, body, is_typed)
        for number, cells in body:
            row = {}
            for name, index in places.items():
                at, text = Position(path, number, index + 1), _cell(cells, index)
                if name in repeated:
                    text = Broken(text, repeated[name])
                elif bad := _CONTROL.search(text):
                    message = f"the control character U+{ord(bad[0]):04X} is not text; delete it"
                    text = Broken(_CONTROL.sub("", text), Problem(at, message))
                row[name] = Node(text, at, self.headings[name].at)
            if any(cell.value or isinstance(cell.value, Broken) for cell in row.values()):
                self.rows.append(Row(Position(path, number), row))

    def _report_unnamed(self, path: Path, header: list[str], body: Grid, is_typed: bool) -> None:
        reported: set[int] = set()
        for number, cells in body:
            for index, cell in enumerate(cells):
                if not cell or _cell(header, index):
                    continue
                at = Position(path, number, index + 1)
                cause = f"'{cell[:40]}' is in a column with no name"
                if is_typed and len(cells) > len(header):
                    remedy = "quote the text before it if that holds a comma or semicolon"
                    self.problems.append(Problem(at, f"{cause}; name the column, or {remedy}"))
                    break
                if index not in reported and len(reported) < MAX_COLUMNS:
                    reported.add(index)
                    message = f"{cause}, which is not printed; to use the column, name it"
                    self.warnings.append(Problem(at, message))

    def fill_from_items(self, items: Sequence[Node]) -> None:
        self.is_records = True
        for item in items:
            if isinstance(item.value, str | list):
                message = "a card is 'key: value' lines; start it with '- title: ...'"
                self.problems.append(Problem(item.at, message))
            if not isinstance(item.value, dict):
                continue
            row: dict[str, Node] = {}
            for key, cell in item.value.items():
                name, at = column_name(key), cell.key_at or cell.at
                text = text_of(cell)
                if name in row:
                    text = Broken(text, Problem(at, f"'{name}' is given twice; remove one"))
                elif isinstance(cell.value, list | dict):
                    text = Broken("", Problem(cell.at, f"'{key}' must be text; put it in quotes"))
                self._add_heading(name, key, at)
                row[name] = Node(text, cell.at, at)
            self.rows.append(Row(item.at, row))


def _cell(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""

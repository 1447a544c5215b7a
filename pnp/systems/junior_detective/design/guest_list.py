"""Brings a guest list, typed in the brief or kept in a spreadsheet, into the shape of `Guest`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pnp.definition.decoding import encoding_named
from pnp.definition.fields import folded
from pnp.definition.lists.cells import Broken
from pnp.definition.lists.grid import Expected, column_name
from pnp.definition.lists.reading import SUFFIXES, read_list
from pnp.definition.lists.table import Row, Table
from pnp.definition.source import Source
from pnp.definition.tree import Blank, Node
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.errors import InputError, Problem, near_miss, refusal, suggest
from pnp.language.english import listed
from pnp.systems.junior_detective.design.brief import MOST_GUESTS
from pnp.systems.junior_detective.design.ids import trait_id
from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.traits import offered_trait_for, offered_traits

# The first that a list has is taken. Beside a Vorname or a Prénom, Name and Nom are surnames.
_NAMES = (
    *("vorname", "vornamen", "prénom", "prénoms", "prenom"),
    *("name", "names", "first_name", "first_names", "firstname", "given_name", "nickname"),
    *("guest", "guests", "guest_name", "guest_list", "suspect", "suspects", "child", "children"),
    *("pupil", "pupils", "pupil_name", "student", "students", "student_name", "full_name"),
    *("namen", "spitzname", "gast", "gäste", "kind", "kinder", "schüler", "verdächtige"),
    *("nombre", "nombres", "apodo", "invitado", "invitados", "niño", "niños", "alumno", "alumnos"),
    *("nom", "noms", "surnom", "invité", "invités", "enfant", "enfants", "élève", "élèves"),
)
_PHOTOS = ("photo", "photos", "picture", "image", "foto", "fotos", "bild", "imagen")
_LOOKS = {name: name.replace("_", "-") for name in Look.model_fields}
_LOOKS |= {name.replace("colour", "color"): key for name, key in _LOOKS.items()}
_YES = (
    *("yes", "y", "true", "1", "x", "✓", "✔"),
    *("ja", "j", "wahr", "sí", "si", "s", "verdadero", "oui", "vrai"),
)
_NO = ("no", "n", "false", "0", "nein", "falsch", "falso", "non", "faux")
_OPEN = ("", "?", "any", "egal")


def with_guests(source: Source) -> tuple[Source, list[str]]:
    """The brief with its guests in full, and notes on what was left out."""
    root = source.root
    assert isinstance(root.value, dict)
    if (typed := root.get("suspects")) is None:
        return source, []
    table, notes = _table(source, typed), list[str]()
    source.problems.extend(table.problems)
    if len(table.rows) > MOST_GUESTS:
        message = f"this is over the limit of {MOST_GUESTS} names; make two editions"
        raise refusal(table.rows[MOST_GUESTS].at, message)
    if not table.rows and (not table.headings or table.headings.keys() & _NAMES):
        raise InputError(*source.problems, Problem(typed.position, "nobody is listed; add a name"))
    columns = _Columns(table, _own_traits(root), source.problems, notes)
    guests = [columns.guest(row) for row in table.rows]
    entries = {key: node for key, node in root.value.items() if key not in ("sheet", "encoding")}
    entries["suspects"] = Node(guests, typed.at, typed.key_at)
    return replace(source, root=Node(entries, root.at)), notes


def flat_guests(source: Source) -> tuple[list[dict[str, str]], list[str]]:
    """Each as a brief may list them, under the usual keys. Faulty cells stay as they were typed."""
    typed, notes = source.root.get("suspects"), list[str]()
    if typed is None or not (table := _table(source, typed)).headings:
        return [], notes
    columns = _Columns(table, _own_traits(source.root), source.problems, notes)
    source.problems.extend(table.problems)
    notes += [warning.message for warning in table.warnings]
    return [columns.flat(row, table) for row in table.rows], notes


def _table(source: Source, typed: Node) -> Table:
    if isinstance(typed.value, list):
        table = Table()
        if any(item.value is Blank.EMPTY for item in typed.value):
            raise InputError(*source.problems)  # which say so
        table.fill_from_items([_flat(item) for item in typed.value])
        return table
    if not isinstance(typed.value, str) or not typed.value.lower().endswith(SUFFIXES):
        message = "'suspects' is a list such as [Mia, Leo], or a .csv or .xlsx file; write one"
        raise InputError(*source.problems, Problem(typed.position, message))
    encoding = source.root.get("encoding")
    try:
        named = encoding_named(str(encoding.value)) if encoding else None
    except ValueError as error:
        raise refusal(source.locate("encoding"), str(error)) from None
    own = {*_NAMES, *_PHOTOS, *_LOOKS}
    expected = Expected(own, lambda name: bool(offered_trait_for(name)), any_will_do=True)
    return read_list(_file(source, typed), source.root.get("sheet"), named, expected)


def _file(source: Source, typed: Node) -> Path:
    try:
        path = find_file([source.files[0].parent], [str(typed.value)])
    except DrawingError as error:
        raise refusal(typed.at, str(error)) from None
    if path is None:
        raise refusal(typed.at, f"there is no file '{typed.value}'; put it beside this one")
    return path


def _flat(item: Node) -> Node:
    """A guest as a spreadsheet's row would have them."""
    if isinstance(item.value, list):
        raise refusal(item.at, "a guest is a name, or 'key: value' lines; take out the brackets")
    if not isinstance(item.value, dict):
        return Node({"name": item}, item.at)
    cells: dict[str, Node] = {}
    for key, node in item.value.items():
        if key in ("look", "traits") and isinstance(node.value, dict):
            cells |= node.value
        elif key == "traits":
            each = node.value if isinstance(node.value, list) else [node]
            cells |= {str(trait.value): Node("yes", trait.at, trait.at) for trait in each}
        elif key == "focus" and isinstance(node.value, list):
            cells[key] = replace(node, value=" ".join(str(part.value) for part in node.value))
        else:
            cells[key] = node
    return Node(cells, item.at)


def _own_traits(root: Node) -> dict[str, str]:
    """The ids of those that the brief lists, by the column that would fix each."""
    traits = root.find(["traits"]).value
    names = [each.find(["name"]).value for each in traits] if isinstance(traits, list) else []
    return {column_name(name): trait_id(name) for name in names if isinstance(name, str)}


class _Columns:
    """Knows what each column of a list is for."""

    def __init__(
        self, table: Table, own: Mapping[str, str], problems: list[Problem], notes: list[str]
    ) -> None:
        self._problems = problems
        self._name = _name_column(table, notes)
        self._photo = next((name for name in _PHOTOS if name in table.headings), "photo")
        self._traits: dict[str, str] = {}
        self._own_names = {trait: name.replace("_", " ") for name, trait in own.items()}
        unused = []
        for name, heading in table.headings.items():
            if name in (self._name, self._photo, "focus", *_LOOKS):
                continue
            known = [*own, *offered_traits(), *_LOOKS, "photo", "focus"]
            if trait := own.get(name.rstrip("?")) or offered_trait_for(name):
                if trait in self._traits.values():
                    problems.append(Problem(heading.at, f"{trait} has two columns; delete one"))
                self._traits[name] = trait
            elif table.is_records or near_miss(name, known):
                message = f"'{heading.value}' is no trait, nor part of a look"
                remedy = suggest(name, known, "to make it a trait, list it in 'traits'")
                problems.append(Problem(heading.at, f"{message}; {remedy}"))
            else:
                unused.append(str(heading.value))
        if unused:
            notes.append(
                f"Did not use the guest list's {listed(unused)}. "
                "To make a column a trait, list it under 'traits'."
            )

    def guest(self, row: Row) -> Node:
        def filled(keys: Mapping[str, str]) -> dict[str, Node]:
            cells = {key: row.cells[name] for name, key in keys.items() if name in row.cells}
            broken = (each.value for each in cells.values() if isinstance(each.value, Broken))
            self._problems.extend(cell.problem for cell in broken)
            return {key: cell for key, cell in cells.items() if cell.value}

        guest = filled({self._name: "name", self._photo: "photo", "focus": "focus"})
        if look := filled(_LOOKS):
            guest["look"] = Node(look, next(iter(look.values())).at)
        guest["traits"] = Node(dict(self._answers(filled(self._traits))), row.at)
        return Node(guest, row.at)

    def flat(self, row: Row, table: Table) -> dict[str, str]:
        keys = {self._name: "name", self._photo: "photo", "focus": "focus", **_LOOKS}
        guest = {"name": ""}
        for name, heading in table.headings.items():
            key, text = keys.get(name), row.text(name)
            if trait := self._traits.get(name):
                key = trait if trait in offered_traits() else self._own_names[trait]
                said = folded(text)
                text = "true" if said in _YES else "false" if said in _NO else text
                text = "" if said in _OPEN else text
            if text and (key or table.is_records):
                guest[key or str(heading.value)] = text
        return guest

    def _answers(self, cells: Mapping[str, Node]) -> Iterator[tuple[str, Node]]:
        for trait, cell in cells.items():
            said = folded(str(cell.value))
            if said in (*_YES, *_NO):
                yield trait, Node("yes" if said in _YES else "no", cell.at)
            elif said not in _OPEN:
                message = f"'{said[:40]}' is neither yes nor no; write one, or leave it empty"
                self._problems.append(Problem(cell.at, message))


def _name_column(table: Table, notes: list[str]) -> str:
    """A bare list of names has no heading, so its first row is a guest too."""
    if name := next((name for name in _NAMES if name in table.headings), None):
        return name
    (name, first), *others = table.headings.items()
    if table.is_records and name != "body":
        raise refusal(first.at, "this guest has no name; add 'name:'")
    if others:
        raise refusal(first.at, "no column is headed Name; add a first row that names the columns")
    if not table.is_records:
        table.rows.insert(0, Row(first.at, {name: first}))
        notes.append(f"Took '{first.value}' for a guest, as the list has no heading 'Name'.")
    return name

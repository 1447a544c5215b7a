"""Reads each deck's cards, from its list or its spreadsheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pnp.definition.decoding import encoding_named
from pnp.definition.lists.grid import Expected, column_name
from pnp.definition.lists.reading import SUFFIXES, read_list
from pnp.definition.lists.table import Row, Table
from pnp.definition.source import Source
from pnp.definition.tree import Blank, Node
from pnp.drawing.colour.palette import Palette
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.art_files import picture_names
from pnp.errors import InputError, Problem, refusal
from pnp.systems.cards.card import COLUMNS, SECRET, Card
from pnp.systems.cards.reading.columns import NONE, Columns, asked_for
from pnp.systems.cards.reading.counts import without_totals
from pnp.systems.cards.reading.headings import is_usual
from pnp.systems.cards.reading.pictures import ListPictures
from pnp.systems.cards.reading.rows import RowReader
from pnp.systems.cards.reading.secrets import concealed, require_secrets
from pnp.systems.cards.reading.sheets import Opened, unread_sheets
from pnp.systems.cards.reading.spare_columns import doubts
from pnp.systems.cards.reading.typos import typos

MAX_CARDS = 20_000
_MAX_PROBLEMS = 200
Entries = Sequence[tuple[str, Node]]


class CardReader:
    """`notes` say how a list was read, where that took a guess."""

    def __init__(self, source: Source) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.notes: list[Problem] = []
        self._folders = source.folders
        self._icons = picture_names(self._folders, "art/icons")
        self._opened: list[Opened] = []
        self._total = 0
        names = palette.value if (palette := source.root.get("palette")) else None
        # Only the names matter here: their values are validated with the rest of the file.
        self._palette = Palette(dict.fromkeys(names if isinstance(names, dict) else (), "#000"))

    def decks(self, decks: Entries, upright: Entries = ()) -> dict[str, list[Card]]:
        """A row may have nothing but a colour or a count, unless it is a card."""
        cards = {key: self._deck(node, bool(node.get("shape"))) for key, node in decks}
        cards |= {key: self._deck(node, may_be_bare=True) for key, node in upright}
        for remark, is_warning in unread_sheets(self._opened):
            (self.warnings if is_warning else self.notes).append(remark)
        return cards

    def _deck(self, deck: Node, may_be_bare: bool) -> list[Card]:
        listed = deck.get("cards")
        if listed is None or isinstance(listed.value, Blank) or self._total > MAX_CARDS:
            return []
        try:
            return self._cards(deck, listed, may_be_bare)
        except InputError as error:
            self.problems += error.problems
        except (DrawingError, OSError) as error:
            self.problems.append(Problem(listed.position, str(error)))
        return []

    def _cards(self, deck: Node, listed: Node, may_be_bare: bool) -> list[Card]:
        before = len(self.problems)
        table, path = self._table(deck, listed)
        self.problems += table.problems
        self.warnings += table.warnings
        keys = deck.value.items() if isinstance(deck.value, dict) else ()
        is_hiding = bool(deck.get("decoder"))
        known = (*COLUMNS, SECRET) if is_hiding else COLUMNS
        given = {name: node for key, node in keys if (name := column_name(key)) in known}
        defaults = {name: node for name, node in given.items() if node and type(node.value) is str}
        pictures = ListPictures(self._folders, path)
        columns = Columns(table, deck, defaults, pictures.has)
        if is_hiding:
            require_secrets(columns, deck)
        for doubt, is_error in doubts(columns):
            (self.problems if is_error else self.warnings).append(doubt)
        if note := columns.note():
            self.notes.append(note)
        rows = list(map(columns.applied, table.rows))
        if path and not table.is_records:
            rows = list(without_totals(rows, self.warnings))
        names = dict.fromkeys(name for row in rows for name in row.cells)
        reader = RowReader(names, defaults, self._palette, pictures, self.problems)
        may_be_bare &= table.is_records or columns.shows_anything or "color" in table.headings
        is_understood = len(self.problems) == before
        cards = list(self._read(rows, reader, is_understood, may_be_bare, is_hiding))
        if not cards and len(self.problems) == before:
            raise DrawingError("this deck has no cards; add some, below the columns' names")
        self.warnings += typos(_printed(cards, defaults, columns), self._icons, bool(path))
        return list(concealed(cards, columns, self.problems)) if is_hiding else cards

    def _read(
        self,
        rows: Sequence[Row],
        reader: RowReader,
        is_understood: bool,
        may_be_bare: bool,
        is_hiding: bool,
    ) -> Iterator[Card]:
        for row in rows:
            if len(self.problems) > _MAX_PROBLEMS:
                return
            if not (card := reader.card(row)).copies:
                continue
            self._total += card.copies
            if self._total > MAX_CARDS:
                message = f"this takes the game over the limit of {MAX_CARDS:,} cards; print fewer"
                raise refusal(row.cells["count"].at if row.text("count") else row.at, message)
            is_meant = may_be_bare and (row.text("color") or row.text("count"))
            has_secret = is_hiding and card.columns.get(SECRET)
            if card.is_shown or is_meant or has_secret or not is_understood:
                yield card
            elif row.text("count"):
                message = "this card has no title, body or picture; fill one in, or delete it"
                self.problems.append(Problem(row.at, message))
            else:
                message = "this has no title, body, picture or count, so it is not printed"
                self.warnings.append(Problem(row.at, message))

    def _table(self, deck: Node, listed: Node) -> tuple[Table, Path | None]:
        if isinstance(listed.value, list):
            table = Table()
            table.fill_from_items(listed.value)
            return table, None
        if not isinstance(listed.value, str) or not listed.value.lower().endswith(SUFFIXES):
            key = "faces" if deck.get("faces") else "cards"
            raise DrawingError(
                f"'{key}' must be a list, or name a .csv, .xlsx, .xls, .ods, .yaml or .json file; "
                "save the list as one"
            )
        if (path := find_file(self._folders, [listed.value], listed.at.file.parent)) is None:
            raise DrawingError(f"there is no file '{listed.value}'; put it beside this one")
        table = read_list(path, deck.get("sheet"), _encoding(deck), _expected(deck))
        self._opened.append(Opened(path, table, bool(deck.get("sheet"))))
        return table, path


def _encoding(deck: Node) -> str | None:
    node = deck.get("encoding")
    try:
        return encoding_named(node.value) if node and isinstance(node.value, str) else None
    except ValueError as error:
        raise refusal(deck.find(["encoding"]).at, str(error)) from None


def _expected(deck: Node) -> Expected:
    asked = [column_name(str(each.value)) for nodes in asked_for(deck).values() for each in nodes]
    any_will_do = bool(deck.get("template") or deck.get("picture") or deck.get("decoder"))
    return Expected({*COLUMNS, *asked} - {NONE}, is_usual, any_will_do)


def _printed(
    cards: Sequence[Card], defaults: dict[str, Node], columns: Columns
) -> Iterator[tuple[str, Node]]:
    """The cells that may end up as text on a card."""
    if back := defaults.get("back"):
        yield "back", back
    for card in cards:
        assert isinstance(card.row.value, dict)
        for name, cell in card.row.value.items():
            is_own = name not in COLUMNS and name not in columns.used
            if name in ("title", "body", "back") or (columns.has_template and is_own):
                yield name, cell

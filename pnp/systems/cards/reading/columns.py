"""Which of a list's columns holds the title, the count and the rest."""

from collections.abc import Callable, Collection, Sequence

from pnp.definition.lists.cells import Broken
from pnp.definition.lists.grid import column_name
from pnp.definition.lists.records import KEY
from pnp.definition.lists.table import Row, Table
from pnp.definition.tree import Node
from pnp.errors import Problem, refusal, suggest
from pnp.language.english import listed
from pnp.systems.cards.card import COLUMNS, FRAMING_COLUMNS, SECRET
from pnp.systems.cards.reading.counts import are_counts, copies_in
from pnp.systems.cards.reading.headings import PLAINEST, ROLES, hints_at_body, is_paragraph, rank

NONE = "none"
_SHOWN = ("title", "body", "picture")
FEW = 99  # a greater amount is more likely money than copies
_PICTURES_TRIED = 50


def asked_for(deck: Node) -> dict[str, list[Node]]:
    """The deck's `columns`. Validation reports what is malformed."""
    columns = node.value if (node := deck.get("columns")) else None
    return {
        column_name(role): [
            heading
            for heading in (node.value if isinstance(node.value, list) else [node])
            if isinstance(heading.value, str)
        ]
        for role, node in (columns.items() if isinstance(columns, dict) else ())
    }


class Columns:
    """`sources` has each column that is read from under other headings, or from none."""

    def __init__(
        self, table: Table, deck: Node, defaults: Collection[str], is_picture: Callable[[str], bool]
    ) -> None:
        self.table, self._defaults, self._is_picture = table, defaults, is_picture
        self._known = {*COLUMNS, *FRAMING_COLUMNS, *([SECRET] if deck.get("decoder") else [])}
        asked = asked_for(deck)
        present = {*table.headings, *defaults, *asked}
        self.has_template = bool(present & {"template", "back_template"})
        self.sources = {role: self._asked(role, headings) for role, headings in asked.items()}
        self._guessed: dict[str, str] = {}
        for role in self._open_roles():
            if names := self._guess(role):
                self.sources[role] = names
                self._guessed |= dict.fromkeys(names, role)

    def _asked(self, role: str, headings: Sequence[Node]) -> list[str]:
        names = []
        for heading in headings:
            if role not in self._known and not self.has_template:
                remedy = "give the deck a 'decoder'" if role == SECRET else suggest(role, COLUMNS)
                message = f"the built-in face has no '{role}'; {remedy}"
                raise refusal(heading.key_at or heading.at, message)
            if (name := column_name(str(heading.value))) in self.table.headings:
                names.append(name)
            elif name != NONE:
                remedy = suggest(str(heading.value), map(self.written, self.table.headings))
                raise refusal(heading.at, f"the list has no column '{heading.value}'; {remedy}")
        return names

    def written(self, name: str) -> str:
        return str(self.table.headings[name].value)

    def absent(self) -> list[str]:
        present = {*self.table.headings, *self.sources}
        return [name for name in COLUMNS if name not in present]

    @property
    def used(self) -> set[str]:
        return {name for names in self.sources.values() for name in names}

    def spare(self) -> list[str]:
        used = self._known | self.used
        return [name for name in self.table.headings if name not in used]

    def texts(self, name: str) -> list[str]:
        return [text for row in self.table.rows if (text := row.text(name))]

    def _open_roles(self) -> list[str]:
        """A list that prints under pnp's own names keeps its look, unless half its text is lost."""
        roles = [role for role in ROLES if role in self.absent()]
        named = {*self.table.headings, *self._defaults}.intersection(_SHOWN)
        is_plain = any(PLAINEST.get(name) in roles for name in self.table.headings)
        if not named or self.table.is_keyed or (is_plain and not self.has_template):
            return roles
        is_open = {
            "count": True,
            "title": "body" in named and any(rank(name, "title") == 0 for name in self.spare()),
            "body": "title" in named,
        }
        if "template" in self._defaults:  # which decides for itself what to print
            is_open |= {"title": True, "body": True}
        return [role for role in roles if is_open.get(role)]

    def likely(self, role: str) -> list[str]:
        ranks = {name: n for name in self.spare() if (n := rank(name, role)) is not None}
        return sorted(ranks, key=ranks.__getitem__)

    def _guess(self, role: str) -> list[str]:
        """The cells must bear the heading out: `Art` may describe a picture yet to be drawn."""
        names = self.likely(role)
        if role == "count":
            return [name for name in names if self._may_count(name)][:1]
        if role == "picture":
            return [name for name in names if self.has_pictures(name)][:1]
        if role == "title" and self.table.is_keyed and not names:
            return [] if are_counts(self.texts(KEY), 10**9) else [KEY]
        if role == "body":
            wordy = [name for name in self.spare() if self.words_in(name)]
            names.sort(key=lambda name: name not in wordy)  # before a program's codes
            if not names and "title" in self.sources:
                paragraphs = list(filter(is_paragraph, self.spare()))
                return paragraphs or list(filter(hints_at_body, wordy))[:1]
        return names[:1]

    def words_in(self, name: str) -> int:
        """Beyond the first of each cell."""
        return sum(text.count(" ") for text in self.texts(name))

    def _may_count(self, name: str) -> bool:
        texts = self.texts(name)
        if "amount" in name:
            counts = (copies_in(text) for text in texts)
            return bool(texts) and all(n is not None and n <= FEW for n in counts)
        is_only_copies = not self.has_template and rank(name, "title") is None
        is_broken = any(isinstance(text, Broken) for text in texts)
        return is_only_copies or is_broken or are_counts(texts, 999)

    def has_pictures(self, name: str) -> bool:
        return any(map(self._is_picture, list(dict.fromkeys(self.texts(name)))[:_PICTURES_TRIED]))

    @property
    def shows_anything(self) -> bool:
        return bool({*self.table.headings, *self._defaults, *self.sources}.intersection(_SHOWN))

    def applied(self, row: Row) -> Row:
        """A template may still call a column by its heading."""
        if not self.sources:
            return row
        read = {role: _joined(row, names) for role, names in self.sources.items()}
        moved = () if self.has_template else self.used
        kept = {name: cell for name, cell in row.cells.items() if name not in moved}
        return Row(row.at, kept | read)

    def note(self) -> Problem | None:
        names = [name for name in self.table.headings if name in self._guessed]
        read = listed(
            " + ".join(f"'{self.written(name)}'" for name in self.sources[role]) + f" as {role}"
            for role in dict.fromkeys(self._guessed[name] for name in names)
        )
        return Problem(self.table.headings[names[0]].at, f"read {read}") if names else None


def _joined(row: Row, names: Sequence[str]) -> Node:
    """Several columns make a paragraph each."""
    cells = [row.cells[name] for name in names if name in row.cells]
    broken = [cell for cell in cells if isinstance(cell.value, Broken)]
    filled = broken[:1] or [cell for cell in cells if cell.value]
    if len(filled) > 1:
        return Node("\n".join(str(cell.value) for cell in filled), filled[0].at)
    return next(iter(filled or cells), Node("", row.at))

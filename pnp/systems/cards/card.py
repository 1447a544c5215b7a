"""One row of a deck."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pnp.definition.lists.cells import Broken
from pnp.definition.tree import Node
from pnp.errors import Position

FACE_COLUMNS = ("title", "body", "color", "picture", "template")
BACK_COLUMNS = ("back", "back_color", "back_picture", "back_template")
COLUMNS = (*FACE_COLUMNS, "count", *BACK_COLUMNS)
FRAMING_COLUMNS = ("picture_fit", "picture_focus", "picture_bleed")
NO_BACK = "none"
SECRET = "secret"


@dataclass(frozen=True)
class Card:
    """`columns` has all of COLUMNS and the deck's own, empty where nothing was written."""

    columns: Mapping[str, str]
    copies: int
    row: Node = field(repr=False)
    secret: str = field(default="", repr=False)  # in a deck with a decoder, and not in `columns`

    @property
    def at(self) -> Position:
        return self.row.at

    @property
    def label(self) -> str:
        wordless = (*COLUMNS[2:], *FRAMING_COLUMNS)
        texts = (text for name, text in self.columns.items() if name not in wordless)
        words = " ".join((next(filter(None, texts), "") or self.columns["picture"]).split())
        return words if len(words) <= 40 else words[:39] + "…"

    @property
    def is_shown(self) -> bool:
        texts = (self.columns[name] for name in ("title", "body", "picture", "template"))
        return any(text or isinstance(text, Broken) for text in texts)

    @property
    def has_back(self) -> bool:
        given = any(self.columns[name] for name in BACK_COLUMNS)
        return given and self.columns["back"] != NO_BACK

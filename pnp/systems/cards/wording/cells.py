"""The cells of a deck that are printed as words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from pnp.definition.decoding import read_text
from pnp.definition.lists.cells import Broken, Figure
from pnp.definition.lists.grid import column_name
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.art_files import KINDS, picture_names
from pnp.language.phrases import Phrase, Word
from pnp.systems.cards.card import COLUMNS, FRAMING_COLUMNS, NO_BACK, SECRET, Card
from pnp.systems.cards.reading.pictures import ListPictures
from pnp.systems.cards.wording.marks import has_words, marks_in

_NOTES = {
    "title": "The title on a piece",
    "body": "The text on a piece",
    "back": "On a piece's back",
    SECRET: "A secret, which is read with a decoder; keep it short",
}
_NOT_WORDS = {*COLUMNS, *FRAMING_COLUMNS} - _NOTES.keys()
_FOR_PROGRAMS = re.compile(r"(.*_)?(id|key|code|colou?r|template)")
_CODE = re.compile(r"#[0-9a-fA-F]{3,8}|[A-Za-z]{1,4}[-_]?\d+[a-z]?")
_JINJA = re.compile(r"\{[{%].{0,2000}?[%}]\}", re.DOTALL)
_USE = re.compile(r"""(?<![\w/'"-])card\b(?:\.(\w+)|\[['"]([^'"]+)['"]\])?""")
_MOST_BYTES = 10**6


class Cells:
    def __init__(self, folders: Sequence[Path], word: Word) -> None:
        self._folders, self._word = folders, word
        self._icons = picture_names(folders, "art/icons")
        self._pictures = ListPictures(folders, None)
        self._used_by = cache(self._columns_in)
        self._said: dict[tuple[str, str], str] = {}

    def reworded(self, deck: str, card: Card) -> Card:
        """`deck` begins each context, as in decks.market."""
        templates = list(filter(None, (card.columns["template"], card.columns["back_template"])))
        columns = dict(card.columns)
        for name, text in card.columns.items():
            if text and (name in _NOTES or self._is_own_words(name, text, templates)):
                columns[name] = self._say(deck, card, _role_of(card, name), text, bool(templates))
        secret = card.secret and self._say(deck, card, SECRET, card.secret, bool(templates))
        return replace(card, columns=columns, secret=secret)

    def _say(self, deck: str, card: Card, name: str, text: str, has_template: bool) -> str:
        if isinstance(text, Broken | Figure) or (name, text) == ("back", NO_BACK):
            return text
        if (key := (f"{deck}.{name}", text)) not in self._said:
            marks = marks_in(text, self._icons, has_template)
            note = _NOTES.get(name, f"The column '{name}', which the game's own template prints")
            note += f". Keep {' '.join(marks)}" if marks else ""
            cell = card.row.get(name)
            phrase = Phrase(*key, cell.at if cell else card.at, note, keeps=marks)
            self._said[key] = self._word(phrase) if has_words(text, marks) else text
        return self._said[key]

    def _is_own_words(self, name: str, text: str, templates: Sequence[str]) -> bool:
        if name in _NOT_WORDS or not any({name, ""} & self._used_by(each) for each in templates):
            return False
        if _FOR_PROGRAMS.fullmatch(name) or _CODE.fullmatch(text) or text.lower().endswith(KINDS):
            return False
        return not (text in self._icons or (" " not in text and self._pictures.has(text)))

    def _columns_in(self, template: str) -> set[str]:
        """With "" if it may use any, as when it hands the whole card to a macro."""
        name = f"{template.removesuffix('.svg')}.svg"
        try:
            path = find_file(self._folders, [name, f"pieces/{name}"])
        except DrawingError:  # which the drawing reports
            return set()
        if not path or path.stat().st_size > _MOST_BYTES:
            return {""}
        code = " ".join(_JINJA.findall(read_text(path)))
        used = {column_name(dotted or quoted) for dotted, quoted in _USE.findall(code)}
        return used | {""} if re.search(r"\b(include|extends)\b|with context", code) else used


def _role_of(card: Card, name: str) -> str:
    """A cell that a template gets under two names is one phrase."""
    if name in _NOTES:
        return name
    cell = card.row.get(name)
    return next((role for role in _NOTES if cell and card.row.get(role) is cell), name)

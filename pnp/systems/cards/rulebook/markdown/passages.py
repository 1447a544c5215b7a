"""Each heading, paragraph, item and cell of a rulebook, as a phrase in Markdown."""

import re
from collections.abc import Collection

from pnp.errors import Position
from pnp.language.phrases import Phrase, Word
from pnp.systems.cards.rulebook.markdown.inline import COMMENT, PAGE_BREAK
from pnp.systems.cards.wording.marks import has_words, marks_in

_PICTURE = re.compile(r"!\[[^\[\]]*\](\([^()]*\)|\[[^\[\]]*\])")
_NOTES = {
    "heading": "A heading in the rulebook",
    "text": "A paragraph or item in the rulebook",
    "cell": "A cell of a table in the rulebook",
    "code": "In the rulebook, printed line for line",
}


class Passages:
    def __init__(self, word: Word, icons: Collection[str]) -> None:
        self._word, self._icons = word, icons

    def reworded(self, kind: str, typed: str, at: Position) -> str:
        """As typed, if it has no translation."""
        text = typed.strip() if kind == "code" else _unwrapped(COMMENT.sub("", typed))
        marks = (*marks_in(text, self._icons), *_PICTURE.findall(text))
        if not has_words(PAGE_BREAK.sub("", text), marks):
            return typed
        note = _NOTES[kind] + ("" if kind == "code" else ", in Markdown")
        note += f". Keep {' '.join(marks)}" if marks else ""
        phrase = Phrase(f"rulebook.{kind}", text, at, note, may_stay=kind == "code", keeps=marks)
        return typed if (said := self._word(phrase)) == text else said


def _unwrapped(typed: str) -> str:
    """So that a translation still fits once the lines are wrapped afresh."""
    text, must_break = "", False
    for line in typed.strip().split("\n"):
        is_alone = not _PICTURE.sub("", line).strip() or bool(PAGE_BREAK.fullmatch(line.strip()))
        if must_break or is_alone:
            text += "\n" + line.lstrip()
        else:
            text = f"{text.rstrip()} {line.lstrip()}"
        must_break = is_alone or line.endswith(("  ", "\\"))
    return text.strip()

"""Finds a rulebook's file, and refuses one that is too much to read."""

import re
from itertools import islice
from pathlib import Path

from pnp.definition.decoding import position_in, read_text
from pnp.definition.source import Source
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.errors import Position, Problem, refusal, suggest
from pnp.systems.cards.rulebook.model import RULEBOOK, SUFFIXES

MAX_LETTERS = 200_000
MAX_LINES = 10_000
MAX_BRACKETS = 5_000  # at each, the parser looks far ahead for a link


def rules_file(name: str, source: Source) -> Path:
    at = source.locate(RULEBOOK, "file")
    if not name.lower().endswith(SUFFIXES):
        raise refusal(at, f"'{name}' is not Markdown; name a file such as rules.md")
    try:
        file = find_file(source.folders, [name])
    except DrawingError as error:
        raise refusal(at, str(error)) from error
    if file is None:
        known = sorted(path.name for path in source.folders[0].glob("*.md"))
        remedy = suggest(name, known, "put it beside the game")
        raise refusal(at, f"there is no file '{name}'; {remedy}")
    return file


def rules_text(file: Path, warnings: list[Problem]) -> str:
    text = re.sub(r"\r\n?", "\n", read_text(file, warnings))
    if len(text) > MAX_LETTERS:
        message = f"the rulebook is over the limit of {MAX_LETTERS:,} characters; shorten it"
        raise refusal(position_in(file, text, MAX_LETTERS), message)
    if text.count("\n") > MAX_LINES:
        message = f"the rulebook is over the limit of {MAX_LINES:,} lines; shorten it"
        raise refusal(Position(file, MAX_LINES + 1), message)
    if extra := next(islice(re.finditer(r"\[", text), MAX_BRACKETS, None), None):
        message = f"the rulebook is over the limit of {MAX_BRACKETS:,} [ signs; use fewer"
        raise refusal(position_in(file, text, extra.start()), message)
    return text

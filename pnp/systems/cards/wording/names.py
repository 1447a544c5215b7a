"""The names of decks, standees, dice and boards. One that has none goes by its key."""

from collections.abc import Mapping
from typing import TypeVar

from pnp.definition.source import Source
from pnp.language.phrases import Phrase, Translated, Word
from pnp.systems.cards.boards.model import Board
from pnp.systems.cards.reading.listing import Listing

Named = TypeVar("Named", bound=Listing | Board)
_NOTE = "The name of a set of pieces, or of a board, in the guide and on a box"


def printed_name(key: str, name: str | None) -> str:
    return name or key[0].upper() + key[1:]


def renamed(
    entries: Mapping[str, Named], part: str, source: Source, word: Word
) -> dict[str, Named]:
    found = dict(entries)
    for key, entry in entries.items():
        text, at = printed_name(key, entry.name), source.locate(part, key, "name")
        if isinstance(name := word(Phrase(f"{part}.{key}.name", text, at, _NOTE)), Translated):
            found[key] = entry.model_copy(  # type: ignore[assignment]
                update={"name": Translated.of(entry.name or key, name, name.forms)}
            )
    return found

"""Goes through the texts of a game, to list them or to translate them.

They are its `words`, and its fields that are marked `Said`. A value with other texts has a method
`reworded(word)`, which gives a copy of it with each as `word` gives it. A game whose files are
read only to be printed lists their phrases in `phrases_in_files()`.
"""

import re
from typing import Any, TypeVar

from pydantic import BaseModel

from pnp.bundle import COMMON
from pnp.definition.fields import BaseGame, Said
from pnp.definition.source import Source
from pnp.definition.tree import Node, Route
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import Position
from pnp.language.catalogue import Catalogue
from pnp.language.phrases import Phrase, Word, common_words

G = TypeVar("G", bound=BaseGame)
M = TypeVar("M", bound=BaseModel)


def translated(game: G, catalogue: Catalogue) -> G:
    """The same game in other words. Its `words` then include the common ones."""
    return _Walk(catalogue.word).game(game) if catalogue.entries else game


def texts_of(game: BaseGame, source: Source) -> list[Phrase]:
    """In the order of the model, and each where it is written."""
    found = [pack_title(source)] if source.pack else []

    def note(phrase: Phrase) -> str:
        found.append(phrase)
        return phrase.text

    _Walk(note, source.root).game(game)
    if hasattr(game, "phrases_in_files"):
        found += game.phrases_in_files()
    return found


def pack_title(source: Source) -> Phrase:
    assert source.pack
    at = source.trees[0].find(["title"]).position
    return Phrase("pack.title", source.pack.title, at, "The name of a pack of cases")


def word_phrase(key: str, text: str, at: Position | None = None) -> Phrase:
    return Phrase(f"words.{key}", text, at)


class _Walk:
    """With a `root`, each phrase is told where it is."""

    def __init__(self, word: Word, root: Node | None = None) -> None:
        self._word, self._root = word, root

    def game(self, game: G) -> G:
        if hasattr(game, "wording"):  # it puts its own names into what it inherits
            self._word = game.wording(self._word)
        common = read_yaml(COMMON / "words.yaml", []) if self._root else None
        words = {}
        for key, text in (common_words() | game.words).items():
            is_common = key not in game.words
            at = common.find([key]).key_at if common and is_common else self._at(("words", key))
            words[key] = self._word(word_phrase(key, text, at))
        reworded: G = self._value(game, ())
        return _with(reworded, {"words": words})

    def _at(self, route: Route) -> Position | None:
        return self._root.find(route).position if self._root else None

    def _value(self, value: Any, route: Route, kind: Phrase | None = None) -> Any:
        """`kind` is what any text here is to be."""
        if isinstance(value, str):
            return self._word(kind._replace(text=value, at=self._at(route))) if kind else value
        if isinstance(value, BaseModel):
            value = self._model(value, route)
        elif type(value) is dict:
            return {key: self._value(each, (*route, key), kind) for key, each in value.items()}
        elif type(value) in (list, tuple):
            each_of = enumerate(value)
            return type(value)(self._value(each, (*route, n), kind) for n, each in each_of)
        if hasattr(value, "reworded"):
            at = self._at(route)
            return value.reworded(lambda phrase: self._word(phrase._replace(at=phrase.at or at)))
        return value

    def _model(self, model: M, route: Route) -> M:
        """A context names no id, so that a translation holds when things are renumbered."""
        owner = re.sub(r"(?<=.)(?=[A-Z])", "-", type(model).__name__).lower()
        fields = {}
        for name, info in type(model).model_fields.items():
            key = name.replace("_", "-")
            said = next((each for each in info.metadata if isinstance(each, Said)), None)
            context = f"{owner}.{key}"
            kind = Phrase(context, "", note=said.note, may_stay=said.may_stay) if said else None
            fields[name] = self._value(getattr(model, name), (*route, key), kind)
        return _with(model, fields)


def _with(model: M, fields: dict[str, Any]) -> M:
    """A copy, without what the model has worked out from the old values."""
    copy = model.model_copy(update=fields)
    for cached in vars(copy).keys() - type(copy).model_fields.keys():
        del vars(copy)[cached]
    object.__setattr__(copy, "__pydantic_fields_set__", set(model.model_fields_set))
    return copy

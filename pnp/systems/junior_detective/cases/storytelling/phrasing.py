"""A name or a location in the middle of a sentence. Its words are a grammar's."""

import re
import unicodedata
from itertools import takewhile
from typing import Literal

from pydantic import Field

from pnp.definition.fields import Model, Text

_PLACE = "{place}"
_ELIDED = r"(?i:[ld])['\u2019](?=\w)"  # the French l' and d' are words of their own
_FIRST_WORD = re.compile(rf"^(?:{_ELIDED}|\S+)")
_OWNER = re.compile(r"(?:[^e]s|\u2019)$")


class Phrasing(Model):
    """Lists of lower-case words. A location's head is its noun: "Room" in "Room of Games".

    A language with genders gives whole `patterns`. English makes do with `heads` and an article.
    """

    small_in_names: list[Text] = Field(default_factory=list)
    articles: list[Text] = Field(default_factory=list)
    prepositions: list[Text] = Field(default_factory=list)
    adverbs: list[Text] = Field(default_factory=list)
    no_article: list[Text] = Field(default_factory=list)
    owners: list[Text] = Field(default_factory=list)  # the Nurse's Office, but Mia's Room
    heads: dict[str, list[Text]] = Field(default_factory=dict)  # by their preposition
    usual: Text = "at"
    article: Text = "the"
    patterns: dict[str, list[Text]] = Field(default_factory=dict, alias="at")  # each with its heads
    otherwise: Text | None = None
    head: Literal["first", "last"] = "last"
    before_owners: dict[str, Text] = Field(default_factory=dict)  # im Zimmer, but in Mias Zimmer

    def name(self, name: str) -> str:
        """“The Cat” becomes “the Cat”."""
        return _lowered(name) if _words(name)[0] in _folded(self.small_in_names) else name

    def where(self, location: str) -> str:
        return self._by_pattern(location) if self.patterns or self.otherwise else self.at(location)

    def _by_pattern(self, location: str) -> str:
        """“in der Küche”, “unter der Treppe”."""
        words, articles = _words(location), _folded(self.articles)
        prepositions = _folded(self.prepositions)
        if words[0] in (prepositions if words[1:] else _folded(self.adverbs)):
            return location[:1].lower() + location[1:]
        if words[0] in articles and words[1:]:
            location, words = _FIRST_WORD.sub("", location).lstrip(), words[1:]
        nouns = [word for word in words if not _is_label(word)] or words
        links = {*articles, *prepositions}
        phrase = [nouns[0], *takewhile(lambda word: word not in links, nouns[1:])]
        *before, head = phrase[:1] if self.head == "first" else phrase
        pattern = self._pattern_for(head)
        if pattern and before:  # an adjective would need an ending that nobody can guess
            preposition = self.before_owners.get(pattern.split()[0])
            is_owned = preposition and len(before) == 1 and _OWNER.search(before[0])
            pattern = f"{preposition} {_PLACE}" if is_owned else None
        return (pattern or self.otherwise or _PLACE).replace(_PLACE, location)

    def _pattern_for(self, head: str) -> str | None:
        """That of the whole word, or else of its longest ending."""
        fitting = [
            (len(each.lstrip("-")), pattern)
            for pattern, heads in self.patterns.items()
            for each in _folded(heads)
            if each == head or (each.startswith("-") and head.endswith(each[1:]))
        ]
        return max(fitting)[1] if fitting else None

    def at(self, location: str) -> str:
        """“in the Kitchen”, “on the Sofa”, “in Room 4”, “under the Stairs”, “Upstairs”."""
        words = _words(location)
        if words[0] in self.prepositions and len(words) > 1:
            return _lowered(location)
        if len(words) == 1 and words[0] in self.adverbs:
            return location
        nouns = [word for word in words if not _is_label(word)] or words
        head = nouns[nouns.index("of", 1) - 1] if "of" in nouns[1:] else nouns[-1]
        fitting = (word for word, heads in self.heads.items() if _is_one_of(head, heads))
        preposition = next(fitting, self.usual)
        if words[0] in self.articles:
            return f"{preposition} {_lowered(location)}"
        owner = re.search(r"(\w+)(['\u2019]s\b|(?<=s)['\u2019])", location)
        is_a_name = (
            _is_label(words[-1])
            or (owner and not _is_one_of(owner[1].casefold(), self.owners))
            or head in self.no_article
            or not _is_latin(location)
        )
        return " ".join([preposition, *([] if is_a_name else [self.article]), location])


def _words(text: str) -> list[str]:
    return _folded(re.findall(rf"{_ELIDED}|\S+", text)) or [""]


def _folded(words: list[str]) -> list[str]:
    return [word.casefold().replace("'", "\u2019") for word in words]


def _lowered(text: str) -> str:
    return _FIRST_WORD.sub(lambda word: word[0].lower(), text) if _words(text)[1:] else text


def _is_label(word: str) -> bool:
    """As in Room 4, Class 3B or Block C."""
    return len(word) == 1 or any(letter.isdigit() for letter in word)


def _is_one_of(head: str, heads: list[str]) -> bool:
    """A head written "-room" is also the end of a word."""
    forms = (head, head.removesuffix("s"))
    return any(
        form.endswith(each[1:]) if each.startswith("-") else form == each
        for each in heads
        for form in forms
    )


def _is_latin(text: str) -> bool:
    return any(unicodedata.name(letter, "").startswith("LATIN") for letter in text)

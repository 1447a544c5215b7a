"""English for a name or a location in the middle of a sentence. Its words are a grammar's."""

import re
import unicodedata

from pydantic import Field

from pnp.definition.fields import Model, Text


class Phrasing(Model):
    """Lists of lower-case words. The head of a location is its last word, or that before "of"."""

    small_in_names: list[Text] = Field(default_factory=list)
    articles: list[Text] = Field(default_factory=list)
    prepositions: list[Text] = Field(default_factory=list)
    adverbs: list[Text] = Field(default_factory=list)
    no_article: list[Text] = Field(default_factory=list)
    owners: list[Text] = Field(default_factory=list)  # the Nurse's Office, but Mia's Room
    heads: dict[str, list[Text]] = Field(default_factory=dict)  # by their preposition
    usual: Text = "at"
    article: Text = "the"

    def name(self, name: str) -> str:
        """“The Cat” becomes “the Cat”."""
        return _lowered(name) if _words(name)[0] in self.small_in_names else name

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
    return text.casefold().split() or [""]


def _lowered(text: str) -> str:
    first, space, rest = text.partition(" ")
    return first.lower() + space + rest if rest else text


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

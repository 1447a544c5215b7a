"""Picks an emblem for a thing by the words of its name."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, dropwhile
from typing import Annotated, Literal, Self

from pydantic import Field

from pnp.definition.fields import Model, Text
from pnp.language.words import last_parts, plain_words

Kind = Literal["witness", "hiding", "trait"]
Words = dict[str, list[Text]]  # by emblem
_LONGEST_TERM, _LONGEST_NAME = 3, 24  # in words


def _by_term(*tables: Words) -> dict[str, list[str]]:
    emblems: dict[str, list[str]] = {}
    for table in tables:
        for emblem, terms in table.items():
            for term in terms:
                emblems.setdefault(" ".join(plain_words(term)), []).append(emblem)
    return emblems


class Language(Model):
    """The bundled emblems.yaml says what each key is for."""

    head: Literal["first", "last"] = "last"
    compounds: bool = False
    articles: list[Text] = []
    links: list[Text] = []
    titles: list[Text] = []
    also_names: list[Text] = []
    plurals: list[tuple[str, str]] = []
    witness: Words = {}
    hiding: Words = {}
    trait: Words = {}
    anything: Words = {}

    @cached_property
    def _terms(self) -> Mapping[str, Mapping[str, list[str]]]:
        own = {"witness": self.witness, "hiding": self.hiding, "trait": self.trait}
        return {kind: _by_term(table, self.anything) for kind, table in own.items()}

    def suggests(self, name: str, kind: Kind) -> Iterator[str]:
        """Emblems, the likeliest first."""
        words = plain_words(name)[:_LONGEST_NAME]
        whole = " ".join(dropwhile(self.articles.__contains__, words))
        if set(words) & set(self.links):  # a term may have one, as "machine à laver" does
            yield from self._terms[kind].get(whole, ())
        for phrase in self._phrases(self._without_names(words) if kind == "witness" else words):
            for term in self._terms_in(phrase):
                for form in self._singulars(term):
                    yield from self._terms[kind].get(form, ())

    def _without_names(self, words: Sequence[str]) -> list[str]:
        """Mrs. Fox is no fox, and nor is Sam Fox. "The Fox" and "Mrs. Fox's Cat" are animals."""
        kept, is_name, is_common = [], False, False
        for word in words:
            if word in self.articles or word in self.links or word == "s":
                is_name, is_common = False, True
            if not (is_name or (word in self.also_names and not is_common)):
                kept.append(word)
            is_name = is_name or (word in self.titles and not is_common)
        return kept

    def _phrases(self, words: Sequence[str]) -> list[list[str]]:
        """A cupboard under the stairs is first a cupboard."""
        phrases: list[list[str]] = [[]]
        for word in words:
            if word in self.links:
                phrases.append([])
            else:
                phrases[-1].append(word)
        return phrases

    def _terms_in(self, phrase: Sequence[str]) -> Iterator[str]:
        """From the head noun outwards, and the longest first."""
        for step in range(len(phrase)):
            rest = phrase[step:] if self.head == "first" else phrase[: len(phrase) - step]
            for length in range(min(_LONGEST_TERM, len(rest)), 0, -1):
                yield " ".join(rest[:length] if self.head == "first" else rest[-length:])
            if self.compounds:
                yield from last_parts(rest[0 if self.head == "first" else -1])

    def _singulars(self, term: str) -> list[str]:
        endings = (pair for pair in self.plurals if term.endswith(pair[0]))
        return [term, *(term.removesuffix(plural) + singular for plural, singular in endings)]


class EmblemList(Model):
    neutral: Annotated[list[Text], Field(min_length=1)]
    hideouts: list[Text] = []
    animals: list[Text] = []
    things: list[Text] = []
    languages: dict[str, Language] = {}

    @property
    def emblems(self) -> list[str]:
        return [*self.neutral, *self.things, *self.hideouts, *self.animals]

    def preferring(self, code: str, words: Language) -> Self:
        """With the words of the game's own language first, unless it has some for that."""
        return self.model_copy(update={"languages": {code: words} | self.languages})

    def suggested(self, name: str, kind: Kind, taken: Collection[str]) -> str | None:
        fitting = (e for language in self.languages.values() for e in language.suggests(name, kind))
        return next((each for each in fitting if each not in taken), None)

    def spare(self, taken: Collection[str]) -> str | None:
        """Never an animal, whose face would be taken for a portrait."""
        spares = chain(self.neutral, self.things, self.hideouts)
        return next((each for each in spares if each not in taken), None)

"""Translates what an edition inherits. Its names go into the bundled text's translation."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from pnp.errors import Position
from pnp.language.phrases import Phrase, Translated, Word, fill, in_form, slots_in
from pnp.systems.mr_ree.edition.inherited import (
    ANY_CAST,
    for_any_cast,
    renamed,
    successors,
    with_short_forms,
)
from pnp.systems.mr_ree.translators_notes import CHARACTER

_HERS = {("words.detective-he", "she"), ("words.detective-his", "her")}


@dataclass
class Retelling:
    """`rewritten` has the bundled text that each of the edition's was. `cast` has its names."""

    word: Word
    rewritten: Mapping[str, str]
    cast: Mapping[str, str]
    detective: str

    def __call__(self, phrase: Phrase) -> str:
        was = self.rewritten.get(phrase.text)
        if (phrase.context, phrase.text) in _HERS:
            return self._any_cast(phrase.text)
        if was == for_any_cast()["story"]:
            told = self._any_cast("story")
        elif was:
            told = renamed(self.word(phrase._replace(text=was)), self._names)
        else:
            told = self.word(phrase)
        if "detective" in slots_in(told) and (was or isinstance(told, Translated)):
            forms = told.forms if isinstance(told, Translated) else {}
            name = self._name(self.cast[self.detective])
            return Translated.of(phrase.text, fill(told, detective=name), forms)
        return told

    def _any_cast(self, key: str) -> str:
        return self.word(Phrase(f"any-cast.{key}", for_any_cast()[key], Position(ANY_CAST)))

    def _name(self, name: str) -> str:
        return self.word(Phrase("character.name", name, note=CHARACTER.note))

    @cached_property
    def _names(self) -> dict[str, str]:
        """In both languages, since a text may have no translation."""
        names: dict[str, str] = {}
        for old, new in successors(self.cast, self.detective).items():
            said, now = self._name(old), self._name(new)
            names |= with_short_forms(old, now) | with_short_forms(said, now)
            if (mid := in_form(said, "mid")) != said:
                names[mid] = in_form(now, "mid")
        return names

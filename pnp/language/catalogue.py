"""A language's translations. Whatever they lack is given back as it was written."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pnp.bundle import is_installed
from pnp.errors import Position
from pnp.language import english
from pnp.language.phrases import Phrase, Translated, fixed_parts
from pnp.settings.language import without_region

ENGLISH_CODE = "en"
Key = tuple[str, str]  # a phrase's context and text


class Entry(NamedTuple):
    """`texts` are its plural forms, of which `rule` picks one for a count."""

    texts: tuple[Translated, ...]
    rule: Callable[[int], int]
    at: Position


@dataclass(frozen=True)
class Catalogue:
    """`code` is as a folder has it: de, or pt-BR.

    `given` is a .po file's text, with what a user's own file adds to the game's catalogues.
    """

    code: str = ENGLISH_CODE
    entries: Mapping[Key, Entry] = field(default_factory=dict)
    given: str = ""

    @property
    def record(self) -> dict[str, str]:
        """For kit.json, from which a proof must get the same words."""
        return {"language": self.code} | ({"translation": self.given} if self.given else {})

    @property
    def is_english(self) -> bool:
        return without_region(self.code) == ENGLISH_CODE

    @property
    def locale(self) -> str:
        return self.code.replace("-", "_")

    def entry(self, phrase: Phrase) -> Entry | None:
        return self.entries.get((phrase.context, phrase.text))

    def word(self, phrase: Phrase) -> str:
        """A name that is written in this language already gets its forms and its English."""
        if entry := self.entry(phrase):
            text = entry.texts[0]
            return text if phrase.keeps is None else Translated.of(text.original, text.typed, {})
        if phrase.keeps is not None:
            return phrase.text
        return self._by_translation.get((phrase.context, phrase.text), phrase.text)

    @cached_property
    def _by_translation(self) -> dict[Key, Translated]:
        entries = self.entries.items()
        return {(context, each.texts[0]): each.texts[0] for (context, _), each in entries}

    def counted(self, phrase: Phrase, count: float) -> str:
        if not (entry := self.entry(phrase)):
            return phrase.text if count == 1 else phrase.plural or phrase.text
        if count % 1:  # gettext's rules know only whole numbers
            from babel import Locale

            count = 1 if Locale.parse(self.locale).plural_form(count) == "one" else 2
        return entry.texts[entry.rule(int(count))]

    def number(self, value: float) -> str:
        if self.is_english:
            return f"{value:g}"
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.locale, group_separator=False)

    def listed(self, phrases: Iterable[str], joint: str = "and") -> str:
        """With "and" or "or" before the last."""
        if self.is_english:
            return english.listed(phrases, joint)
        from babel.lists import format_list

        return format_list(list(phrases), "or" if joint == "or" else "standard", self.locale)

    def own_texts(self) -> Iterator[tuple[str, Position]]:
        """Those from a user's files, to blame for a fault."""
        for entry in self.entries.values():
            if not is_installed(entry.at.file):
                yield from ((part, entry.at) for text in entry.texts for part in fixed_parts(text))


ENGLISH = Catalogue()

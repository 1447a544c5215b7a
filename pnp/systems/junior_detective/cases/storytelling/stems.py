"""Tells when two words of a language are about the same thing."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from pnp.bundle import bundled_yaml
from pnp.language.words import last_parts, plain_words
from pnp.systems.junior_detective.town_files import FOLDER, data_in

FILE = "stems.yaml"


class Stems(NamedTuple):
    """The bundled stems.yaml says what each is for."""

    ending: re.Pattern[str]
    plain: frozenset[str]
    compounds: bool

    def of(self, word: str) -> str:
        """The same for "stripe", "stripes" and "striped"."""
        return re.sub(r"(.)\1$", r"\1", self.ending.sub("", word))

    def telling(self, text: str) -> set[str]:
        """Those of the words that could give something away."""
        words = plain_words(text)
        return {self.of(word) for word in words if len(word) >= 3 and word not in self.plain}

    def is_among(self, stem: str, others: Collection[str]) -> bool:
        if stem in others or not self.compounds:
            return stem in others
        return any(stem in last_parts(other) or other in last_parts(stem) for other in others)


@cache
def stems_in(code: str) -> Stems:
    """A language that has none goes by English, as its stories do."""
    said = data_in(code, FILE) or bundled_yaml(FOLDER / FILE)
    ending = re.compile(rf"(?<=\w{{3}})({'|'.join(said['endings'])})$")
    plain = frozenset(plain_words(" ".join(said["plain"])))
    return Stems(ending, plain, said.get("compounds", False))

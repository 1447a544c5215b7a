"""The password, which has a letter for each poster, from the list of words in the prose."""

import re
from random import Random
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.errors import refusal

WRONG_LETTERS = 12  # that a poster chooses among


class Password(NamedTuple):
    """Its `alphabet` is the letters of the whole list."""

    word: str
    alphabet: str

    def letter(self, poster: int, which: int, seed: str) -> str:
        """The right one if `which` is 0. Any other letter of the alphabet may be a wrong one."""
        right = self.word[poster - 1]
        others = Random(f"{seed} {poster}").sample(self.alphabet.replace(right, ""), WRONG_LETTERS)
        return sorted(others)[which % WRONG_LETTERS] if which else right

    def disguised(self, start: int) -> str:
        """Every second letter is the word's."""
        count = len(self.alphabet)
        step = 5 if count % 5 else 7  # so that the padding does not repeat
        return "".join(
            self.alphabet[(start + n * step) % count] + letter
            for n, letter in enumerate(self.word, 1)
        )


def password(builder: KitBuilder, posters: int, choice: int) -> Password:
    listed, at = builder.templates.prose.located("hunt", "passwords")
    words = re.findall(r"[^\s,;]+", listed.upper())
    alphabet = "".join(sorted(set("".join(words))))
    fitting = [word for word in words if len(word) == posters]
    if odd := next((word for word in words if not word.isalpha()), None):
        raise refusal(at, f"the password '{odd}' is not all letters; use another word")
    if not fitting:
        message = f"this hunt has {posters} posters, and no password has {posters} letters; add one"
        raise refusal(at, message)
    if len(alphabet) <= WRONG_LETTERS:
        raise refusal(
            at,
            f"the passwords use {len(alphabet)} different letters, and the posters need "
            f"{WRONG_LETTERS + 1}; add words with other letters",
        )
    return Password(fitting[choice % len(fitting)], alphabet)

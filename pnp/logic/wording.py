"""How clues are put into a game's words. The phrases are `clue-...` in the common words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

from pnp.language.phrases import Translated


@dataclass(frozen=True)
class Wording:
    """`say(key, **slots)` fills a phrase. `atom` words an atom as the middle of a sentence."""

    say: Callable[..., str]
    atom: Callable[[Any], str]

    def sentence(self, clause: str) -> str:
        bare = clause.lstrip("([¿¡")
        opening = clause.removesuffix(bare)
        return self.say("clue-sentence", clue=opening + bare[:1].upper() + bare[1:])

    def several(self, parts: Sequence[str], key: str, pair: str, **slots: object) -> str:
        if len(parts) == 2:
            return self.say(pair, first=parts[0], second=parts[1])
        joined = reduce(lambda a, b: self.say("clue-list", first=a, second=b), parts)
        return self.say(key, clues=joined, **slots)


def as_clause(sentence: str) -> str:
    """A whole sentence, made fit to stand inside another.

    A translation keeps its forms, and its form `mid` is the clause itself.
    """
    if not isinstance(sentence, Translated):
        return _uncapitalised(sentence)
    forms = {form: _unstopped(text) for form, text in sentence.forms.items()}
    return Translated.of(sentence.original, forms.get("mid") or _uncapitalised(sentence), forms)


def _unstopped(sentence: str) -> str:
    return sentence.rstrip(".!。").rstrip().lstrip("¡")


def _uncapitalised(sentence: str) -> str:
    clause = _unstopped(sentence)
    keeps_capital = clause.startswith(("I ", "I'", "I\u2019")) or clause[1:2].isupper()
    return clause if keeps_capital else clause[:1].lower() + clause[1:]

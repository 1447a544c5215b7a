"""A clue as a sentence in the game's words."""

from collections.abc import Callable, Sequence
from functools import partial

from pnp.language.phrases import Translated, common_words, fill
from pnp.logic.clues import Clue
from pnp.logic.facts import Fact, Named
from pnp.logic.wording import Wording, as_clause
from pnp.systems.junior_detective.model import Game

Say = Callable[..., str]
_SHARING_A_SUBJECT = {
    "clue-either": "clue-either",
    "clue-both": "clue-both",
    "clue-one-of-two": "clue-one-or-other",
}


class _AboutTheCulprit(Wording):
    def several(self, parts: Sequence[str], key: str, pair: str, **slots: object) -> str:
        """A pair names its subject once: "the culprit wore a hat or wore a scarf"."""
        subject = self.say("clue-subject") + " "
        if len(parts) == 2 and pair in _SHARING_A_SUBJECT:
            first, second = parts
            if first.startswith(subject) and second.startswith(subject):
                second = second.removeprefix(subject)
                return self.say(_SHARING_A_SUBJECT[pair], first=first, second=second)
        return super().several(parts, key, pair, **slots)


def sentence(game: Game, clue: Clue, say: Say | None = None) -> str:
    """`say` is a kit's, which checks each phrase as it is printed."""
    say = say or partial(_say, game)
    if isinstance(clue, Fact):
        return _of_trait(game, clue)

    def atom(simple: Fact | Named) -> str:
        if isinstance(simple, Fact):
            return as_clause(_of_trait(game, simple))
        name = game.suspects[simple.suspect].name
        key = "clue-is" if simple.guilty else "clue-is-not"
        said, wording = say(key, name=name), game.words.get(key)
        if not isinstance(wording, Translated):
            return said
        forms = {form: fill(text, name=name) for form, text in wording.forms.items()}
        return Translated.of(wording.original, said, forms)

    return clue.sentence(_AboutTheCulprit(say, atom))


def _of_trait(game: Game, fact: Fact) -> str:
    trait = game.traits[fact.trait]
    return trait.has if fact.has else trait.lacks


def _say(game: Game, key: str, /, **values: object) -> str:
    return fill(game.words.get(key) or common_words()[key], **values)

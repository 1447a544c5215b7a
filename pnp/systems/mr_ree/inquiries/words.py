"""An inquiry's names and clues, in the game's words.

A phrase's forms are filled as it is, so a clause can have another word order after "if".
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

from pnp.drawing.templates.guards import FILTERS
from pnp.language.phrases import Translated, as_written, common_words, fill
from pnp.logic.clues import Clue
from pnp.logic.wording import Wording
from pnp.systems.mr_ree.edition.manor import bundled_manor
from pnp.systems.mr_ree.inquiries.links import Kind, Link, Thing
from pnp.systems.mr_ree.model import Game

_SUBJECT = re.compile(r"(\{[^{}]*\}|\S+)\s+(.*)", re.DOTALL)
_OWN_PAIRS = {f"clue-{key}": f"inquiry-{key}" for key in ("if", "either", "both", "one-of-two")}


def _forms(text: object) -> Mapping[str, str]:
    return text.forms if isinstance(text, Translated) else {}


@dataclass(frozen=True)
class _Wording(Wording):
    """Says a subject once where both halves of a clue have it. `subjects` are the atoms' own."""

    subjects: Mapping[str, str]

    def several(self, parts: Sequence[str], key: str, pair: str, **slots: object) -> str:
        if len(parts) == 2 and pair in ("clue-both", "clue-one-of-two"):
            who, other = map(self.subjects.get, parts)
            if who is not None and who == other:
                pair = pair.replace("clue", "inquiry-shared")
        return super().several(parts, key, pair, **slots)


class Words:
    def __init__(self, game: Game) -> None:
        self._game, self._names = game, game.names
        self._phrases: dict[str, str] = common_words() | bundled_manor()["words"] | game.words
        self._subjects: dict[str, str] = {}

    def _filled(self, wording: str, forms: Mapping[str, str], slots: Mapping[str, object]) -> str:
        values = {**self._names, **slots}
        longest = {k: max([str(v), *_forms(v).values()], key=len) for k, v in values.items()}
        for each in (wording, *forms.values()):
            FILTERS["fill"](each, **longest)  # phrases nest, and could swell without end
        said = {form: fill(each, **values) for form, each in forms.items()}
        return Translated.of(as_written(wording), fill(wording, **values), said)

    def _fill(self, key: str, /, **slots: object) -> str:
        wording = self._phrases[_OWN_PAIRS.get(key, key)]
        return self._filled(wording, _forms(wording), slots)

    def say(self, key: str, /, **slots: object) -> str:
        return self._fill(f"inquiry-{key}", **slots)

    def listed(self, phrases: Iterable[str]) -> str:
        *most, last = phrases
        if not most:
            return last
        first = reduce(lambda a, b: self.say("list", first=a, second=b), most)
        return self.say("and", first=first, second=last)

    def name(self, thing: Thing) -> str:
        """With no article, as the grid has it. It keeps its forms."""
        game = self._game
        if thing.kind == Kind.SUSPECT:
            return game.characters[thing.id].name
        if thing.kind == Kind.MURDERER:
            return self.say("murderer")
        named: Any = {Kind.PLACE: game.board.places, Kind.WEAPON: game.weapons}
        name: str = named.get(thing.kind, game.deck.refreshment_by_id)[thing.id].name
        article, _, rest = name.partition(" ")
        bare = rest if rest and article in self.say("articles").split() else name
        return Translated.of(as_written(name), _forms(name).get("bare", bare), _forms(name))

    def mention(self, thing: Thing) -> str:
        """For the slot of its kind. A place has its preposition."""
        if thing.kind != Kind.PLACE:
            return self.name(thing)
        where = self._game.board.places[thing.id].where or self._phrases["inquiry-in"]
        return self._filled(where, _forms(where), {"name": self.name(thing)})

    def _subject(self, link: Link) -> str:
        first = link.first
        if first.kind == Kind.SUSPECT:
            return self.name(first)
        if first.kind == Kind.MURDERER:
            return self.say("the-murderer")
        if first.kind == Kind.REFRESHMENT:
            return self.say("whoever-ordered", refreshment=self.name(first))
        key = "the-weapon" if link.second.kind == Kind.PLACE else "whoever-had"
        return self.say(key, weapon=self.name(first))

    def clause(self, link: Link, speaker: str | None = None) -> str:
        """It has two forms of its own: `who` it begins with, and the `rest`."""
        is_mine, kind = link.first == (Kind.SUSPECT, speaker), link.second.kind.word
        answer = "yes" if link.so else "no"
        key = f"inquiry-my-{answer}-{kind}" if is_mine else f"inquiry-{answer}-{kind}"
        wording, who = self._phrases[key], self._subject(link)
        split = _SUBJECT.fullmatch(wording)
        halves = {"who": split[1], "rest": split[2]} if split else {}
        slots = {"who": who, kind: self.mention(link.second)}
        clause = self._filled(wording, {**halves, **_forms(wording)}, slots)
        self._subjects[clause] = who
        return clause

    def sentence(self, clue: Clue, speaker: str | None = None) -> str:
        atom: Callable[[Link], str] = partial(self.clause, speaker=speaker)
        return clue.sentence(_Wording(self._fill, atom, self._subjects))

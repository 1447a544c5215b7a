"""An inquiry's names and clues, in the game's words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from pnp.bundle import bundled_game
from pnp.drawing.templates.guards import FILTERS
from pnp.language.phrases import common_words, fill
from pnp.logic.clues import Clue
from pnp.logic.wording import Wording
from pnp.systems.mr_ree.inquiries.links import Kind, Link, Thing
from pnp.systems.mr_ree.model import Game


@cache
def _bundled() -> dict[str, str]:
    """A copy of the game that was made before it had inquiries lacks their phrases."""
    words: dict[str, str] = bundled_game("mr-ree")["words"]
    return common_words() | words


@dataclass(frozen=True)
class _Wording(Wording):
    """Says a subject once where both halves of a clue have it. `halves` are the atoms' own."""

    halves: dict[str, tuple[str, str]] = field(default_factory=dict)

    def several(self, parts: Sequence[str], key: str, pair: str, **slots: object) -> str:
        split = [self.halves[part] for part in parts if part in self.halves]
        if len(parts) == len(split) == 2 and pair in ("clue-both", "clue-one-of-two"):
            (who, first), (other, second) = split
            if who == other:
                return self.say(f"inquiry-{pair}", who=who, first=first, second=second)
        return super().several(parts, key, pair, **slots)


class Words:
    def __init__(self, game: Game) -> None:
        self._game, self._phrases = game, _bundled() | game.words
        self._halves: dict[str, tuple[str, str]] = {}

    def _fill(self, key: str, /, **slots: object) -> str:
        FILTERS["fill"](self._phrases[key], **slots)  # phrases nest, and could swell without end
        return fill(self._phrases[key], **slots)

    def say(self, key: str, /, **slots: object) -> str:
        return self._fill(f"inquiry-{key}", **slots)

    def listed(self, phrases: Iterable[str]) -> str:
        *most, last = phrases
        return self.say("and", first=", ".join(most), second=last) if most else last

    def name(self, thing: Thing) -> str:
        """With no article, as the grid has it."""
        game = self._game
        if thing.kind == Kind.SUSPECT:
            return game.characters[thing.id].name
        if thing.kind == Kind.MURDERER:
            return self.say("murderer")
        named: Any = {Kind.PLACE: game.board.places, Kind.WEAPON: game.weapons}
        name: str = named.get(thing.kind, game.deck.refreshment_by_id)[thing.id].name
        article, _, rest = name.partition(" ")
        return rest if rest and article in self.say("articles").split() else name

    def the(self, thing: Thing) -> str:
        if thing.kind == Kind.PLACE:
            where = self._game.board.places[thing.id].where or self._phrases["inquiry-in"]
            return fill(where, name=self.name(thing))
        if thing.kind == Kind.MURDERER:
            return self.say("the-murderer")
        name = self.name(thing)
        return name if thing.kind == Kind.SUSPECT else self.say("the", name=name)

    def _predicate(self, thing: Thing, so: bool = True) -> str:
        return self.say(f"{'yes' if so else 'no'}-{thing.kind.word}", what=self.the(thing))

    def clause(self, link: Link, speaker: str | None = None) -> str:
        first, second = link.first, link.second
        if first.kind == Kind.SUSPECT and first.id == speaker:
            who = self.say("myself")
        elif first.kind <= Kind.MURDERER or (first.kind, second.kind) == (Kind.WEAPON, Kind.PLACE):
            who = self.the(first)
        else:
            who = self.say("whoever", did=self._predicate(first))
        did = self._predicate(second, link.so)
        self._halves[clause := self.say("clause", who=who, did=did)] = who, did
        return clause

    def sentence(self, clue: Clue, speaker: str | None = None) -> str:
        atom: Callable[[Link], str] = partial(self.clause, speaker=speaker)
        return clue.sentence(_Wording(self._fill, atom, self._halves))

"""What each clue card says, in the game's words."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.language.phrases import Translated
from pnp.logic.clues import Clue as Statement
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.model import Game

COMPONENTS = {"witnesses": "witness-card", WISE: "wise-card", SPY: "spy-card"}
Meaning = Statement | frozenset[str] | str | None  # or the liars, a hiding place, a blank


class Message(NamedTuple):
    """`source` is where its words are in the YAML."""

    text: str
    source: tuple[str, ...]
    picture: str = ""


class Clue(NamedTuple):
    deck: str
    who: str
    number: int
    meaning: Meaning


def clues(game: Game) -> Iterator[Clue]:
    for who, witness in game.witnesses.items():
        for number, fact in sorted(witness.cards.items()):
            yield Clue("witnesses", who, number, fact)
    for number, ruling in sorted(game.wise.cards.items()):
        yield Clue(WISE, WISE, number, frozenset(ruling.lying))
    for number, tip in sorted(game.spy.cards.items()):
        yield Clue(SPY, SPY, number, tip.hiding)


def message(game: Game, builder: KitBuilder, meaning: Meaning) -> Message:
    if isinstance(meaning, Fact):
        return Message(sentence(game, meaning), ("traits", meaning.trait))
    if isinstance(meaning, Statement):
        card = next(clue for clue in clues(game) if clue.meaning == meaning)
        source = ("witnesses", card.who, "cards", str(card.number))
        return Message(sentence(game, meaning, builder.say), source)
    if isinstance(meaning, str):
        name = game.hiding_places[meaning].name
        return Message(name, ("hiding-places", meaning), f"hiding-icons/{meaning}")
    if meaning is None:
        return Message(builder.say("saw-no-one", name="", names=""), ("words", "saw-no-one"))
    key = {0: "nobody-lies", 1: "one-lies"}.get(len(meaning), "several-lie")
    liars = [witness.name for who, witness in game.witnesses.items() if who in meaning]
    # Printed cards have only commas in a game's own wording, and must still prove.
    listed = builder.catalogue.listed if isinstance(game.words.get(key), Translated) else ", ".join
    names = liars[0] if len(liars) == 1 else listed(liars)
    return Message(builder.say(key, name=names, names=names), ("words", key))

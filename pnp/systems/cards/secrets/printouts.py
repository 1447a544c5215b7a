"""What secret cards add to a kit: their decks, the decoders, and a page of the guide."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Printout
from pnp.components.secret_cards import TOOLS
from pnp.errors import refusal
from pnp.settings.part import slug
from pnp.systems.cards.model import DECODERS, Game
from pnp.systems.cards.secrets.choice import decoders_for
from pnp.systems.cards.secrets.deck import SecretDeck

TOOLS_FILE = "decoders"


class Lesson(NamedTuple):
    """A decoder as the guide teaches it. `replaced` are the decks that asked for another."""

    decoder: str
    decks: list[str]
    replaced: list[str]


def secret_printouts(
    game: Game, builder: KitBuilder, decoders: Mapping[str, str]
) -> list[Printout]:
    """A deck whose secret could be made out is cut from its other side."""
    decks = [
        Printout(
            key,
            "paper" if decoder == "light" else "card",
            [piece for _, piece in SecretDeck(game, key, builder, decoder).pieces()],
            cut_from="front" if decoder == "red" else "back",
            in_any_order=True,
        )
        for key, decoder in decoders.items()
    ]
    return decks + _tool_printouts(game, builder, decoders)


def harmless_pieces(game: Game, key: str, builder: KitBuilder) -> list[Piece]:
    deck = SecretDeck(game, key, builder, decoders_for(game, builder)[key])
    return [piece.harmless for _, piece in deck.pieces()]


def tools(builder: KitBuilder, decoders: Mapping[str, str]) -> Iterator[Piece]:
    for decoder, (component, net) in TOOLS.items():
        if decoder in decoders.values():
            caption = builder.say(f"caption-{component}")
            yield builder.folded(Subject(f"the {component}", "title"), net, component, "1", caption)


def _tool_printouts(game: Game, builder: KitBuilder, decoders: Mapping[str, str]) -> list[Printout]:
    pieces = list(tools(builder, decoders))
    taken = {TOOLS_FILE, *(piece.component for piece in pieces)} if pieces else set()
    for part in ("decks", "standees", "dice", "boards"):
        for key in getattr(game, part):
            if slug(key) in taken:
                message = f"the kit's decoders need the name '{key}'; give this another key"
                raise refusal(builder.source.locate(part, key), message)
    return [Printout(TOOLS_FILE, "card", pieces)] if pieces else []


def lessons(game: Game, decoders: Mapping[str, str]) -> Iterator[Lesson]:
    for decoder in DECODERS:
        if keys := [key for key, used in decoders.items() if used == decoder]:
            names = [game.decks[key].name or key for key in keys]
            replaced = [key for key in keys if game.decks[key].decoder != decoder]
            yield Lesson(decoder, names, replaced)

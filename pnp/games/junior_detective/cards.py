"""The clue cards, each behind its deck's decoder, and the Sleuth cards."""

from collections.abc import Iterator
from functools import cached_property

from pnp.decoders.folded import folded_card
from pnp.decoders.mirror import mirrored
from pnp.decoders.outlines import outlined
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.games.junior_detective.clues import COMPONENTS, Clue, Message, clues, message
from pnp.games.junior_detective.model import Game
from pnp.games.junior_detective.starter_kit import cards_needed
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Piece

RED_PANEL = (53, 56)


def clue_back(shop: Workshop, who: str, number: int) -> Drawing:
    return shop.face("clue-back", who=who, number=number)


def in_the_clear(shop: Workshop, said: Message, decoder: str) -> Drawing:
    """A message as its reader should see it, for any decoder but the red filter."""
    return shop.face("message", text=said.text, picture=said.picture, decoder=decoder)


class ClueCards:
    def __init__(self, game: Game, shop: Workshop) -> None:
        self._game, self._shop = game, shop

    def using(self, *decoders: str) -> Iterator[Piece]:
        game, shop = self._game, self._shop
        needed = cards_needed(game, shop.settings.part)
        for clue in clues(game):
            if (decoder := game.decoders.of(clue.deck)) in decoders and clue.number in needed:
                name = f"{game.people[clue.who].name}'s card {clue.number}"
                said = message(game, shop, clue.meaning)
                with shop.making(name, *said.source):
                    secret = self._secret(clue, said, decoder)
                    with shop.making(name, *dict.fromkeys((clue.deck, clue.who))):
                        yield self._card(clue, secret, decoder)

    @cached_property
    def _red(self) -> RedFilter:
        game, shop = self._game, self._shop
        texts = [
            message(game, shop, c.meaning).text
            for c in clues(game)
            if game.decoders.of(c.deck) == "red"
        ]
        return RedFilter(shop.studio.fonts, texts, RED_PANEL)

    def _secret(self, clue: Clue, said: Message, decoder: str) -> Drawing:
        if decoder == "red":
            seed = f"{self._game.edition} {clue.number}"
            return self._red.panel(said.text, seed, self._shop.settings.red_strength)
        clear = in_the_clear(self._shop, said, decoder)
        return mirrored(clear) if decoder == "mirror" else outlined(clear)

    def _card(self, clue: Clue, secret: Drawing, decoder: str) -> Piece:
        face, who = self._shop.face, clue.who
        component, id = COMPONENTS[clue.deck], str(clue.number)
        if decoder in ("red", "mirror"):
            front = face(f"{decoder}-front", who=who, secret=secret)
            return Piece(component, id, front, clue_back(self._shop, who, clue.number))
        inside = face("folded-inside", secret=secret)
        if decoder == "light":
            front, back = (face("light-outside", who=who, number=n) for n in (None, clue.number))
        else:
            front, back = face("flap-front", who=who), clue_back(self._shop, who, clue.number)
        return folded_card(component, id, inside, front, back, sealed=decoder == "light")


def sleuth_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    for index, card in enumerate(game.sleuth_cards):
        with shop.making(f"Sleuth card {index + 1}", "sleuth-cards", index):
            front = shop.face("sleuth-front", card=card)
            yield Piece(
                "sleuth-card", str(index + 1), front, shop.face("sleuth-back"), name=card.title
            )

"""The clue cards, each behind its deck's decoder, and the Sleuth cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.folded_card import halved_card
from pnp.components.pieces import Piece, Sides
from pnp.components.secret_cards import hidden, light_card
from pnp.decoders.outlines import outlined
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.clues import COMPONENTS, Clue, Message, clues, message
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import keyhole_front
from pnp.systems.junior_detective.pieces.starter_kit import cards_needed

RED_PANEL = (53, 56)


def clue_back(builder: KitBuilder, who: str, number: int) -> Drawing:
    return builder.face("clue-back", who=who, number=number)


def in_the_clear(builder: KitBuilder, said: Message, decoder: str) -> Drawing:
    """A message as its reader should see it, for any decoder but the red filter."""
    return builder.face("message", text=said.text, picture=said.picture, decoder=decoder)


def red_filter(game: Game, builder: KitBuilder, texts: Iterable[str]) -> RedFilter:
    long = {message(game, builder, meaning).text for meaning in game.wordy_statements}
    return RedFilter(builder.templates.fonts, texts, RED_PANEL, long)


def rolls_in_three(builder: KitBuilder) -> bool:
    """A game's own guide may still tell its maker to fold a light card in half."""
    return builder.templates.sets("prose/guide", "rolls_in_three")


class ClueCards:
    def __init__(self, game: Game, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder

    def using(self, *decoders: str) -> Iterator[Piece]:
        game, builder = self._game, self._builder
        needed = cards_needed(game, builder.settings.part)
        for clue in clues(game):
            if (decoder := game.decoders.of(clue.deck)) in decoders and clue.number in needed:
                name = f"{game.people[clue.who].name}'s card {clue.number}"
                subject = Subject(name, *dict.fromkeys((clue.deck, clue.who)))
                draw = builder.later(subject, self._card, clue, decoder, name)
                yield Piece(COMPONENTS[clue.deck], str(clue.number), draw)

    @cached_property
    def _red(self) -> RedFilter:
        game, builder = self._game, self._builder
        texts = [
            message(game, builder, c.meaning).text
            for c in clues(game)
            if game.decoders.of(c.deck) == "red"
        ]
        return red_filter(game, builder, texts)

    def _secret(self, clue: Clue, said: Message, decoder: str) -> Drawing:
        if decoder == "red":
            seed = f"{self._game.edition} {clue.number}"
            return self._red.panel(said.text, seed, self._builder.settings.red_strength)
        clear = in_the_clear(self._builder, said, decoder)
        is_halved = decoder == "light" and not rolls_in_three(self._builder)
        return outlined(clear) if is_halved else hidden(clear, decoder)

    def _card(self, clue: Clue, decoder: str, name: str) -> Sides:
        if decoder == "keyhole":
            return self._keyhole_card(clue)
        face, who = self._builder.face, clue.who
        said = message(self._game, self._builder, clue.meaning)
        with self._builder.faults.about(Subject(name, *said.source)):
            secret = self._secret(clue, said, decoder)
        if decoder in ("red", "mirror"):
            front = face(f"{decoder}-front", who=who, secret=secret)
            return Sides(front, clue_back(self._builder, who, clue.number))
        inside = face("folded-inside", secret=secret)
        if decoder == "flap":
            back = clue_back(self._builder, who, clue.number)
            return halved_card(inside, face("flap-front", who=who), back, is_glued=False)
        front, back = (face("light-outside", who=who, number=n) for n in (None, clue.number))
        if not rolls_in_three(self._builder):
            return halved_card(inside, front, back, is_glued=True)
        return light_card(
            inside, front, back, lambda turn, width: face("light-step", number=turn, width=width)
        )

    def _keyhole_card(self, clue: Clue) -> Sides:
        front = keyhole_front(self._game, self._builder, clue)
        # Its face has its number, so a back is not worth the folding and gluing of a whole deck.
        if self._builder.settings.layout == "fold" and self._game.decoders.witnesses == "keyhole":
            return Sides(front)
        return Sides(front, clue_back(self._builder, clue.who, clue.number))


def sleuth_cards(game: Game, builder: KitBuilder) -> Iterator[Piece]:
    for index, card in enumerate(game.sleuth_cards):
        subject = Subject(f"Sleuth card {index + 1}", "sleuth-cards", index)
        draw = builder.card(subject, "sleuth-front", "sleuth-back", card=card)
        yield Piece("sleuth-card", str(index + 1), draw, name=card.title)

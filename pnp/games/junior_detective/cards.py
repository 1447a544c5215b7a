"""The clue cards and the Sleuth cards."""

from collections.abc import Iterator

from pnp.decoders.light import sealed_card
from pnp.decoders.mirror import mirrored
from pnp.decoders.outlines import outlined
from pnp.decoders.red_filter import RedFilter
from pnp.drawing.scene import Drawing
from pnp.games.junior_detective.board_model import SPY, WISE
from pnp.games.junior_detective.clue_fields import Fact
from pnp.games.junior_detective.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Piece

RED_PANEL = (53, 56)


def sentence(game: Game, shop: Workshop, fact: Fact | None) -> str:
    if fact is None:
        return shop.say("saw-no-one")
    trait = game.traits[fact.trait]
    return trait.has if fact.has else trait.lacks


def clue_back(shop: Workshop, who: str, number: int | str) -> Drawing:
    return shop.face("clue-back", who=who, number=number)


def witness_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    with shop.making("the witness cards", "traits"):
        said = {fact for witness in game.witnesses.values() for fact in witness.cards.values()}
        red = RedFilter(shop.studio.fonts, [sentence(game, shop, fact) for fact in said], RED_PANEL)
    shop.stop_if_failed()
    for who, witness in game.witnesses.items():
        for number, fact in sorted(witness.cards.items()):
            piece, path = (
                f"witness card {number}",
                ("traits", fact.trait) if fact else ("words", "saw-no-one"),
            )
            with shop.making(piece, *path):
                secret = red.panel(sentence(game, shop, fact), seed=f"{game.edition} {number}")
                with shop.making(piece, "witnesses", who):
                    front = shop.face("witness-front", who=who, secret=secret)
                    yield Piece("witness-card", str(number), front, clue_back(shop, who, number))


def wise_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    for number, ruling in sorted(game.wise.cards.items()):
        with shop.making(f"{game.wise.name}'s card {number}", WISE):
            liars = [witness.name for who, witness in game.witnesses.items() if who in ruling.lying]
            front = shop.face("wise-front", secret=mirrored(shop.face("wise-secret", liars=liars)))
            yield Piece("wise-card", str(number), front, clue_back(shop, WISE, number))


def spy_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    for number, tip in sorted(game.spy.cards.items()):
        with shop.making(f"{game.spy.name}'s card {number}", SPY):
            inside = outlined(shop.face("spy-inside", hiding=tip.hiding))
            front, back = (
                shop.face("spy-outside", number=None),
                shop.face("spy-outside", number=number),
            )
            yield sealed_card("spy-card", str(number), inside, front, back)


def sleuth_cards(game: Game, shop: Workshop) -> Iterator[Piece]:
    for index, card in enumerate(game.sleuth_cards):
        with shop.making(f"Sleuth card {index + 1}", "sleuth-cards", index):
            front = shop.face("sleuth-front", card=card)
            yield Piece("sleuth-card", str(index + 1), front, shop.face("sleuth-back"))

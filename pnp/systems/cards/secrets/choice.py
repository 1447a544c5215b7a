"""Which decoder each deck is printed for."""

from pnp.components.builder import KitBuilder
from pnp.components.secret_cards import FOLDED, lack
from pnp.errors import refusal
from pnp.language.english import listed
from pnp.settings.printer import Settings
from pnp.systems.cards.model import DECODERS, Deck, Game

_STAND_INS = ("red", "flap", "mirror")  # the first that can be printed hides best
_INSTEAD = {
    "red": "the red filter",
    "flap": "a flap",
    "mirror": "mirror writing, which can be puzzled out without a mirror",
}


def _obstacle(decoder: str, deck: Deck, settings: Settings) -> str:
    if lacking := lack(decoder, settings):
        return f"needs {lacking.need}, which {lacking.option} does not give"
    if decoder in FOLDED and deck.token:
        return f"folds, which a {deck.token} cannot"
    return "" if decoder in DECODERS else "shows only a game's own signs, and not text"


def decoders_for(game: Game, builder: KitBuilder) -> dict[str, str]:
    """By deck. Another stands in for what the printer cannot make, unless that was asked for."""
    chosen, settings = {}, builder.settings
    for key, deck in game.decks.items():
        if not deck.decoder:
            continue
        chosen[key] = wanted = settings.decoder or deck.decoder
        if not (obstacle := _obstacle(wanted, deck, settings)):
            continue
        possible = [each for each in DECODERS if not _obstacle(each, deck, settings)]
        if settings.decoder:
            message = f"--decoder {wanted} {obstacle}; '{key}' can have {listed(possible)}"
            raise refusal(builder.source.locate("decks", key, "decoder"), message)
        chosen[key] = next(each for each in _STAND_INS if each in possible)
        builder.faults.warn(
            f"the {wanted} decoder {obstacle}, so the deck '{key}' uses {_INSTEAD[chosen[key]]}"
        )
    return chosen

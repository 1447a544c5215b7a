"""What stands on the table: pawns, tokens, the die, the decoders, suspect boards and notepads."""

from collections.abc import Iterator
from typing import Any

from pnp.games.junior_detective.model import Game
from pnp.games.workshop import Workshop
from pnp.printing import nets
from pnp.printing.pieces import Piece

# The two bases are as large as fit inside a space.
PAWN = nets.tent(width=18, height=40, base=14.3)
TOKEN = nets.tent(width=19, height=28, base=12.9)
DIE = nets.die(side=19)
SPYGLASS = nets.lens_frame(radius=41, window=32, length=128, grip=22)
MIRROR_STAND = nets.easel(width=76, height=72, base=45)
SUSPECT_BOARDS = 4
NOTEPAD_SLIPS = 8


def _folded(
    shop: Workshop, net: nets.Net, component: str, id: str, caption: str = "", **values: Any
) -> Piece:
    art = {
        panel: shop.face(component, panel=panel, **net.size_of(panel), **values)
        for panel in net.panels
    }
    return net.piece(component, id, art, caption)


def pawns(game: Game, shop: Workshop) -> Iterator[Piece]:
    for who in game.detectives:
        with shop.making(f"the pawn '{who}'", "detectives", who):
            yield _folded(shop, PAWN, "pawn", who, who=who)


def tokens(game: Game, shop: Workshop) -> Iterator[Piece]:
    for hiding in game.hiding_places:
        with shop.making(f"the token '{hiding}'", "hiding-places", hiding):
            yield _folded(shop, TOKEN, "hiding-token", hiding, hiding=hiding)


def tools(shop: Workshop) -> Iterator[Piece]:
    for component, net in {"die": DIE, "spyglass": SPYGLASS, "mirror": MIRROR_STAND}.items():
        with shop.making(f"the {component}", "words"):
            yield _folded(shop, net, component, "1", shop.say(f"caption-{component}"))


def copies(shop: Workshop, component: str, count: int) -> Iterator[Piece]:
    with shop.making(f"the {component}", "suspects"):
        face = shop.face(component)
        yield from (Piece(component, str(copy + 1), face) for copy in range(count))

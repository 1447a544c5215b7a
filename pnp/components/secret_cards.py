"""What any game's secret cards share: how each decoder hides, folds and is made."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pnp.components import nets
from pnp.components.folded_card import TUCK, rolled_card
from pnp.components.pieces import Sides
from pnp.decoders.mirror import from_behind, mirrored
from pnp.decoders.outlines import outlined
from pnp.drawing.scene import Drawing
from pnp.settings.printer import Settings

FOLDED = ("light", "flap")
# The decoders that are made of card: the component of each, and its net.
TOOLS = {
    "red": ("spyglass", nets.lens_frame(radius=41, window=32, length=125, grip=22)),
    "mirror": ("mirror", nets.easel(width=76, height=72, base=45)),
}


class Lack(NamedTuple):
    """What a decoder needs, and the option that denies it."""

    need: str
    option: str


def lack(decoder: str, settings: Settings) -> Lack | None:
    if decoder == "red" and settings.ink == "mono":
        return Lack("colour ink", "--ink mono")
    # Printed on one side, a card that folds shut would show its secret beside its back.
    if decoder in FOLDED and settings.layout == "fold":
        return Lack("both sides of the paper", "--layout fold")
    return None


def hidden(clear: Drawing, decoder: str) -> Drawing:
    """A message as it is printed for the mirror, the light or the flap."""
    return {"mirror": mirrored, "light": from_behind, "flap": outlined}[decoder](clear)


def light_card(
    inside: Drawing, front: Drawing, back: Drawing, step: Callable[[int, float], Drawing]
) -> Sides:
    """`step` draws a panel of some width with its turn to be folded in."""
    tuck, second = step(1, inside.width - TUCK), step(2, inside.width)
    return rolled_card(replace(inside, nodes=(*inside.nodes, *second.nodes)), tuck, front, back)

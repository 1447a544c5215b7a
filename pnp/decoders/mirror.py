"""Mirror writing, for a card that lies flat with its top edge against an upright mirror."""

from dataclasses import replace

from fontTools.misc.transform import Transform

from pnp.decoders.outlines import outlined
from pnp.drawing.scene import Drawing, Group


def mirrored(message: Drawing) -> Drawing:
    """Such a mirror swaps near and far, not left and right: so the flip is top to bottom."""
    flip = Transform(1, 0, 0, -1, 0, message.height)
    return replace(message, nodes=(Group(outlined(message).nodes, flip),))

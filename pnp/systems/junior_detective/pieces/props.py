"""What is folded to stand on the table: pawns, tokens, the die and the decoders."""

from collections.abc import Iterator

from pnp.components import nets
from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece
from pnp.components.secret_cards import TOOLS
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import keyhole_card

# The two bases are as large as fit inside a space.
PAWN = nets.tent(width=18, height=40, base=14.3)
TOKEN = nets.tent(width=19, height=28, base=12.9)
DIE = nets.die(side=19)


def props(game: Game, builder: KitBuilder) -> Iterator[Piece]:
    for who in game.detectives:
        subject = Subject(f"the pawn '{who}'", "detectives", who)
        yield builder.folded(subject, PAWN, "pawn", who, who=who)
    for hiding in game.hiding_places:
        subject = Subject(f"the token '{hiding}'", "hiding-places", hiding)
        yield builder.folded(subject, TOKEN, "hiding-token", hiding, hiding=hiding)
    needed = [tool for decoder, tool in TOOLS.items() if decoder in game.decoders.used]
    for component, net in [("die", DIE), *needed]:
        subject = Subject(f"the {component}", "words")
        yield builder.folded(subject, net, component, "1", builder.say(f"caption-{component}"))
    if "keyhole" in game.decoders.used:
        yield keyhole_card(builder)

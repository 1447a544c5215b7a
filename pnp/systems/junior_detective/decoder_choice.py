"""Which decoder each deck is printed for."""

from pathlib import Path
from typing import Annotated

from pnp.components.secret_cards import lack
from pnp.definition.decoding import read_text
from pnp.definition.fields import Model, one_of
from pnp.definition.source import Source
from pnp.drawing.files import find_file
from pnp.errors import Position, refusal
from pnp.settings.form import QUICK
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.board.model import SPY, WISE

Decoder = Annotated[str, one_of("decoder", "red", "mirror", "light", "flap", "keyhole")]
_WITH_A_LINE_FOR_EACH = ("prose/rules.jinja", "prose/guide.jinja", "pieces/board-places.jinja")
UPGRADE = "add the lines about it from the copy that `pnp new` makes"


class Decoders(Model):
    """How each deck hides its messages."""

    witnesses: Decoder = "red"
    wise: Decoder = "mirror"
    spy: Decoder = "light"

    def of(self, deck_or_person: str) -> str:
        return {WISE: self.wise, SPY: self.spy}.get(deck_or_person, self.witnesses)

    @property
    def used(self) -> set[str]:
        return {self.witnesses, self.wise, self.spy}


def without_keyhole(source: Source) -> Path | None:
    """A game's own template that tells the decoders apart, and was written before that one."""
    paths = (find_file(source.folders, [name]) for name in _WITH_A_LINE_FOR_EACH)
    texts = {path: read_text(path) for path in paths if path}
    return next((p for p, text in texts.items() if "'red'" in text and "keyhole" not in text), None)


def printable(decoders: Decoders, source: Source, settings: Settings) -> Decoders:
    """Keyhole stands in for what the printer cannot make, unless that was asked for by name."""
    if settings.form.name == QUICK:  # its cards are folded, and the board's marks show that
        return decoders.model_copy(update=dict.fromkeys(decoders.model_dump(), "flap"))
    chosen: dict[str, str] = decoders.model_dump()
    if settings.decoder == "all-keyhole":
        chosen = dict.fromkeys(chosen, "keyhole")
    elif settings.decoder and (lacking := lack(settings.decoder, settings)):
        need, option = lacking
        message = f"--decoder {settings.decoder} needs {need}; with {option}, use --decoder keyhole"
        raise refusal(source.files[0], message)
    elif settings.decoder:
        chosen["witnesses"] = settings.decoder
    outdated = without_keyhole(source)
    if outdated and "keyhole" in chosen.values():
        raise refusal(Position(outdated), f"this file lacks the keyhole decoder; {UPGRADE}")
    instead = "keyhole" if not outdated else "mirror" if settings.ink == "mono" else "red"
    chosen |= {deck: instead for deck, decoder in chosen.items() if lack(decoder, settings)}
    return decoders.model_copy(update=chosen)

"""What the printed secret cards give away without their decoders."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TypeVar

from pnp.decoders.keyhole import MOST_SIGNS
from pnp.proofing import leaks
from pnp.proofing.paper import Side, Unreadable
from pnp.proofing.recognition import Mask
from pnp.proofing.secret_cards import RIM
from pnp.proofing.shut_card import shut

Sign = TypeVar("Sign", bound=Hashable)

_SHOWS = {
    "red": "a red card shows {:.2f} of its message at most",
    "mirror": "a mirror card shows {:.2f} at most, though mirror writing can be puzzled out",
    "light": "a light card shows {:.2f} at most through its numbered side",
    "flap": "a flap card shows {:.2f} at most through its numbered side",
    "keyhole": "a guess at a keyhole card is right {:.0%} of the time at most",
}


class Hiding:
    """Keeps each decoder's worst figure, and raises at a card that shows too much."""

    def __init__(self) -> None:
        self._worst: dict[str, float] = {}
        self.has_one_ply = False

    def _note(self, decoder: str, figure: float) -> None:
        self._worst[decoder] = max(figure, self._worst.get(decoder, 0))

    def measure(
        self, front: Side, back: Side | None, decoder: str, letters: Mask | None = None
    ) -> None:
        """`letters` are where a red panel was read to have its message."""
        secret = front.zone("secret")[RIM:-RIM, RIM:-RIM]
        if decoder == "red":
            leak, limit = leaks.of_red_panel(secret, letters), leaks.MOST_IN_SIGHT
        elif decoder == "mirror":
            # A short line can look much the same flipped, and the mirror has already read it.
            leak, limit = leaks.of_mirror_writing(secret), 1
        else:
            assert back
            card = shut(front, back)
            # A flap is card stock, which is taken to hide as two plies of paper do.
            plies = 2 if decoder == "flap" else card.plies
            leak, limit = leaks.through_paper(card, plies), leaks.MOST_THROUGH_PAPER
            if plies == 1:  # a kit that has been printed already still plays
                self.has_one_ply, limit = True, 1
        self._note(decoder, leak)
        if leak > limit:
            raise Unreadable(f"its secret shows without a decoder: {leak:.2f}, of {limit} allowed")

    def count_signs(self, signs: Counter[Sign], possible: int) -> None:
        self._note("keyhole", 1 / len(signs))
        if len(set(signs.values())) > 1:
            raise Unreadable("its secret shows without a decoder: some signs come more often")
        if len(signs) < min(possible, MOST_SIGNS):
            raise Unreadable("its secret shows without a decoder: it lacks some of its signs")

    def lines(self) -> Iterator[str]:
        if self._worst:
            yield "Without a decoder (simulated; 0 is nothing and 1 is everything):"
        for decoder, figure in self._worst.items():
            yield "  " + _SHOWS[decoder].format(figure)
        if self.has_one_ply:
            yield "The light cards have one ply over the secret. Newer ones have two."

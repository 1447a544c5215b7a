"""The playing cards, in an order that lets no sheet give a card away."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece
from pnp.drawing.scene import Drawing
from pnp.language.phrases import as_written
from pnp.systems.mr_ree.model import Deck


class Card(NamedTuple):
    """`subject` is a place, a weapon, or the index of a refreshment."""

    kind: str
    subject: str | int = ""


def _by_kind(deck: Deck) -> list[list[Card]]:
    def copies(kind: str, counts: dict[str, int] | dict[int, int]) -> list[Card]:
        rounds = range(max(counts.values(), default=0))
        return [Card(kind, subject) for i in rounds for subject, n in counts.items() if i < n]

    return [
        copies("go-to", deck.go_to),
        copies("take-somebody", deck.take_somebody),
        [Card("go-where-you-please")] * deck.go_where_you_please,
        copies("refreshment", {i: card.count for i, card in enumerate(deck.refreshments)}),
        copies("murder", deck.murder),
    ]


def print_order(deck: Deck) -> list[Card]:
    """Each kind is spread evenly through the run.

    Sheets differ a little in tone and in how their backs drift, so a Murder card must share its
    sheet with harmless cards and with no other Murder card.
    """
    spaced = [
        ((i + 0.5) / len(cards), card) for cards in _by_kind(deck) for i, card in enumerate(cards)
    ]
    return [card for _, card in sorted(spaced, key=lambda pair: pair[0])]


def card_face(builder: KitBuilder, card: Card) -> Drawing:
    return builder.face("playing-card", kind=card.kind, subject=card.subject)


def first_card_face(builder: KitBuilder, card: Card) -> Drawing:
    """As stored kits have it: a door or a parcel, and no emblem, for whatever has no picture."""
    return builder.face("playing-card", kind=card.kind, subject=card.subject, no_emblems=True)


def _name(deck: Deck, card: Card) -> str:
    if isinstance(card.subject, int):
        return as_written(deck.refreshments[card.subject].name)
    return f"{card.kind} {card.subject}"


def playing_cards(deck: Deck, builder: KitBuilder) -> Iterator[Piece]:
    for index, card in enumerate(print_order(deck)):
        key = "refreshments" if card.kind == "refreshment" else card.kind
        subject = Subject(f"a {card.kind} card", "deck", key, card.subject)
        draw = builder.card(subject, "playing-card", "playing-back", **card._asdict())
        yield Piece("playing-card", str(index + 1), draw, name=_name(deck, card))

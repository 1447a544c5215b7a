"""Gives each deck a file of its own, so that one with no backs prints one-sided."""

from pnp.games.cards.faces import draw_decks
from pnp.games.cards.model import Game
from pnp.games.workshop import Workshop
from pnp.printing.pieces import Kit, Piece, Printout


def _by_edge_colour(pieces: list[Piece]) -> list[Piece]:
    """Only cards whose edges match share a sheet, so they are brought together."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        edges = piece.front.background, piece.back and piece.back.background
        groups.setdefault(edges, []).append(piece)
    return [piece for group in groups.values() for piece in group]


def kit(game: Game, shop: Workshop) -> Kit:
    decks = {key: [piece for _, piece in deck] for key, deck in draw_decks(game, shop).items()}
    printouts = [Printout(key, "card", _by_edge_colour(deck)) for key, deck in decks.items()]
    faces = (list(dict.fromkeys(piece.front for piece in deck)) for deck in decks.values())
    samples = [face for deck in faces for face in deck[: max(1, 3 // len(decks))]]
    return shop.kit(printouts, ["guide-print", "guide-how"], samples=samples[:3])

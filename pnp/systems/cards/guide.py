"""What the guide is told of a game that has more than plain cards."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.components.guide import Component, checklist
from pnp.components.pieces import Piece, Printout
from pnp.systems.cards.model import Game
from pnp.systems.cards.small_pieces import as_made
from pnp.systems.cards.wording.names import printed_name


class Step(NamedTuple):
    """How one kind of piece is made. `flat` is as printed, and `made` are some finished ones."""

    kind: str
    flat: Piece
    made: list[Piece]
    shapes: list[str]


def parts_values(game: Game, printouts: Sequence[Printout]) -> dict[str, object]:
    flat = checklist(printouts)
    made = [Component(name, [as_made(game, each) for each in pieces]) for name, pieces in flat]
    kinds = {key: game.kind(key) for key in game.listings} | dict.fromkeys(game.boards, "board")
    names = {
        key: printed_name(key, each.name) for key, each in (game.listings | game.boards).items()
    }
    contents = {each.name: _amounts(game, each) for each in printouts if not each.poster}
    by_kind = {
        kinds.get(name): pieces[0] for name, pieces in reversed(made) if name in game.listings
    }
    return {
        "components": made,
        "posters": {
            each.name.removesuffix("-one-page"): each.pieces[0] for each in printouts if each.poster
        },
        "kinds": kinds,
        "names": names,
        "contents": contents,
        "shown": list(reversed(by_kind.values()))[:4],
        "steps": _steps(game, flat),
    }


def _amounts(game: Game, printout: Printout) -> dict[str, int]:
    found: dict[str, int] = {}
    for key in dict.fromkeys(piece.component for piece in printout.pieces):
        if key in game.listings:
            found[game.kind(key)] = found.get(game.kind(key), 0) + game.total(key)
    return found


def _steps(game: Game, flat: Sequence[Component]) -> list[Step]:
    groups: dict[str, list[list[Piece]]] = {}
    for name, pieces in flat:
        if name in game.secret_decks:
            continue  # they have a page of their own
        if name in game.listings and (kind := game.kind(name)) != "card":
            different = list({piece.draw: piece for piece in pieces}.values())
            groups.setdefault("token" if kind == "tile" else kind, []).append(different)
    steps = []
    for kind, decks in groups.items():
        some = [piece for deck in decks for piece in deck[: max(1, 4 // len(decks))]]
        shapes = list(dict.fromkeys(deck[0].lines.token for deck in decks))
        steps.append(Step(kind, some[0], [as_made(game, each) for each in some[:4]], shapes))
    return steps

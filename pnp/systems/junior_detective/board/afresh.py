"""A new board for a game that exists, dressed as its old one was."""

from random import Random
from typing import Any

from pnp.definition.source import Source
from pnp.definition.yaml_writer import OneLine
from pnp.errors import refusal
from pnp.systems.junior_detective.board.layout import HIDING_PLACES, WITNESSES, lay_out
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.places import places, places_of

_DRESSING = ("ground", "fence", "yard")
_NO = ("false", "no", "off", "n", "f", "0")


def fresh_board(game: Game, source: Source, sheets: int | None, seed: int) -> dict[str, Any]:
    """The old board is read from `source`, since it may be too broken for `game` to hold."""
    for key, have, limits in (
        ("witnesses", len(game.witnesses), WITNESSES),
        ("hiding-places", len(game.hiding_places), HIDING_PLACES),
    ):
        if have not in limits:
            message = (
                f"a board is laid out for {limits[0]} to {limits[-1]} {key.replace('-', ' ')}, "
                f"and this game has {have}; change their number, or write the board by hand"
            )
            raise refusal(source.locate(key), message)

    def old(*path: str) -> str | None:
        node = source.root.get("board")
        for step in path:
            node = node.get(step) if node else None
        return node.value if node and isinstance(node.value, str) else None

    has_lake = (old("lake") or "").casefold() not in _NO
    board = lay_out(list(game.people), len(game.hiding_places), sheets, Random(seed), has_lake)
    board["hq"]["name"] = old("hq", "name") or board["hq"]["name"]
    drawn = [who for who in game.people if old("lots", who, "yard")]
    chosen = places_of(game.people, drawn, game.language)
    for who, lot in board["lots"].items():
        place = chosen.get(who) or places().get(game.people[who].building or "")
        for key in _DRESSING:
            lot[key] = old("lots", who, key) or (getattr(place, key) if place else lot[key])
    if background := old("background"):
        board["background"] = background
    if source.root.find(["board", "scenery"]).value == []:
        board["scenery"] = []
    if (old("hedge") or "").casefold() in _NO:
        board["hedge"] = False
    return _tidy(board)


def _tidy(board: dict[str, Any]) -> dict[str, Any]:
    """A line for each thing."""
    lines = {key: [OneLine(each) for each in board[key]] for key in ("paths", "scenery")}
    spaces = {name: OneLine(space) for name, space in board["spaces"].items()}
    return board | lines | {"spaces": spaces, "hq": OneLine(board["hq"])}

"""What each change asks of the values under `board`."""

from itertools import count
from typing import Any

from pnp.definition.fields import folded, pick
from pnp.definition.source import Source
from pnp.definition.tree import Route
from pnp.definition.yaml_writer import OneLine
from pnp.errors import refusal
from pnp.systems.charts import Add, Change, Link, Move, Rekind, Remove, Resize, Rewrite, Start, Stop
from pnp.systems.junior_detective.board.editing import paths
from pnp.systems.junior_detective.board.editing.chart import stops
from pnp.systems.junior_detective.board.model import CARD_SIDES, HQ, KINDS, MOST_SPACES, Board
from pnp.systems.junior_detective.model import Game

_WALKED = ("space", "lot", "hq")


def rewrite(game: Game, source: Source, change: Change) -> Rewrite:
    assert game.board
    town = _Town(game, game.board, source)
    try:
        match change:
            case Move():
                return town.move(change)
            case Resize():
                return town.resize(change)
            case Add():
                return town.add(change)
            case Remove():
                return town.remove(change)
            case Rekind():
                return town.rekind(change)
            case Start():
                return town.start(change)
            case Link():
                return town.link(change)
    except ValueError as error:
        raise refusal(source.locate("board"), str(error)) from None


def _numbers(*lengths: float) -> OneLine:
    return OneLine([int(each) if each == int(each) else round(each, 3) for each in lengths])


class _Town:
    """Each method raises ValueError for a change that makes no sense."""

    def __init__(self, game: Game, board: Board, source: Source) -> None:
        self._game, self._board, self._source = game, board, source
        self._stops = {stop.id: stop for stop in stops(game, board)}

    def move(self, change: Move) -> Rewrite:
        stop = self._stop(change.stop, *_WALKED, "sign")
        path: Route = {
            "space": ("spaces", stop.id, "at"),
            "lot": ("lots", stop.id, "box"),
            "hq": (HQ, "at"),
            "sign": ("sign",),
        }[stop.role]
        size = stop.box[2:] if stop.role == "lot" else ()
        return Rewrite(f"move {stop.name}", {path: _numbers(*change.at, *size)})

    def resize(self, change: Resize) -> Rewrite:
        lot = self._stop(change.stop, "lot")
        box = _numbers(*lot.at, *change.size)
        return Rewrite(f"resize {lot.name}", {("lots", lot.id, "box"): box})

    def add(self, change: Add) -> Rewrite:
        board = self._board
        if len(board.spaces) >= MOST_SPACES:
            raise ValueError(f"a board has {MOST_SPACES:,} spaces at most; delete one first")
        beside = [self._stop(name, *_WALKED).id for name in dict.fromkeys(change.beside)]
        name, streets = self._unused_id(), board.paths
        if len(beside) == 2:
            streets = paths.with_between(streets, beside[0], beside[1], name)
        elif beside:
            streets = paths.joined(streets, beside[0], name, board.spaces)
        space: dict[Route, Any] = {("spaces", name, "at"): _numbers(*change.at)}
        return Rewrite(f"add space {name}", space | self._paths(streets), name)

    def remove(self, change: Remove) -> Rewrite:
        board, space = self._board, self._stop(change.stop, "space")
        values = self._paths(paths.without(board.paths, space.id, board.spaces))
        values |= {("starts", at): None for at, on in board.starts.items() if on == space.id}
        return Rewrite(f"delete {space.name}", values | {("spaces", space.id): None})

    def rekind(self, change: Rekind) -> Rewrite:
        stop = self._stop(change.stop, "space", "lot")
        if stop.role == "lot":
            side = pick(change.kind, CARD_SIDES, "side")
            return Rewrite(f"move the card of {stop.name}", {("lots", stop.id, "card"): side})
        kind = pick(change.kind, KINDS, "kind of space")
        value = None if kind == "plain" else kind
        return Rewrite(f"make {stop.name} {kind}", {("spaces", stop.id, "kind"): value})

    def start(self, change: Start) -> Rewrite:
        if change.space is None:
            place = pick(change.stop, self._board.starts, "start in front of")
            return Rewrite("take a token's start away", {("starts", place): None})
        place, space = self._stop(change.stop, "lot", "hq").id, self._stop(change.space, "space")
        values: dict[Route, Any] = {("starts", place): space.id}
        if space.kind != "red":
            values["spaces", space.id, "kind"] = "red"
        return Rewrite(f"start a token on {space.name}", values)

    def link(self, change: Link) -> Rewrite:
        board = self._board
        a, b = (self._stop(name, *_WALKED) for name in (change.stop, change.other))
        if change.verb == "unjoin":
            streets = paths.unjoined(board.paths, a.id, b.id)
        elif a == b or "space" not in (a.role, b.role):
            raise ValueError("a path joins a space to something else; add a space between these")
        else:
            streets = paths.joined(board.paths, a.id, b.id, board.spaces)
        return Rewrite(f"{change.verb} {a.name} and {b.name}", self._paths(streets))

    def _stop(self, name: str, *roles: str) -> Stop:
        fitting = [stop.id for stop in self._stops.values() if stop.role in roles]
        return self._stops[pick(name, fitting, roles[0])]

    def _paths(self, new: paths.Paths) -> dict[Route, Any]:
        return {} if new == self._board.paths else {("paths",): list(map(OneLine, new))}

    def _unused_id(self) -> str:
        """Nor is it one that was inherited and deleted, whose kind it would take on."""
        written = [text for tree in self._source.trees for text, _ in tree.texts()]
        taken = set(map(folded, [*written, *self._stops, *self._game.people]))
        return next(name for number in count(1) if (name := f"s{number}") not in taken)

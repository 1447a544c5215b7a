"""The board on two sheets, which slot together."""

from copy import copy
from dataclasses import replace
from typing import Any

import yaml
from fontTools.misc.transform import Transform

from pnp.components.builder import KitBuilder
from pnp.components.emblems import Emblems
from pnp.components.tiles import tile_grid
from pnp.definition.fields import Context, context_of
from pnp.definition.source import Source
from pnp.definition.yaml_writer import as_yaml
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Drawing, Group, Node, Shape, Text
from pnp.drawing.templates.runner import Templates
from pnp.systems.junior_detective.board.afresh import fresh_board
from pnp.systems.junior_detective.board.model import Board
from pnp.systems.junior_detective.board.town import town
from pnp.systems.junior_detective.model import Game

SEED = 5  # which keeps the bundled town's gates off the seam
OVERLAP = 2.0  # of the picture past the seam, so that a loose join shows no white
_CAST_ART = ("buildings/", "frames/avatar")


def small_board(game: Game, source: Source) -> Board:
    """The game's own, if that is two sheets side by side."""
    assert game.board
    if tile_grid(game.board.size) == (2, 1):
        return game.board
    written = yaml.safe_load(as_yaml(fresh_board(game, source, 2, SEED)))
    context = Context(context_of(source).raw | {"board": written})
    board = Board.model_validate(written, context=context)
    hq = board.hq.model_copy(update={"name": game.board.hq.name})  # in the kit's language
    return board.model_copy(update={"hq": hq})


class _BundledFirst(Templates):
    """For a game whose own board template knows no compact lots. Its cast keeps its own art."""

    def __init__(self, game: Game, builder: KitBuilder) -> None:
        *own, bundled = builder.source.folders
        shared = {"game": game, "say": builder.say, "settings": builder.settings}
        shared["share_emblems"] = Emblems(builder.source, builder.faults).share
        looks = game.palette, game.fonts, shared, builder.settings.ink, builder.faults
        super().__init__([bundled, *own], *looks, catalogue=builder.catalogue, names=game.names)
        self._own = builder.templates

    def part(self, name: str, /, **values: Any) -> Drawing:
        if str(name).startswith(_CAST_ART):
            return self._own.part(name, **values)
        return super().part(name, **values)


def board_picture(game: Game, builder: KitBuilder, board: Board) -> Drawing:
    is_compact = any(lot.is_compact for lot in board.lots.values())
    if is_compact and not builder.templates.sets("pieces/board-places.jinja", "plot"):
        templates, builder = _BundledFirst(game, builder), copy(builder)
        builder.templates = templates
    return town(game.model_copy(update={"board": board}), builder)


def half(builder: KitBuilder, picture: Drawing, is_left: bool) -> Drawing:
    """Each is slit along the seam, from opposite ends to the middle."""
    width = picture.width / 2
    view = Box(0 if is_left else width - OVERLAP, 0, width + OVERLAP, picture.height)
    # Words go only on the half that shows them, or a search would find them off the page.
    art = replace(picture, nodes=tuple(n for n in picture.nodes if not isinstance(n, Text)))
    words = [n for n in picture.nodes if isinstance(n, Text) and view.overlaps(n.bounds)]
    seen: tuple[Node, ...] = (Shape(rectangle(view), picture.background), art, *words)
    window = Group(seen, Transform().translate(-view.x, 0), rectangle(view))
    return builder.templates.draw(
        "quick/board-half.svg",
        picture=Drawing(view.width, view.height, (window,)),
        is_left=is_left,
        overlap=OVERLAP,
    )

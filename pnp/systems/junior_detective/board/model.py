"""The town as a graph whose nodes also say where they are drawn."""

from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from pnp.definition import fields
from pnp.definition.fields import Context, Model, Point, Said, Text, at_most, context, pick
from pnp.drawing.scene import Box
from pnp.systems.junior_detective.board.walking import steps_from
from pnp.systems.scenery import Landscape

HQ = "hq"
WISE = "wise"
SPY = "spy"
SPACE_DIAMETER = 23.0
WAYS_IN = 3
MOAT = 27
CARD = (63, 88)
_CARD_ROOM = (130, 96)  # the least lot that holds a card beside a building
_COMPACT_ROOM = (62, 50)  # the least lot whose card lies on the table
EDGE_REACH = 8  # how far such a lot may be from the board's edge
MARK_DEPTH = 13  # of the strip along that edge which says whose card lies there
EDGES = ("off-top", "off-right", "off-bottom", "off-left")
CARD_SIDES = ("left", "right", *EDGES)
KINDS = ("plain", "red", "fingerprint", "bicycle")
MOST_SPACES = 1000


def _locations(file: Context) -> list[str]:
    return [*(file.section("witnesses") or ()), WISE, SPY]


def _stops(file: Context) -> dict[str, None]:
    return dict.fromkeys([HQ, *_locations(file), *(file.section("board", "spaces") or ())])


def _space_name(name: str, info: ValidationInfo) -> str:
    if name in (HQ, *_locations(context(info))):
        raise ValueError(f"'{name}' is a location's id; give this space another")
    return name


LocationId = Annotated[
    str, AfterValidator(lambda name, info: pick(name, _locations(context(info)), "location"))
]
PlaceId = Annotated[
    str,
    AfterValidator(lambda name, info: pick(name, [*_locations(context(info)), HQ], "location")),
]
StopId = Annotated[
    str, AfterValidator(lambda name, info: pick(name, context(info).derive(_stops), "space"))
]


class Space(Model):
    at: Point
    kind: Annotated[str, fields.one_of("kind of space", *KINDS)] = "plain"


class Headquarters(Model):
    name: Annotated[Text, Said("Where the detectives start")]
    at: Point
    radius: fields.Millimetres
    moat: fields.Millimetres = MOAT

    @property
    def ribbon_scale(self) -> float:
        return min(1, max(0.6, self.radius / 40))

    @property
    def ribbon_at(self) -> Point:
        return self.at[0], self.at[1] + self.radius * (0.72 if self.ribbon_scale == 1 else 0.63)


class Lot(Model):
    """A location's ground: its building, and beside it the place for its card.

    `ground`, `fence` and `yard` name pictures. The yard is the scene that the card covers.
    A compact lot has no yard: it is at the board's edge, and its card lies on the table there.
    """

    box: fields.Rectangle
    card: Annotated[str, fields.one_of("side", *CARD_SIDES)] = "left"
    ground: Text = "scenery/grounds/cobbles"
    fence: Text = "scenery/fences/hedge"
    yard: Text = "scenery/yards/garden"

    @property
    def is_compact(self) -> bool:
        return self.card in EDGES

    @property
    def least_size(self) -> Point:
        return _COMPACT_ROOM if self.is_compact else _CARD_ROOM

    @property
    def card_at(self) -> tuple[float, float]:
        """The top left corner of its card."""
        x, y, width, height = self.box
        across, down = x + (width - CARD[0]) / 2, y + (height - CARD[1]) / 2
        return {
            "left": (x + 5, down),
            "right": (x + width - 5 - CARD[0], down),
            "off-top": (across, y - EDGE_REACH - CARD[1]),
            "off-right": (x + width + EDGE_REACH, down),
            "off-bottom": (across, y + height + EDGE_REACH),
            "off-left": (x - EDGE_REACH - CARD[0], down),
        }[self.card]

    @property
    def plot(self) -> Box:
        """The room that the card, or the mark for it, leaves for the building."""
        x, y, width, height = self.box
        taken = MARK_DEPTH if self.is_compact else CARD[0] + 2
        if self.card in ("off-top", "off-bottom"):
            return Box(x, y + taken if self.card == "off-top" else y, width, height - taken)
        return Box(x + taken if self.card.endswith("left") else x, y, width - taken, height)

    @property
    def building_at(self) -> tuple[float, float]:
        return self.plot.centre


class Board(Model):
    size: Point
    hq: Headquarters
    sign: Point | None = None
    sign_scale: Annotated[float, Field(ge=0.75, le=3)] = 1
    lots: dict[LocationId, Lot]
    spaces: Annotated[
        dict[Annotated[str, AfterValidator(_space_name)], Space], at_most(MOST_SPACES)
    ]
    paths: list[Annotated[list[StopId], Field(min_length=2)]]
    starts: dict[PlaceId, Annotated[str, fields.refers_to("space", "board", "spaces")]]
    scenery: Landscape = []
    background: Text | None = None
    lake: bool = True
    hedge: bool = True

    @property
    def card_room_beside(self) -> float:
        """What cards need of the table, to the left and right."""
        return CARD[0] * any(lot.card in ("off-left", "off-right") for lot in self.lots.values())

    @cached_property
    def neighbours(self) -> dict[str, set[str]]:
        links: dict[str, set[str]] = defaultdict(set)
        for path in self.paths:
            for a, b in pairwise(path):
                links[a].add(b)
                links[b].add(a)
        return links

    def reachable(self, blocked: frozenset[str] = frozenset()) -> set[str]:
        """Where a pawn can walk from HQ. It can stop on a blocked space, but not pass it."""
        return set(steps_from([HQ], self.neighbours, blocked))

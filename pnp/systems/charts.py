"""A board as an editor shows it, and the changes that an editor may ask for. Lengths are mm."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from pnp.definition.fields import Model, Point
from pnp.definition.tree import Route
from pnp.drawing.scene import Box


class Stop(NamedTuple):
    """Something to drag. `at` is the top left corner of a lot, and the middle of anything else."""

    id: str
    role: Literal["space", "lot", "hq", "sign"]
    name: str
    at: Point
    box: Box
    kind: str | None = None


class Chart(NamedTuple):
    """A seam is an axis and a distance on it. `starts` gives the token's space for a location."""

    size: Point
    seams: list[tuple[int, float]]
    stops: list[Stop]
    steps: list[tuple[str, str]]
    starts: dict[str, str]
    tokens: int


class Move(Model):
    verb: Literal["move"]
    stop: str
    at: Point


class Resize(Model):
    verb: Literal["resize"]
    stop: str
    size: Point


class Add(Model):
    """A space that is joined to what it is `beside`. If those are two, it comes between them."""

    verb: Literal["add"]
    at: Point
    beside: Annotated[list[str], Field(max_length=2)] = []


class Remove(Model):
    verb: Literal["remove"]
    stop: str


class Rekind(Model):
    """A lot's kind is where its card lies."""

    verb: Literal["rekind"]
    stop: str
    kind: str


class Start(Model):
    """The token in front of the location `stop` starts on `space`, or there is none."""

    verb: Literal["start"]
    stop: str
    space: str | None


class Link(Model):
    verb: Literal["join", "unjoin"]
    stop: str
    other: str


Change = Move | Resize | Add | Remove | Rekind | Start | Link


class Rewrite(NamedTuple):
    """New `values` by their path from `board`, where None removes one. `label` names the deed."""

    label: str
    values: dict[Route, Any]
    stop: str | None = None  # the one that it adds

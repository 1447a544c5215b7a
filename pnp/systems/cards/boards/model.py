"""What a game's file says of a board."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from pnp.definition.fields import Framing, Model, Text, one_of
from pnp.definition.framing import Fit, Focus
from pnp.drawing.scene import Box
from pnp.systems.cards.boards.lattice import Lattice, fitted
from pnp.systems.cards.reading.colours import AnyColour

MAX_BOARDS = 8
_FRAME = 0.07  # of the short side: the built-in face's frame, which holds the name
_LEAST_FRAME, _MOST_FRAME = 9, 24

Side = Annotated[float, Field(ge=50, le=2000)]
Count = Annotated[int, Field(ge=1, le=200)]


def _shape(name: object) -> object:
    return "hexagon" if isinstance(name, str) and name.casefold() == "hex" else name


def _in_brackets(size: object) -> object:
    if isinstance(size, str):
        raise ValueError(f"'{size[:40]}' is no size; write millimetres, as in [420, 297] for A3")
    return size


class Grid(Model):
    shape: Annotated[str, BeforeValidator(_shape), one_of("shape", "square", "hexagon")] = "square"
    size: Annotated[float, Field(ge=5, le=2000, description="A cell, flat to flat")] | None = None
    cells: Annotated[tuple[Count, Count], Field(description="Columns and rows")] | None = None
    top: Annotated[str, one_of("top", "pointy", "flat")] | None = None
    margin: Annotated[float, Field(ge=0, le=1000)] | None = None
    color: AnyColour | None = None
    coordinates: bool = False

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.top and self.shape == "square":
            raise ValueError("only hexagons have a 'top'; add 'shape: hexagon', or delete it")
        return self


class Board(Model):
    name: Text | None = None
    size: Annotated[tuple[Side, Side], BeforeValidator(_in_brackets)]
    picture: Text | None = None
    picture_fit: Fit | None = None
    picture_focus: Focus | None = None
    template: Text | None = None
    color: AnyColour | None = None
    grid: (
        Annotated[
            Grid,
            BeforeValidator(
                lambda value: {"shape": value} if isinstance(value, str) else value,
                json_schema_input_type=str | Grid,
            ),
        ]
        | None
    ) = None

    @field_validator("grid")
    @classmethod
    def _fits(cls, grid: Grid | None, info: ValidationInfo) -> Grid | None:
        if grid and "size" in info.data:
            _ = cls.model_construct(**info.data, grid=grid).lattice
        return grid

    @property
    def framing(self) -> Framing:
        return Framing.model_construct(fit=self.picture_fit or "cover", focus=self.picture_focus)

    @property
    def layout(self) -> list[object]:
        """What decides play, for the edition code."""
        grid = self.lattice
        return [list(self.size), grid and [grid.kind, grid.columns, grid.rows]]

    @property
    def frame(self) -> float:
        return min(max(_FRAME * min(self.size), _LEAST_FRAME), _MOST_FRAME)

    @property
    def lattice(self) -> Lattice | None:
        """Raises ValueError if the grid does not fit."""
        if not (grid := self.grid):
            return None
        usual = 0 if self.picture or self.template else self.frame + 2
        room = Box(0, 0, *self.size).grown(-(usual if grid.margin is None else grid.margin))
        kind = "square" if grid.shape == "square" else grid.top or "pointy"
        return fitted(kind, room, grid.size, grid.cells, grid.coordinates)

"""The shapes and sizes that a deck may have."""

import re
from math import isclose, sqrt
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from pnp.definition.fields import folded, one_of, pick

SIZES = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "mini": (44, 63),
    "euro": (59, 92),
    "tarot": (70, 120),
    "square": (63, 63),
}
SHAPES = ("rectangle", "square", "circle", "hexagon")
SMALLEST, LARGEST = 10, 260
_USUAL = {"square": "25", "circle": "25", "hexagon": "60"}
_SMALLEST_CARD = 20
_LARGEST_CHIT = 40  # a rectangle of less is a token, if its shape is named
_FLAT_TO_FLAT = sqrt(3) / 2


def with_usual_size(deck: Any) -> Any:
    shape = deck.get("shape") if isinstance(deck, dict) else None
    usual = _USUAL.get(folded(shape)) if isinstance(shape, str) else None
    return {"size": usual, **deck} if usual else deck


def _as_pair(size: object, info: ValidationInfo) -> object:
    if not isinstance(size, str):
        return size
    shape = info.data.get("shape", "square")  # which is missing if it was refused
    if shape and (length := re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:mm)?", size)):
        side = float(length[1])
        return side, round(side * _FLAT_TO_FLAT, 2) if shape == "hexagon" else side
    if any(map(str.isdigit, size)):
        raise ValueError(f"'{size}' is no size; write millimetres as [63, 88], or a name")
    return SIZES[pick(size, SIZES, "size")]


def _suits_shape(size: tuple[float, float], info: ValidationInfo) -> tuple[float, float]:
    shape, (short, long) = info.data.get("shape"), sorted(size)
    least = round(SMALLEST * _FLAT_TO_FLAT, 1) - 0.1 if shape == "hexagon" else SMALLEST
    if short < least or long < SMALLEST or long > LARGEST:
        raise ValueError(
            f"{size[0]:g} x {size[1]:g} mm is too {'large' if long > LARGEST else 'small'}; "
            f"make each side from {SMALLEST} to {LARGEST} mm"
        )
    if shape in ("circle", "square") and short != long:
        raise ValueError(f"a {shape} is as high as it is wide; write 'size: {long:g}'")
    if shape == "hexagon" and long > 2 * short:
        raise ValueError(f"this is too narrow for a hexagon; write 'size: {long:g}'")
    return size


Shape = Annotated[str, one_of("shape", *SHAPES), Field(json_schema_extra={"enum": list(SHAPES)})]
Side = Annotated[float, Field(allow_inf_nan=False)]
Size = Annotated[
    tuple[Side, Side],
    BeforeValidator(_as_pair, json_schema_input_type=str | float | tuple[Side, Side]),
    AfterValidator(_suits_shape),
]


def token_shape(shape: str | None, size: tuple[float, float]) -> str:
    """The outline of a token or tile, or nothing for a card."""
    if shape in ("circle", "hexagon"):
        return shape
    is_token = shape == "square" or min(size) < (_LARGEST_CHIT if shape else _SMALLEST_CARD)
    return "rectangle" if is_token else ""


def uneven_hexagon(size: tuple[float, float]) -> str:
    """A warning, if its sides differ enough to show."""
    short, long = sorted(size)
    if isclose(short, long * _FLAT_TO_FLAT, rel_tol=0.02):
        return ""
    flat = round(long * _FLAT_TO_FLAT, 1)
    width, height = (long, flat) if size[0] > size[1] else (flat, long)
    return (
        "this hexagon's sides differ, so the tiles fit together only when all are upright; "
        f"for equal sides, write [{width:g}, {height:g}]"
    )

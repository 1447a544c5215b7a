"""The functions with which a template shows another drawing."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from pnp.definition.fields import Framing
from pnp.definition.framing import read_focus
from pnp.drawing.pictures.framer import Framer
from pnp.drawing.pictures.photo import photo_of
from pnp.drawing.scene import Box, Drawing, Point, Size, fit_into

_PLACING = ("width", "height", "turn", "flip", "zone")
_MATRIX = "matrix(%.9f %.9f %.9f %.9f %.5f %.5f)"
_ZONE = Markup('<zone name="{}" x="{}" y="{}" width="{}" height="{}"/>')


class Placing:
    """`part` finds a picture by name. One that is in `shapes` is given room of that shape."""

    def __init__(
        self, part: Callable[..., Drawing], framer: Framer, shapes: Mapping[Drawing, Size]
    ) -> None:
        self._part, self._framer, self._shapes = part, framer, shapes
        self._seal = secrets.token_hex(4)  # so that <placed> cannot be typed by hand
        self.placed: dict[str, Drawing] = {}

    @property
    def for_templates(self) -> dict[str, Callable[..., Any]]:
        return {
            "art": self._art,
            "art_at": self._art_at,
            "cover": self._cover,
            "covers": self._covers,
            "fills": self._fills,
            "place": self.place,
        }

    def place(
        self,
        drawing: Drawing,
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        turn: float = 0,
        flip: bool = False,
        zone: str = "",
    ) -> Markup:
        """The SVG that shows a drawing in a box."""
        if not isinstance(drawing, Drawing):
            raise TypeError("place() takes a drawing")
        box = _box((drawing.width, drawing.height), x, y, width, height)
        matrix = _MATRIX % fit_into(drawing, box, turn, flip)
        key = f"{self._seal}{id(drawing)}"
        self.placed[key] = drawing
        svg = f'<placed index="{key}" transform="{matrix}"/>'
        return Markup(svg) + _ZONE.format(zone, *box) if zone else Markup(svg)

    def _art(self, name: str, /, *box: float, **values: Any) -> Markup:
        return self._framed(name, None, values, *box, **_taken_from(values))

    def _cover(self, name: str, /, *box: float, focus: object = "", **values: Any) -> Markup:
        asked = Framing.model_construct(fit="cover", focus=read_focus(focus) if focus else None)
        return self._framed(name, asked, values, *box, **_taken_from(values))

    def _covers(self, name: str) -> bool:
        return self._framer.covers(str(name), self._part(name))

    def _fills(self, name: str) -> bool:
        return self._framer.fills(str(name), self._part(name))

    def _framed(
        self,
        name: str,
        asked: Framing | None,
        values: Mapping[str, Any],
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        *more: Any,
        **placing: Any,
    ) -> Markup:
        part = self._part(name, **values)
        room = self._shapes.get(part) if width or height else None
        box = _box(room or (part.width, part.height), x, y, width, height)
        return self.place(self._framer.framed(str(name), part, box, asked), *box, *more, **placing)

    def _art_at(
        self,
        name: str,
        centre: Point,
        scale: float = 1,
        /,
        flip: bool = False,
        turn: float = 0,
        **values: Any,
    ) -> Markup:
        part = self._part(name, **values)
        room = None if photo_of(part) else self._shapes.get(part)
        width, height = (side * scale for side in room or (part.width, part.height))
        return self.place(
            part, centre[0] - width / 2, centre[1] - height / 2, width, height, turn, flip
        )


def _taken_from(values: dict[str, Any]) -> dict[str, Any]:
    """Those that place a picture. The rest are for its template."""
    return {name: values.pop(name) for name in _PLACING if name in values}


def _box(shape: Size, x: float, y: float, width: float | None, height: float | None) -> Box:
    """A side left out follows from the other."""
    if width is None:
        width = shape[0] * (height / shape[1] if height else 1)
    return Box(x, y, width, height or width * shape[1] / shape[0])

"""kit.json, as far as a proof needs it."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PlainValidator, ValidationError

from pnp.definition.decoding import read_text
from pnp.drawing.scene import Box
from pnp.errors import Position, refusal
from pnp.output.manifest import FORMAT, MANIFEST
from pnp.settings.form import CLASS_SIZES, PARTY_SIZES, Form
from pnp.settings.language import LANGUAGE_CODE
from pnp.settings.part import Part, read_cases, read_only

_Place = Annotated[float, Field(ge=-5000, le=5000)]
_Length = Annotated[float, Field(ge=1, le=5000)]
_Box = tuple[_Place, _Place, _Length, _Length]


class Face(BaseModel):
    component: str
    id: str
    side: str
    file: Annotated[str, Field(pattern=r"^[^/\\:]+\.pdf$")]
    page: Annotated[int, Field(ge=1)]
    box: _Box
    rotation: Literal[0, 90, 180, 270]
    zones: dict[str, _Box] = {}

    @property
    def size(self) -> tuple[float, float]:
        """Held upright."""
        _, _, width, height = self.box
        return (height, width) if self.rotation % 180 else (width, height)

    def upright(self, zone: str) -> Box:
        """A zone, measured from the top left of the face held upright."""
        x, y, width, height = self.zones[zone]
        box, across = Box(x - self.box[0], y - self.box[1], width, height), self.box[2]
        down = self.box[3]
        for _ in range(self.rotation // 90):
            box, across, down = Box(box.y, across - box.right, box.height, box.width), down, across
        return box


def _part(typed: object) -> Part:
    if not isinstance(typed, dict):
        raise ValueError("this should be a mapping")
    only, cases = ([str(typed[key])] if key in typed else [] for key in ("only", "cases"))
    return Part(read_only(*only), read_cases(*cases))


class _FormOptions(BaseModel):
    class_set: Annotated[int | None, Field(alias="class-set", ge=1, le=CLASS_SIZES[-1])] = None
    large_print: Annotated[bool, Field(alias="large-print")] = False
    booklet: bool = False
    children: Annotated[int | None, Field(ge=1, le=PARTY_SIZES[-1])] = None


class Record(BaseModel, arbitrary_types_allowed=True):
    game: str
    title: str
    edition: str
    system: str
    pack: bool
    layout: Literal["duplex", "fold", "single"]
    flip: Literal["long-edge", "short-edge"]
    backs: Literal["paired", "apart", "reversed"]
    part: Annotated[Part, PlainValidator(_part)]
    ink: Literal["color", "low", "mono"]
    language: Annotated[str, Field(pattern=f"^{LANGUAGE_CODE}$")] = "en"
    translation: str = ""
    lettering: Literal["plain", "shaped"] = "plain"
    decoders: dict[str, Literal["red", "mirror", "light", "flap", "keyhole"]]
    back_offset: Annotated[tuple[_Place, _Place], Field(alias="back-offset")]
    red_strength: Annotated[int, Field(alias="red-strength", ge=1, le=255)] = 65
    twists: dict[str, dict[str, Any]] = {}
    faces: list[Face]
    as_: Annotated[Literal["box", "quick", "puzzles", "hunt"], Field(alias="as")] = "box"
    options: Annotated[_FormOptions, Field(alias="form", default_factory=_FormOptions)]

    @property
    def form(self) -> Form:
        return Form(self.as_, **dict(self.options))


def read_record(folder: Path) -> Record:
    path = folder / MANIFEST
    if not path.is_file():
        inside = min(folder.glob(f"*/{MANIFEST}"), default=None)
        remedy = "give a folder that pnp build wrote"
        remedy += f", such as {inside.parent}" if inside else ""
        raise refusal(folder, f"there is no {MANIFEST} here; {remedy}")
    try:
        data = json.loads(read_text(path))
        if isinstance(data, dict) and data.get("format") != FORMAT:
            message = f"this is format {data.get('format')}, and this pnp reads format {FORMAT}"
            raise refusal(Position(path), f"{message}; upgrade pnp")
        if isinstance(data, dict) and data.get("game") and "system" not in data:
            raise refusal(folder, "this folder holds no game; give a kit that pnp build wrote")
        return Record.model_validate(data)
    except json.JSONDecodeError as error:
        at, cause = Position(path, error.lineno, error.colno), f"this is not JSON ({error.msg})"
    except ValidationError as error:
        first = error.errors()[0]
        at, cause = Position(path), f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except (RecursionError, ValueError):
        at, cause = Position(path), "this is nested too deeply, or holds too long a number"
    raise refusal(at, f"{cause}; build the kit again")

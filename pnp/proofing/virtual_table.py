"""The virtual table: one HTML page that holds the printed faces and decoders to drag over them."""

import base64
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image, ImageDraw

from pnp.bundle import COMMON
from pnp.components.builder import KitBuilder
from pnp.drawing.lines import Polygon
from pnp.drawing.scene import Box
from pnp.errors import refusal
from pnp.output.manifest import TABLE
from pnp.progress import Progress
from pnp.proofing.optics import View
from pnp.proofing.paper import PER_MM, PaperKit, Pixels
from pnp.proofing.table_look import Look
from pnp.storage.writing import replace_files, turn_to_write

_SIGNATURE = b'<meta name="generator" content="pnp proof">'
_SHOWN_PER_MM = 6


@dataclass(frozen=True)
class Item:
    """A piece on the table. `sides` and `lit` are pictures' numbers; the first side lies up.

    `tool` is the decoder that goes on its `target`, on the last side. A piece with one side
    does not turn. `notes` are what a player may write down about it.
    """

    label: str
    size: tuple[float, float]
    sides: Sequence[int]
    tool: str = ""
    target: Box | None = None
    lit: int | None = None
    notes: Sequence[str] = ()


@dataclass
class Scene:
    """In a case, the first item is its file. `small` pieces are there to be compared, not read.

    Suspects are crossed off on each of the `lists`. With `dots`, a first press only marks one.
    """

    name: str
    items: list[Item]
    answer: str = ""
    small: bool = False
    hint: str = ""
    lists: Sequence[str] = ()
    dots: bool = False
    large: bool = False  # its pieces are posters


@dataclass(frozen=True)
class Suspect:
    number: int
    name: str
    portrait: int | None = None


@dataclass(frozen=True)
class SuspectBoard:
    """`whole` is a picture of the board, for when the suspects have no portraits of their own."""

    suspects: Sequence[Suspect]
    traits: Sequence[str]
    whole: int | None = None


@dataclass
class VirtualTable:
    """`overlays` are the decoders that are printed cards with holes, each under its `tool`."""

    scenes: list[Scene] = field(default_factory=list)
    overlays: dict[str, Item] = field(default_factory=dict)
    pictures: list[str] = field(default_factory=list)
    board: SuspectBoard | None = None  # with one, every scene is a case
    remarks: list[str] = field(default_factory=list)
    help: Sequence[str] = ()  # in place of the box's
    look: Look = field(default_factory=Look)

    def picture(
        self, pixels: Pixels, exact: bool = False, holes: Sequence[Box] = (), outline: Polygon = ()
    ) -> int:
        """`exact` keeps the colour channels apart, which lossy compression would not."""
        image = Image.fromarray(pixels)
        if outline:
            inside = Image.new("L", image.size)
            ImageDraw.Draw(inside).polygon([(x * PER_MM, y * PER_MM) for x, y in outline], 255)
            image.putalpha(inside)
        if holes:
            image.putalpha(255)
            for hole in holes:
                edges = [edge * PER_MM for edge in (hole.x, hole.y, hole.right, hole.bottom)]
                ImageDraw.Draw(image).rectangle(edges, (0, 0, 0, 0))
        image = image.resize(
            [side * _SHOWN_PER_MM // PER_MM for side in image.size], Image.Resampling.BOX
        )
        output = BytesIO()
        if exact:
            image.quantize(128, Image.Quantize.FASTOCTREE).save(
                output, "WEBP", lossless=True, quality=0, method=0
            )
        else:
            image.save(output, "WEBP", quality=80, method=0)
        self.pictures.append(
            "data:image/webp;base64," + base64.b64encode(output.getvalue()).decode()
        )
        return len(self.pictures) - 1

    def glow(self, view: View) -> int:
        return self.picture((view[..., None] * (255, 244, 205)).astype(np.uint8))


class ProofRun(NamedTuple):
    """`box` holds the cards: it is `kit`, unless that is a pack. What is read goes on `table`.

    `pack_builder` has the words of a pack that was not translated as its box was.
    """

    kit: PaperKit
    box: PaperKit
    table: VirtualTable
    progress: Progress
    pack_builder: KitBuilder | None = None


def write_table(folder: Path, title: str, findings: Sequence[str], table: VirtualTable) -> Path:
    jinja = Environment(
        loader=FileSystemLoader(COMMON / "table"), autoescape=True, undefined=StrictUndefined
    )
    data = asdict(table)
    look = data.pop("look")
    page = jinja.get_template("page.html").render(
        title=title, findings=findings, look=look, table=data
    )
    path = folder / TABLE
    with turn_to_write(folder, "copy the kit to a folder of your own"):
        if path.exists() and _SIGNATURE not in path.read_bytes():
            message = "pnp did not write this; move it, to make room for the virtual table"
            raise refusal(path, message)
        replace_files(folder, {TABLE: page.encode()})
    return path

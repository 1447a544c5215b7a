"""Paints drawings on a ReportLab canvas whose y axis has been turned to run down."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfbase import pdfmetrics

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Colour, Drawing, Group, Node, Picture, Raster, Shape, Text
from pnp.printing import streams

_MATRIX = "%.5f %.5f %.5f %.5f %.5f %.5f cm"


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*colour)


def _operators(shape: Shape) -> str:
    before, after = _style(*shape[1:])
    return f"{before}{shape.path}{after}" if after else ""


@lru_cache(maxsize=4096)
def _style(
    fill: Colour | None,
    stroke: Colour | None,
    width: float,
    cap: int,
    join: int,
    dash: tuple[float, ...],
    even_odd: bool,
) -> tuple[str, str]:
    """The operators that go before a path, and the one that paints it."""
    rule = "*" if even_odd else ""
    brush = f"{_rgb(fill)} rg " if fill else ""
    if not (stroke and width):
        return brush, f" f{rule}" if fill else ""
    dashes = " ".join(f"{length:.3f}" for length in dash)
    pen = f"{_rgb(stroke)} RG {width:.3f} w {cap} J {join} j [{dashes}] 0 d"
    return f"{brush}{pen} ", f" B{rule}" if fill else " S"


class _Content:
    """The operators of a page or form, and the stored parts that they show."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.parts: dict[str, None] = {}


class Painter:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._document = canvas._doc
        self._names: dict[Drawing | Picture, str] = {}
        self._stored = 0

    def paint(self, nodes: Iterable[Node]) -> None:
        page = _Content()
        self._write(nodes, page)
        self._canvas.addLiteral("\n".join(page.operators))
        self._canvas._formsinuse += page.parts

    def _write(self, nodes: Iterable[Node], content: _Content) -> None:
        add = content.operators.append
        for node in nodes:
            if isinstance(node, Shape):
                add(_operators(node))
            elif isinstance(node, Group):
                add(f"q {_MATRIX % node.transform}" if node.transform else "q")
                if node.clip:
                    add(f"{node.clip} W n")
                self._write(node.children, content)
                add("Q")
            elif isinstance(node, Text):
                add(self._text(node))
            elif isinstance(node, Drawing):
                add(self._show(self._form(node), content))
            elif isinstance(node, Raster):
                name = self._store(streams.indexed_image(node.image))
                add(_in_box(self._show(name, content), node.box))
            else:
                box = Box(0, 0, node.width, node.height)
                add(_in_box(self._show(self._picture(node), content), box))

    def _text(self, text: Text) -> str:
        font: Any = pdfmetrics.getFont(text.face.name)
        runs = (
            f"{font.getSubsetInternalName(subset, self._document)} {text.size:.6f} Tf "
            f"({escapePDF(codes)}) Tj"
            for subset, codes in font.splitString(text.letters, self._document)
        )
        return (
            f"{_rgb(text.colour)} rg BT 1 0 0 -1 {text.x:.5f} {text.y:.5f} Tm {' '.join(runs)} ET"
        )

    def _form(self, drawing: Drawing) -> str:
        if drawing not in self._names:
            form = _Content()
            self._write([Shape(rectangle(drawing.box), drawing.background), *drawing.nodes], form)
            # A form clips to its bounds, and art may stick out of its own frame.
            bounds = drawing.box.grown(max(drawing.width, drawing.height) / 2)
            parts = map(self._document.getXObjectName, form.parts)
            self._names[drawing] = self._store(
                streams.form(bounds, "\n".join(form.operators), parts)
            )
        return self._names[drawing]

    def _picture(self, picture: Picture) -> str:
        if picture not in self._names:
            mask = None
            if picture.alpha:
                name = self._store(streams.mask(picture.pixels, picture.alpha))
                mask = self._document.getXObjectName(name)
            self._names[picture] = self._store(streams.colour_image(picture, mask))
        return self._names[picture]

    def _store(self, stream: streams.Stream) -> str:
        self._stored += 1
        name = f"art{self._stored}"
        self._document.addForm(name, stream)
        return name

    def _show(self, name: str, content: _Content) -> str:
        content.parts[name] = None
        return f"/{self._document.getXObjectName(name)} Do"


def _in_box(image: str, box: Box) -> str:
    return f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm {image} Q"

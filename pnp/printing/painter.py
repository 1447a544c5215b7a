"""Paints drawings on a ReportLab canvas whose y axis has been turned to run down."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from PIL import Image, ImageChops
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Colour, Drawing, Group, Node, Picture, Raster, Shape, Text

_UP = 2  # the byte that starts each row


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


def _row_differences(image: Image.Image) -> bytes:
    """PNG's "Up" filter leaves runs of zeros, which deflate smaller and several times faster."""
    width, height = image.size
    rows = ImageChops.subtract_modulo(
        image.crop((-1, 0, width, height)), image.crop((-1, -1, width, height - 1))
    )
    rows.paste(_UP, (0, 0, 1, height))
    deflate = zlib.compressobj(strategy=zlib.Z_RLE)
    return deflate.compress(rows.tobytes()) + deflate.flush()


def _image(data: bytes, size: tuple[int, int], colours: str, encoding: str) -> Any:
    stream: Any = pdfdoc.PDFStream(content=data, filters=[])
    stream.dictionary.dict.update(
        Type="/XObject",
        Subtype="/Image",
        Width=size[0],
        Height=size[1],
        BitsPerComponent=8,
        ColorSpace=colours,
        Filter=encoding,
    )
    return stream


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas: Any = canvas
        self._forms: dict[Drawing, str] = {}
        self._pictures: dict[Picture, str] = {}
        self._rasters = 0

    def paint(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, Shape):
                self._canvas.addLiteral(_operators(node))
            elif isinstance(node, Group):
                self._group(node)
            elif isinstance(node, Text):
                self._text(node)
            elif isinstance(node, Raster):
                self._raster(node)
            elif isinstance(node, Picture):
                self._show(self._picture(node), Box(0, 0, node.width, node.height))
            else:
                self._canvas.doForm(self._form(node))

    def _group(self, group: Group) -> None:
        matrix = " ".join(f"{value:.5f}" for value in group.transform or ())
        clip = f" {group.clip} W n" if group.clip else ""
        self._canvas.addLiteral(f"q{f' {matrix} cm' if matrix else ''}{clip}")
        self.paint(group.children)
        self._canvas.addLiteral("Q")

    def _text(self, text: Text) -> None:
        block = self._canvas.beginText()
        block.setTextTransform(1, 0, 0, -1, text.x, text.y)
        block.setFont(text.face.name, text.size)
        block.textOut(text.letters)
        self._canvas.addLiteral(f"{_rgb(text.colour)} rg")
        self._canvas.drawText(block)

    def _form(self, drawing: Drawing) -> str:
        if drawing not in self._forms:
            name = self._forms[drawing] = f"art{len(self._forms)}"
            # A form clips to its bounds, and art may stick out of its own frame.
            bounds = drawing.box.grown(max(drawing.width, drawing.height) / 2)
            self._canvas.beginForm(name, bounds.x, bounds.y, bounds.right, bounds.bottom)
            self.paint([Shape(rectangle(drawing.box), drawing.background), *drawing.nodes])
            self._canvas.endForm()
        return self._forms[drawing]

    def _raster(self, raster: Raster) -> None:
        """ReportLab's drawImage would expand the palette to RGB: thrice the bytes to compress."""
        image, box = raster
        palette = bytes(image.getpalette() or ())
        colours = f"[/Indexed /DeviceRGB {len(palette) // 3 - 1} <{palette.hex()}>]"
        stream = _image(_row_differences(image), image.size, colours, "/FlateDecode")
        stream.dictionary["DecodeParms"] = f"<< /Predictor 12 /Columns {image.width} >>"
        self._rasters += 1
        name = f"raster{self._rasters}"
        self._canvas._doc.addForm(name, stream)
        self._show(name, box)

    def _picture(self, picture: Picture) -> str:
        if picture not in self._pictures:
            name = self._pictures[picture] = f"picture{len(self._pictures)}"
            encoding = "/DCTDecode" if picture.is_jpeg else "/FlateDecode"
            stream = _image(picture.data, picture.pixels, "/DeviceRGB", encoding)
            if picture.alpha:
                mask = _image(picture.alpha, picture.pixels, "/DeviceGray", "/FlateDecode")
                stream.dictionary["SMask"] = self._canvas._doc.Reference(mask, f"{name}mask")
            self._canvas._doc.addForm(name, stream)
        return self._pictures[picture]

    def _show(self, name: str, box: Box) -> None:
        self._canvas.addLiteral(
            f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm"
        )
        self._canvas.doForm(name)
        self._canvas.addLiteral("Q")

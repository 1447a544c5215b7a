"""Paints drawings on a ReportLab canvas whose y axis has been turned to run down."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from pnp.drawing.paths import rectangle
from pnp.drawing.scene import Box, Colour, Drawing, Group, Node, Picture, Raster, Shape, Text


def _rgb(colour: Colour) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*colour)


def _operators(shape: Shape) -> str:
    rule = "*" if shape.even_odd else ""
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if not (shape.stroke and shape.width):
        return f"{fill}{shape.path} f{rule}" if fill else ""
    dash = " ".join(f"{length:.3f}" for length in shape.dash)
    pen = f"{_rgb(shape.stroke)} RG {shape.width:.3f} w {shape.cap} J {shape.join} j [{dash}] 0 d"
    return f"{fill}{pen} {shape.path} {'B' + rule if fill else 'S'}"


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
        stream = _image(zlib.compress(image.tobytes()), image.size, colours, "/FlateDecode")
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

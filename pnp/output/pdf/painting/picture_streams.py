"""Packs a picture for a PDF: its pixels alone, since its file may say where it was taken."""

import zlib
from collections.abc import Callable
from enum import Enum, auto
from io import BytesIO

from PIL import Image, ImageChops

from pnp.drawing.pictures.fringe import without_fringe
from pnp.output.pdf.painting.streams import image_entries, row_differences
from pnp.output.pdf.reportlab_internals import Stream

_BYTES_A_PIXEL = 0.42  # which keeps a poker card, with its bleed, under 0.4 MB
_NEGLIGIBLE = 50_000  # bytes
# Quality and colour resolution. The first that is small enough serves.
_JPEG_STEPS = ((92, "4:4:4"), (88, "4:4:4"), (85, "4:2:0"), (75, "4:2:0"), (60, "4:2:0"))


class Packing(Enum):
    LOSSLESS = auto()
    JPEG = auto()
    EITHER = auto()  # lossless if that is small, as flat art is


def picture_stream(image: Image.Image, packing: Packing, store: Callable[[Stream], str]) -> Stream:
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    if alpha is None or alpha.getextrema() == (255, 255):
        return Stream(*_packed(image.convert("RGB"), packing))
    mask = store(Stream(*_deflated(alpha)))
    entries, data = _packed(without_fringe(image, alpha), packing)
    return Stream(f"{entries} /SMask {{}}", data, [mask])


def _packed(colours: Image.Image, packing: Packing) -> tuple[str, bytes]:
    red, green, blue = colours.split()
    if not any(ImageChops.difference(green, other).getbbox() for other in (red, blue)):
        colours = green  # smaller, and printed with black alone
    allowed = max(_NEGLIGIBLE, _BYTES_A_PIXEL * colours.width * colours.height)
    if packing is not Packing.JPEG:
        entries, data = _deflated(colours)
        if packing is Packing.LOSSLESS or len(data) <= allowed:
            return entries, data
    colours.info.clear()
    for quality, subsampling in _JPEG_STEPS:
        colours.save(output := BytesIO(), "JPEG", quality=quality, subsampling=subsampling)
        if output.tell() <= allowed:
            break
    return _entries(colours, "/DCTDecode"), output.getvalue()


def _deflated(image: Image.Image) -> tuple[str, bytes]:
    bands = len(image.mode)
    levels = Image.frombytes("L", (image.width * bands, image.height), image.tobytes())
    rows = f"/DecodeParms << /Predictor 12 /Colors {bands} /Columns {image.width} >>"
    return f"{_entries(image, '/FlateDecode')} {rows}", zlib.compress(row_differences(levels), 3)


def _entries(image: Image.Image, encoding: str) -> str:
    return image_entries(image.size, "/DeviceGray" if image.mode == "L" else "/DeviceRGB", encoding)

"""SVG's path data as PDF path operators."""

import re
from functools import lru_cache

from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

from pnp.drawing.paths import PathPen
from pnp.drawing.scene import DrawingError, Point

# fontTools skips what it does not know, and misreads 007 and 1.e3. An arc's flags may be 01.
_JUNK = re.compile(r"[^MLHVCSQTAZEmlhvcsqtaze\d ,.+-]|[-+Ee](?![-+]?\.?\d)|\.(?<!\d.)(?!\d)")
_NUMBER, _FLAG = r"[ ,]*+([-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)", r"[ ,]*+([01])"
_ARC = re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2)
_PADDING = re.compile(r"([Aa][-+\d ,.Ee]*)|0(?<![\d.]0)0*(?=\d)|\.(?=[Ee])")


def _unpadded(found: re.Match[str]) -> str:
    return _ARC.sub(lambda arc: "".join(f" {float(n):.12g}" for n in arc.groups()), found[1] or "")


class _Pen(PathPen):
    def arcTo(self, rx: float, ry: float, tilt: float, large: bool, sweep: bool, to: Point) -> None:
        if rx and ry:
            start, end = complex(*self._getCurrentPoint()), complex(*to)
            EllipticalArc(start, abs(rx), abs(ry), tilt, large, sweep, end).draw(self)
        else:
            self.lineTo(to)


@lru_cache(maxsize=4096)
def svg_path(data: str, is_fine: bool = False) -> str:
    pen, spaced = _Pen(), " ".join(data.split())
    try:
        parse_path(_PADDING.sub(_unpadded, spaced), pen)
        path = pen.fine_path if is_fine else pen.path
        if _JUNK.search(spaced) or "inf" in path or "nan" in path:
            raise ValueError
    except (ValueError, ArithmeticError, IndexError) as error:
        raise DrawingError(f"the path '{data[:40]}' is malformed; check its numbers") from error
    return path

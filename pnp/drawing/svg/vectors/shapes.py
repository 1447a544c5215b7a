"""The outline of each of SVG's shapes."""

from xml.etree.ElementTree import Element

from pnp.drawing import paths
from pnp.drawing.scene import Box, DrawingError
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.attributes import Attributes
from pnp.drawing.svg.vectors.path_data import svg_path

_ACROSS, _DOWN = ("x", "cx", "x1", "x2", "width", "rx"), ("y", "cy", "y1", "y2", "height", "ry")


def measured(element: Element, view: Box) -> Attributes:
    """Its attributes, with percentages of the viewport worked out."""
    if not any(value.endswith("%") for value in element.attrib.values()):
        return element.attrib
    wholes = dict.fromkeys(_ACROSS, view.width) | dict.fromkeys(_DOWN, view.height)
    return {
        name: str(read.part_of(value, wholes[name])) if name in wholes else value
        for name, value in element.attrib.items()
    }


def outline(tag: str, given: Attributes, is_exact: bool = False) -> str:
    """An exact one has more decimals, and starts where SVG starts it, as its dashes will show."""
    match tag:
        case "path":
            return svg_path(given.get("d", ""), is_exact)
        case "rect":
            box, rx = read.box(given), given.get("rx", given.get("ry", "0"))
            radii = read.number(rx), read.number(given.get("ry", rx))
            if not (box.width and box.height):
                return ""
            return _rectangle(box, *radii) if is_exact else paths.rectangle(box, *radii)
        case "circle" | "ellipse":
            names = ("r", "r") if tag == "circle" else ("rx", "ry")
            cx, cy, across, down = read.lengths(given, "cx", "cy", *names)
            if not (across and down):
                return ""
            return (_ellipse if is_exact else paths.ellipse)(cx, cy, across, down)
        case "line" | "polyline" | "polygon":
            if tag == "line":
                values = read.lengths(given, "x1", "y1", "x2", "y2")
            elif len(values := read.numbers(given.get("points", ""))) % 2:
                raise DrawingError(f"<{tag}> has an x with no y; give points in pairs")
            if is_exact and values:
                end = "z" if tag == "polygon" else ""
                return svg_path(f"M{' '.join(map(str, values))}{end}", True)
            points = list(zip(values[::2], values[1::2], strict=True))
            return paths.polyline(points, closed=tag == "polygon")
    raise DrawingError(f"<{tag}> stands where a shape is needed; move it")


def _ellipse(cx: float, cy: float, rx: float, ry: float) -> str:
    half = f"A{rx} {ry} 0 0 1"
    return svg_path(f"M{cx + rx} {cy}{half} {cx - rx} {cy}{half} {cx + rx} {cy}z", True)


def _rectangle(box: Box, rx: float, ry: float) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not (rx and ry):
        return svg_path(f"M{left} {top}H{right}V{bottom}H{left}z", True)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    turn = f"A{rx} {ry} 0 0 1"
    return svg_path(
        f"M{left + rx} {top}H{right - rx}{turn} {right} {top + ry}V{bottom - ry}"
        f"{turn} {right - rx} {bottom}H{left + rx}{turn} {left} {bottom - ry}V{top + ry}"
        f"{turn} {left + rx} {top}z",
        True,
    )

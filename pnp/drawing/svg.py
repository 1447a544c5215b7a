"""Reads the flat-colour subset of SVG that templates use, and refuses the rest by name."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, ParseError, fromstring

from fontTools.misc.transform import Identity, Transform

from pnp.drawing import attributes as read
from pnp.drawing import paths
from pnp.drawing.attributes import Attributes
from pnp.drawing.fonts import Fonts
from pnp.drawing.palette import Palette
from pnp.drawing.scene import Box, Colour, Drawing, DrawingError, Group, Node, Shape
from pnp.drawing.svg_text import text_nodes
from pnp.errors import suggest

_INHERITED = {
    *("fill", "fill-rule", "stroke", "stroke-width", "stroke-dasharray"),
    *("stroke-linecap", "stroke-linejoin", "font-family", "font-size", "min-size"),
    *("text-anchor", "text-decoration", "line-height", "space", "halo", "halo-width"),
}
_BOX = {"x", "y", "width", "height"}
_OWN_ATTRIBUTES = {
    "svg": {"viewBox", "background"},
    "g": set(),
    "defs": set(),
    "clipPath": set(),
    "path": {"d"},
    "rect": {*_BOX, "rx", "ry"},
    "circle": {"cx", "cy", "r"},
    "ellipse": {"cx", "cy", "rx", "ry"},
    "line": {"x1", "y1", "x2", "y2"},
    "polyline": {"points"},
    "polygon": {"points"},
    "text": {"x", "y", "width"},
    "textbox": {*_BOX, "valign"},
    "p": {"marker"},
    "b": set(),
    "i": set(),
    "zone": {*_BOX, "name"},
    "placed": {"index"},
}
_ALLOWED = {
    tag: own | _INHERITED | {"id", "transform", "clip-path"} for tag, own in _OWN_ATTRIBUTES.items()
}


def read_svg(source: str, fonts: Fonts, palette: Palette, placed: Sequence[Drawing]) -> Drawing:
    """`<placed index="n"/>` stands for `placed[n]`."""
    root = _parse(source)
    view = read.numbers(root.get("viewBox", ""))
    if root.tag != "svg" or len(view) != 4 or view[:2] != [0, 0] or min(view[2:]) <= 0:
        raise DrawingError('a drawing must begin with <svg viewBox="0 0 width height">')
    reader = _Reader(root, fonts, palette, placed)
    nodes = tuple(reader.nodes(root, {}, Identity))
    background = reader.colour(root.get("background", "none"))
    return Drawing(view[2], view[3], nodes, background, reader.zones)


def _parse(source: str) -> Element:
    if "<!DOCTYPE" in source:
        raise DrawingError("a DOCTYPE is not read; take it out")
    try:
        root = fromstring(source.strip())
    except ParseError as error:
        line = source.strip().split("\n")[error.position[0] - 1].strip()
        reason = str(error).partition(":")[0]
        raise DrawingError(f"the SVG is malformed ({reason}) at '{line[:60]}'; mend it") from error
    for element in root.iter():
        tag = element.tag = element.tag.rpartition("}")[2]
        if tag not in _ALLOWED:
            raise DrawingError(f"<{tag}> cannot be printed; {suggest(tag, _ALLOWED)}")
        if unknown := sorted(element.attrib.keys() - _ALLOWED[tag]):
            remedy = suggest(unknown[0], sorted(_ALLOWED[tag]))
            raise DrawingError(f"<{tag}> cannot be printed with '{unknown[0]}'; {remedy}")
    return root


def _outline(element: Element) -> str:
    given = element.attrib
    match element.tag:
        case "path":
            return paths.svg_path(given.get("d", ""))
        case "rect":
            rx, ry = read.lengths(given, "rx", "ry")
            return paths.rectangle(read.box(given), rx or ry, ry or rx)
        case "circle":
            return paths.ellipse(*read.lengths(given, "cx", "cy", "r", "r"))
        case "ellipse":
            return paths.ellipse(*read.lengths(given, "cx", "cy", "rx", "ry"))
        case "line":
            x1, y1, x2, y2 = read.lengths(given, "x1", "y1", "x2", "y2")
            return paths.polyline([(x1, y1), (x2, y2)])
        case "polyline" | "polygon":
            values = read.numbers(given.get("points", ""))
            if len(values) % 2:
                raise DrawingError(f"<{element.tag}> has an x with no y; give points in pairs")
            points = list(zip(values[::2], values[1::2], strict=True))
            return paths.polyline(points, closed=element.tag == "polygon")
    raise DrawingError(f"<{element.tag}> stands where a shape is needed; move it")


class _Reader:
    def __init__(
        self, root: Element, fonts: Fonts, palette: Palette, placed: Sequence[Drawing]
    ) -> None:
        self._fonts, self._palette, self._placed = fonts, palette, placed
        self._clips = {f"url(#{clip.get('id')})": clip for clip in root.iter("clipPath")}
        self.zones: dict[str, Box] = {}

    def colour(self, name: str) -> Colour | None:
        return None if name == "none" else self._palette[name]

    def nodes(self, element: Element, inherited: Attributes, to_root: Transform) -> Iterator[Node]:
        given = element.attrib
        style = {**inherited, **{name: given[name] for name in given.keys() & _INHERITED}}
        transform = read.transform(given["transform"]) if "transform" in given else None
        clip = self._clip(given["clip-path"]) if "clip-path" in given else None
        content = self._content(
            element, style, to_root.transform(transform) if transform else to_root
        )
        if transform or clip:
            yield Group(tuple(content), transform, clip)
        else:
            yield from content

    def _content(self, element: Element, style: Attributes, to_root: Transform) -> Iterator[Node]:
        match element.tag:
            case "svg" | "g":
                for child in element:
                    yield from self.nodes(child, style, to_root)
            case "defs" | "clipPath":
                pass
            case "text" | "textbox":
                yield from text_nodes(element, style, self._fonts, self._palette)
            case "zone":
                self.zones[element.get("name", "")] = read.box(element.attrib).through(to_root)
            case "placed":
                yield self._placed[int(element.attrib["index"])]
            case _:
                if path := _outline(element):
                    yield self._shape(path, style)

    def _clip(self, reference: str) -> str:
        if reference not in self._clips:
            raise DrawingError(f"no clipPath is {reference}; {suggest(reference, self._clips)}")
        clip = self._clips[reference]
        if any("transform" in element.attrib for element in clip.iter()):
            raise DrawingError("a clipPath cannot hold a transform; put it on the clipped group")
        return " ".join(map(_outline, clip))

    def _shape(self, path: str, style: Attributes) -> Shape:
        dash = style.get("stroke-dasharray", "none")
        return Shape(
            path,
            fill=self.colour(style.get("fill", "ink")),
            stroke=self.colour(style.get("stroke", "none")),
            width=read.number(style.get("stroke-width", "1")),
            cap=read.choice(style, "stroke-linecap", {"round": 1, "butt": 0, "square": 2}),
            join=read.choice(style, "stroke-linejoin", {"round": 1, "miter": 0, "bevel": 2}),
            dash=() if dash == "none" else tuple(read.numbers(dash)),
            even_odd=read.choice(style, "fill-rule", {"nonzero": False, "evenodd": True}),
        )

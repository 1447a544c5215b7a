"""From SVG to a drawing: vectors where every word of it is understood, and pixels otherwise."""

import re
from pathlib import Path

from fontTools.misc.transform import Identity

from pnp.drawing import paths
from pnp.drawing.budget import OverLimit
from pnp.drawing.colour.paints import GIVEN, Paints
from pnp.drawing.scene import Drawing, DrawingError, Group, Node
from pnp.drawing.svg.document import Document, Supplies
from pnp.drawing.svg.editors import tidy
from pnp.drawing.svg.parsing import MAX_DEPTH, NAMESPACE, lines_of, parse
from pnp.drawing.svg.pixels import Layers
from pnp.drawing.svg.vectors.painting import Style
from pnp.drawing.svg.vectors.walking import Layer, Place, Vectors
from pnp.drawing.svg.viewports import view_box
from pnp.drawing.svg.vocabulary import SHAPES, NeedsPixels, is_own, is_plain

MAX_EXTENT = 50 * 2**20
_OPAQUE = re.compile(r"1(\.0*)?|100%")
_FLAT = SHAPES | {"svg", "g", "defs", "clipPath", "text"}


def read_svg(
    source: str, path: Path, supplies: Supplies, has_jinja: bool, colour: str | None = None
) -> Drawing:
    """`colour` is what `currentColor` stands for."""
    document = open_svg(source, path, supplies, has_jinja)
    style = ((GIVEN, colour),) if colour else ()
    drawing = (_template if document.is_template else _drawing)(document, style)
    size, depth = drawing.extent
    if size > MAX_EXTENT or depth > MAX_DEPTH:
        raise OverLimit(
            f"with the pictures in it, it is over the limit of {MAX_EXTENT // 2**20} MB "
            f"of shapes or {MAX_DEPTH} levels"
        )
    return drawing


def open_svg(source: str, path: Path, supplies: Supplies, has_jinja: bool) -> Document:
    root = parse(source)
    if root.tag not in ("svg", f"{{{NAMESPACE}}}svg"):
        raise DrawingError('a drawing must begin with <svg viewBox="0 0 width height">')
    document = Document(root, path, supplies, has_jinja, is_standard=root.tag != "svg")
    if "viewBox" not in root.attrib or not all(map(is_plain, root.iter())):
        document.is_plain, document.lines = False, lines_of(root, source)
        tidy(document)
    if "<?xml-stylesheet" in source:
        document.warn(None, "its style sheet is another file, which is not read; put it in <style>")
    return document


def _template(document: Document, style: Style) -> Drawing:
    """A mistake in a template is an error, since its author is there to mend it."""
    paints = document.supplies.paints
    try:
        return _as_vectors(document, paints, style)
    except NeedsPixels:
        layers = Layers(document, paints, dict(style), open_svg)
    try:
        return _as_vectors(document, paints, style, layers.of_part)
    except NeedsPixels:
        if any(map(is_own, document.root.iter())):
            raise
        return layers.whole()


def _drawing(document: Document, style: Style) -> Drawing:
    """A browser shows what it can of any file, and so does resvg."""
    paints = document.supplies.paints
    try:
        return _as_vectors(document, paints if _is_flat(document) else paints.of_css, style)
    except DrawingError:
        return Layers(document, paints, dict(style), open_svg).whole()


def _is_flat(document: Document) -> bool:
    """Such a file may have been written for the game, with the palette's names for colours."""
    return all(
        element.tag in _FLAT
        and all(
            _OPAQUE.fullmatch(value) for name, value in element.items() if name.endswith("opacity")
        )
        for element in document.root.iter()
    )


def _as_vectors(
    document: Document, paints: Paints, style: Style, layer: Layer | None = None
) -> Drawing:
    root = document.root
    frame = view_box(root.attrib)
    shift = Identity.translate(-frame.x, -frame.y)
    vectors = Vectors(document, paints, layer)
    content: list[Node] = []
    vectors.read(root, Place(style, (shift,), frame), content)
    nodes = tuple(content)
    if document.is_standard or shift != Identity:
        nodes = (Group(nodes, shift, paths.rectangle(frame) if document.is_standard else None),)
    return Drawing(frame.width, frame.height, nodes, paints.ground(root.attrib), vectors.zones)

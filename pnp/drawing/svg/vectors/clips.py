"""The <clipPath> element, as far as one path of a PDF can say it."""

from itertools import combinations
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity

from pnp.drawing import paths
from pnp.drawing.bounds import hull, moved
from pnp.drawing.scene import Box, DrawingError
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.document import Document
from pnp.drawing.svg.vectors.shapes import measured, outline
from pnp.drawing.svg.vocabulary import SHAPES, NeedsPixels, check
from pnp.errors import suggest

_NOWHERE = paths.rectangle(Box(-9999, -9999, 1, 1))  # an empty clipPath hides everything
_MOST_PARTS = 100


def clip_path(reference: str, document: Document, view: Box) -> str:
    clip = document.by_id.get(reference.removeprefix("url(#").removesuffix(")"))
    if clip is None or clip.tag != "clipPath":
        known = [f"url(#{each.get('id')})" for each in document.root.iter("clipPath")]
        raise DrawingError(f"no clipPath is {reference}; {suggest(reference, known)}")
    _check(clip)
    if clip.get("clipPathUnits", "userSpaceOnUse") != "userSpaceOnUse":
        raise NeedsPixels("'clipPathUnits'")
    parts = [part for child in clip if (part := _part(child, clip, document, view))]
    if not document.is_template and (len(parts) > _MOST_PARTS or _overlap(parts)):
        raise NeedsPixels("a clip of overlapping shapes")  # one path's windings may cancel
    return " ".join(parts) or _NOWHERE


def _overlap(parts: list[str]) -> bool:
    return any(a.overlaps(b) for a, b in combinations(map(hull, parts), 2))


def _check(element: Element) -> None:
    check(element)
    for name, plain in (("clip-path", "none"), ("visibility", "visible")):
        if element.get(name, plain) != plain:
            raise NeedsPixels(f"a clip with '{name}'")


def _part(shape: Element, clip: Element, document: Document, view: Box) -> str:
    holders = [clip, shape]
    if shape.tag == "use" and not shape.attrib.keys() & {"x", "y"}:  # as Illustrator writes it
        holders.append(shape := document.by_id.get(shape.get("href", "")[1:], shape))
    if shape.tag in ("use", "text", "g"):
        raise NeedsPixels(f"a clip of <{shape.tag}>")
    transform = Identity
    for holder in holders:
        _check(holder)
        transform = transform.transform(read.transform(holder.get("transform", "")))
        is_simple = shape.tag in SHAPES - {"path", "polygon", "polyline"}
        if not is_simple and "evenodd" in (holder.get("clip-rule"), document.root.get("clip-rule")):
            raise NeedsPixels("'clip-rule'")
    path = outline(shape.tag, measured(shape, view), is_exact=not document.is_template)
    return path if transform == Identity else moved(path, transform)

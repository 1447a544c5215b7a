"""Whether an SVG's text is of the kind that pnp sets itself."""

from xml.etree.ElementTree import Element

from pnp.drawing.colour.paints import Paints
from pnp.drawing.scene import Group, Node
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.document import Document
from pnp.drawing.svg.vectors.painting import is_visible
from pnp.drawing.svg.vectors.text_elements import text_nodes
from pnp.drawing.svg.vocabulary import TYPESETTING, NeedsPixels, check, is_default, is_own

_BROWSERS_SIZE = "16"


def lettered(
    element: Element, style: dict[str, str], document: Document, paints: Paints
) -> list[Node]:
    fonts, placed = document.supplies.fonts, document.supplies.placed
    for part in () if document.is_plain else element.iter():
        check(part)
    for inner in (each for child in element for each in child.iter()):
        if inner.attrib.keys() & {"opacity", "fill-opacity", *TYPESETTING}:
            raise NeedsPixels(f"opacity or a font's style on <{inner.tag}>")
    for name in sorted(TYPESETTING & style.keys()):
        if not is_default(style[name]):
            raise NeedsPixels(f"'{name}'")
    fill = style["fill"] = paints.name_of(style, style.get("fill", "ink"))
    if fill == "none" or fill.startswith("url(") or paints.palette.with_opacity(fill)[1] < 1:
        raise NeedsPixels(f"the fill '{fill}'")
    if paints.palette.get(fill) is None:
        style["fill"] = paints.palette.in_hex(fill)
    is_foreign = not fonts.has_role(style.get("font-family", "body"))
    if is_foreign and document.is_standard and not is_own(element):
        raise NeedsPixels("a font that is no role")
    if not document.is_template:
        if style.get("stroke", "none") != "none":
            raise NeedsPixels("outlined text")
        style.setdefault("font-size", _BROWSERS_SIZE)
    if not is_visible(style):
        return []
    nodes = text_nodes(
        element, style, fonts, paints, lambda icon, colour: placed(icon.get("index", ""), colour)
    )
    opacity = read.share(style.get("fill-opacity", "1"))
    return nodes if opacity == 1 else [Group(tuple(nodes), opacity=opacity)]

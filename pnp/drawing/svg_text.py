"""The `<text>` and `<textbox>` elements."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.drawing import attributes as read
from pnp.drawing.attributes import Attributes
from pnp.drawing.fonts import Fonts
from pnp.drawing.palette import Palette
from pnp.drawing.scene import DrawingError, Node
from pnp.drawing.text import Paragraph, set_box, set_line
from pnp.drawing.wrapping import Span

_EMPHASIS = {
    ("body", "b"): "bold",
    ("body", "i"): "italic",
    ("bold", "i"): "bold-italic",
    ("italic", "b"): "bold-italic",
}
_ALIGN = {"start": 0.0, "middle": 0.5, "end": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SMALLEST = "9pt"


def text_nodes(element: Element, style: Attributes, fonts: Fonts, palette: Palette) -> list[Node]:
    least = read.number(style.get("min-size", _SMALLEST))
    if element.tag == "text":
        x, y, room = read.lengths(element.attrib, "x", "y", "width")
        line = _paragraph(element, style, palette)
        return set_line(fonts, line, x, y, room or float("inf"), least)
    if element.find("p") is None:
        paragraphs = [_paragraph(element, style, palette)]
    else:
        loose = [element.text, *(child.tail for child in element)]
        if any(child.tag != "p" for child in element) or any(t and t.strip() for t in loose):
            raise DrawingError("a <textbox> has text outside its paragraphs; put it in a <p>")
        paragraphs = [_paragraph(child, {**style, **child.attrib}, palette) for child in element]
    valign = read.choice(element.attrib, "valign", _VALIGN)
    return set_box(fonts, paragraphs, read.box(element.attrib), least, valign)


def _paragraph(element: Element, style: Attributes, palette: Palette) -> Paragraph:
    size = read.number(style.get("font-size", "10pt"))
    if size <= 0:
        raise DrawingError("a font-size is zero or less; give it a size such as 10pt")
    halo = None
    if "halo" in style:
        halo = palette[style["halo"]], read.number(style.get("halo-width", "0.6"))
    return Paragraph(
        spans=list(_spans(element, style.get("font-family", "body"))),
        size=size,
        colour=palette[style.get("fill", "ink")],
        align=read.choice(style, "text-anchor", _ALIGN),
        leading=read.number(style.get("line-height", "1.25")),
        space=read.number(style.get("space", "0.5")),
        marker=style.get("marker", ""),
        underline=read.choice(style, "text-decoration", {"none": False, "underline": True}),
        halo=halo,
    )


def _spans(element: Element, role: str) -> Iterator[Span]:
    yield Span(element.text or "", role)
    for child in element:
        if child.tag not in ("b", "i"):
            raise DrawingError(f"<{child.tag}> cannot stand inside text; use <b> or <i>")
        yield from _spans(child, _EMPHASIS.get((role, child.tag), role))
        yield Span(child.tail or "", role)

"""The `<text>` and `<textbox>` elements."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from xml.etree.ElementTree import Element

from pnp.drawing.colour.paints import Paints
from pnp.drawing.scene import WHITE, Box, Drawing, DrawingError, Node
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.attributes import Attributes
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.long_names import squeezed
from pnp.drawing.text.spans import Span
from pnp.drawing.text.typesetting import Overfull, Paragraph, overflowing, set_box, set_line

_EMPHASIS = {
    ("body", "b"): "bold",
    ("body", "i"): "italic",
    ("bold", "i"): "bold-italic",
    ("italic", "b"): "bold-italic",
}
_ALIGN = {"start": 0.0, "middle": 0.5, "end": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SMALLEST = "9pt"
_CASING = 0.08  # ems of white round letters that were turned dark, in case their ground is too
_LINE_BREAK = Span(" ", "line break")

Placed = Callable[[Element, str], Drawing]  # an icon, and the colour of the words round it


def text_nodes(
    element: Element, style: Attributes, fonts: Fonts, paints: Paints, placed: Placed
) -> list[Node]:
    least = read.number(style.get("min-size", _SMALLEST))
    if element.tag == "text":
        x, y, room = read.lengths(element.attrib, "x", "y", "width")
        line = _paragraph(element, style, paints, placed)
        role = line.spans[0].role
        line = replace(line, spans=[Span(" ", role) if s is _LINE_BREAK else s for s in line.spans])
        try:
            return set_line(fonts, line, x, y, room or float("inf"), least)
        except Overfull as error:  # two small lines fit where one large one was
            box = Box(x - line.align * room, y - 0.9 * line.size, room, 1.2 * line.size)
            return _too_long(error, fonts, [replace(line, leading=1)], box, least, 0.5)
    if element.find("p") is None:
        paragraphs = [_paragraph(element, style, paints, placed)]
    else:
        loose = [element.text, *(child.tail for child in element)]
        if any(child.tag != "p" for child in element) or any(t and t.strip() for t in loose):
            raise DrawingError("a <textbox> has text outside its paragraphs; put it in a <p>")
        paragraphs = [
            _paragraph(child, {**style, **child.attrib}, paints, placed) for child in element
        ]
    valign = read.choice(element.attrib, "valign", _VALIGN)
    parts = [part for paragraph in paragraphs for part in _broken(paragraph)]
    box = read.box(element.attrib)
    try:
        return set_box(fonts, parts, box, least, valign)
    except Overfull as error:
        return _too_long(error, fonts, parts, box, least, valign)


def _too_long(
    error: Overfull, fonts: Fonts, parts: list[Paragraph], box: Box, least: float, valign: float
) -> list[Node]:
    if (nodes := squeezed(fonts, parts, box, least, valign)) is None:
        fonts.faults.note(error)
        if fonts.faults.shows_overflow:
            fonts.faults.overflows += 1
            return overflowing(fonts, parts, box, least)
    return nodes or []


def _broken(paragraph: Paragraph) -> Iterator[Paragraph]:
    """Each <br/> starts a new paragraph, with no marker."""
    for is_break, spans in groupby(paragraph.spans, lambda span: span is _LINE_BREAK):
        if not is_break:
            yield replace(paragraph, spans=list(spans))
            paragraph = replace(paragraph, marker="")


def _paragraph(element: Element, style: Attributes, paints: Paints, placed: Placed) -> Paragraph:
    size = read.number(style.get("font-size", "10pt"))
    if size <= 0:
        raise DrawingError("a font-size is zero or less; give it a size such as 10pt")
    ink, colour, halo = paints.ink_of(style), paints.palette[style.get("fill", "ink")], None
    if "halo" in style:
        edge = ink.letters(paints.palette[style["halo"]])
        halo = edge, read.number(style.get("halo-width", "0.6"))
    elif ink.loses(colour):
        colour, halo = ink.outline, (WHITE, _CASING * size)

    def icon(child: Element) -> Drawing:
        return placed(child, style.get("fill", "ink"))

    return Paragraph(
        spans=list(_spans(element, style.get("font-family", "body"), icon)),
        size=size,
        colour=ink.letters(colour),
        align=read.choice(style, "text-anchor", _ALIGN),
        leading=read.number(style.get("line-height", "1.25")),
        space=read.number(style.get("space", "0.5")),
        marker=style.get("marker", ""),
        underline=read.choice(style, "text-decoration", {"none": False, "underline": True}),
        halo=halo,
    )


def _spans(element: Element, role: str, placed: Callable[[Element], Drawing]) -> Iterator[Span]:
    yield Span(element.text or "", role)
    for child in element:
        if child.tag == "br":
            yield _LINE_BREAK
        elif child.tag == "placed":
            yield Span("", role, placed(child))
        elif child.tag in ("b", "i"):
            yield from _spans(child, _EMPHASIS.get((role, child.tag), role), placed)
        else:
            raise DrawingError(f"<{child.tag}> cannot stand inside text; use <b>, <i> or <br/>")
        yield Span(child.tail or "", role)

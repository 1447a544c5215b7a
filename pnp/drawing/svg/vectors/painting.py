"""A path in its style, as the nodes that paint it."""

import re
from collections.abc import Callable
from functools import lru_cache

from pnp.drawing.colour.paints import Paints
from pnp.drawing.scene import DrawingError, Gradient, Group, Node, Paint, Shape, Stop
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.attributes import Attributes
from pnp.drawing.svg.vocabulary import NeedsPixels

Style = tuple[tuple[str, str], ...]  # of two values for one attribute, the later counts
FindGradient = Callable[[str, Attributes, str], Gradient | Stop | None]

_LINK = re.compile(r"url\(#([^()]*)\)")
_DEFAULTS = {"fill": "ink", "stroke": "none"}


def painted(path: str, style: Style, paints: Paints, gradient: FindGradient) -> list[Node]:
    if flat := _flat(paints, style):
        return [Shape(path, *flat[1:])]
    given = dict(style)
    if not is_visible(given):
        return []
    coats: list[Node] = []
    for use in ("stroke", "fill") if _is_stroked_first(given) else ("fill", "stroke"):
        paint, opacity = _paint(use, given, paints, gradient, path)
        if paint and (opacity := opacity * read.share(given.get(f"{use}-opacity", "1"))):
            pen = _pen(given)._replace(path=path)
            coat = pen._replace(fill=paint) if use == "fill" else pen._replace(stroke=paint)
            coats.append(coat if opacity == 1 else Group((coat,), opacity=opacity))
    return coats


def is_visible(style: Attributes) -> bool:
    return read.choice(style, "visibility", {"visible": True, "hidden": False, "collapse": False})


def _is_stroked_first(style: Attributes) -> bool:
    order = [*style.get("paint-order", "").split(), "fill", "stroke"]
    return order.index("stroke") < order.index("fill")


@lru_cache(maxsize=4096)
def _flat(paints: Paints, attributes: Style) -> Shape | None:
    """Nearly every style can be one opaque shape. This is it, with no path yet."""
    style, colours = dict(attributes), []
    for use, default in _DEFAULTS.items():
        if (name := style.get(use, default)).startswith("url("):
            return None
        colour, opacity = paints.paint(style, use, name)
        if colour and opacity * read.share(style.get(f"{use}-opacity", "1")) < 1:
            return None
        colours.append(colour)
    if not is_visible(style) or (all(colours) and _is_stroked_first(style)):
        return None
    return _pen(style)._replace(fill=colours[0], stroke=colours[1])


def _paint(
    use: str, style: Attributes, paints: Paints, gradient: FindGradient, path: str
) -> tuple[Paint | None, float]:
    name = style.get(use, _DEFAULTS[use])
    if not (link := _LINK.match(name)):
        return paints.paint(style, use, name)
    found = gradient(link[1], style, path)
    return (found.colour, found.opacity) if isinstance(found, Stop) else (found, 1)


def _pen(style: Attributes) -> Shape:
    pattern = style.get("stroke-dasharray", "none")
    dash = () if pattern == "none" else tuple(read.numbers(pattern))
    width = read.number(style.get("stroke-width", "1"))
    if min((width, *dash)) < 0:
        raise DrawingError("a stroke's width or dash is below zero; take the minus away")
    is_dashed = any(dash) and style.get("stroke", "none") != "none"
    if is_dashed and read.number(style.get("stroke-dashoffset", "0")):
        raise NeedsPixels("'stroke-dashoffset'")
    return Shape(
        "",
        width=width,
        cap=read.choice(style, "stroke-linecap", {"round": 1, "butt": 0, "square": 2}),
        join=read.choice(style, "stroke-linejoin", {"round": 1, "miter": 0, "bevel": 2}),
        dash=dash if any(round(length, 3) for length in dash) else (),  # PDF forbids all zeros
        even_odd=read.choice(style, "fill-rule", {"nonzero": False, "evenodd": True}),
        miter_limit=max(1, read.number(style.get("stroke-miterlimit", "4"))),
    )

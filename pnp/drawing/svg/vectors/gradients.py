"""The <linearGradient> and <radialGradient> elements."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import hypot, sqrt
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from pnp.drawing.bounds import tight
from pnp.drawing.colour.paints import Paints
from pnp.drawing.scene import WHITE, Box, DrawingError, Gradient, Stop
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.attributes import Attributes
from pnp.drawing.svg.vocabulary import GRADIENTS, NeedsPixels, check
from pnp.errors import suggest

_MOST_LINKS, _MOST_STOPS = 20, 256
_HAIR = 0.0001  # between two stops at one place
_UNITS = {"objectBoundingBox": True, "userSpaceOnUse": False}


def gradient(
    link: str,
    by_id: Mapping[str, Element],
    paints: Paints,
    style: Attributes,
    path: str,
    view: Box,
) -> Gradient | Stop | None:
    """What `url(#link)` paints a path with: a gradient, one flat colour, or nothing."""
    chain = _chain(link, by_id)
    given = ChainMap(*(element.attrib for element in chain))
    if given.get("spreadMethod", "pad") != "pad":
        raise NeedsPixels("a gradient that repeats")
    holder = next((element for element in chain if len(element)), chain[0])
    if not (stops := list(_stops(holder, paints, style))):
        return None
    transform = read.transform(given.get("gradientTransform", ""))
    if read.choice(given, "gradientUnits", _UNITS):
        box, view = tight(path), Box(0, 0, 1, 1)
        transform = Transform(box.width, 0, 0, box.height, box.x, box.y).transform(transform)
    if transform.xx * transform.yy == transform.xy * transform.yx:
        return None
    ends = _line(given, view) if chain[0].tag == "linearGradient" else _circles(given, view)
    if len(stops) == 1 or ends[: len(ends) // 2] == ends[len(ends) // 2 :] or ends[5:] == (0,):
        return stops[-1]
    return Gradient(ends, _from_end_to_end(stops), transform)


def has_edge(gradient: Gradient) -> bool:
    return any(a.offset == b.offset and a != b for a, b in pairwise(gradient.stops))


def _chain(link: str, by_id: Mapping[str, Element]) -> list[Element]:
    """A gradient takes whatever it does not state from the one that it links to."""
    if link not in by_id:
        known = [name for name, element in by_id.items() if element.tag in GRADIENTS]
        raise DrawingError(f"no gradient has the id '{link}'; {suggest(link, known)}")
    chain = [by_id[link]]
    while "href" in chain[-1].attrib:
        following = by_id.get(chain[-1].attrib["href"].removeprefix("#"))
        if following is None or len(chain) > _MOST_LINKS:
            raise NeedsPixels("a gradient with a broken link")
        chain.append(following)
    for element in chain:
        if element.tag not in GRADIENTS or len(element) > _MOST_STOPS:
            raise NeedsPixels(f"the paint url(#{link})")
        check(element)
    return chain


def _stops(holder: Element, paints: Paints, style: Attributes) -> Iterator[Stop]:
    offset = 0.0
    for stop in holder:
        if stop.tag != "stop":
            raise DrawingError(f"<{stop.tag}> cannot stand in a gradient; use <stop>")
        check(stop)
        offset = max(offset, read.share(stop.get("offset", "0")))
        name = stop.get("stop-color", "black")
        colour, opacity = paints.paint({**style, **stop.attrib}, "stop", name)
        yield Stop(offset, colour or WHITE, opacity * read.share(stop.get("stop-opacity", "1")))


def _from_end_to_end(stops: list[Stop]) -> tuple[Stop, ...]:
    """Beyond its ends a PDF repeats the colour of the outer spans, so those must be there."""
    inner = (
        stop._replace(offset=round(min(1 - _HAIR, max(_HAIR, stop.offset)), 5)) for stop in stops
    )
    return stops[0]._replace(offset=0), *inner, stops[-1]._replace(offset=1)


def _line(given: Attributes, view: Box) -> tuple[float, ...]:
    defaults = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
    return tuple(
        read.part_of(given.get(name, default), view.width if name[0] == "x" else view.height)
        for name, default in defaults.items()
    )


def _circles(given: Attributes, view: Box) -> tuple[float, ...]:
    diagonal = hypot(view.width, view.height) / sqrt(2)
    x, y = given.get("cx", "50%"), given.get("cy", "50%")
    focus = given.get("fx", x), given.get("fy", y), given.get("fr", "0")
    wholes = (view.width, view.height, diagonal) * 2
    ends = tuple(map(read.part_of, (*focus, x, y, given.get("r", "50%")), wholes))
    if min(ends[2], ends[5]) < 0:
        raise DrawingError("a gradient's radius is below zero; take the minus away")
    return ends

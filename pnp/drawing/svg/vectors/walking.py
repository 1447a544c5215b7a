"""Walks an SVG's elements, and draws each as vectors."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from itertools import groupby
from math import hypot
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from pnp.drawing import paths
from pnp.drawing.colour.line_art import LineArt
from pnp.drawing.colour.paints import Paints
from pnp.drawing.scene import Box, DrawingError, Gradient, Group, Node, Stop
from pnp.drawing.svg import attributes as read
from pnp.drawing.svg.attributes import Attributes
from pnp.drawing.svg.document import Document
from pnp.drawing.svg.parsing import MAX_DEPTH, MAX_ELEMENTS
from pnp.drawing.svg.vectors.clips import clip_path
from pnp.drawing.svg.vectors.gradients import gradient, has_edge
from pnp.drawing.svg.vectors.lettering import lettered
from pnp.drawing.svg.vectors.painting import Style, painted
from pnp.drawing.svg.vectors.shapes import measured, outline
from pnp.drawing.svg.viewports import fitted, view_box
from pnp.drawing.svg.vocabulary import DEFINITIONS, INHERITED, NeedsPixels, check, is_own

_COARSE = 1 / 100  # of the picture: a unit larger than this needs more than two decimals
_HAS_AREA = re.compile(r"c|l [^mh]*l")
_SIZES = ("width", "height", "r", "rx", "ry")
_STOP_COST = 20

# Makes pixels of some elements, given those that hold them, in the coordinates of the root.
Layer = Callable[[Sequence[Element], Sequence[Element], Attributes], Node]


class Place(NamedTuple):
    """What an element takes from those that hold it."""

    style: Style
    to_root: tuple[Transform, ...]
    view: Box
    holders: tuple[Element, ...] = ()

    @property
    def transform(self) -> Transform:
        return reduce(Transform.transform, self.to_root)


class Vectors:
    """With `layer`, what cannot be vectors is made into pixels between the parts that can."""

    def __init__(self, document: Document, paints: Paints, layer: Layer | None = None) -> None:
        self._document, self._paints, self._layer = document, paints, layer
        self._frame = view_box(document.root.attrib)
        self._clip = cache(lambda reference, view: clip_path(reference, document, view))
        self._line_art = LineArt()
        self._cloned = 0
        self.zones: dict[str, Box] = {}

    def read(self, element: Element, place: Place, nodes: list[Node]) -> None:
        """Adds the element to `nodes`."""
        tag, given = element.tag, element.attrib
        if tag in DEFINITIONS or ("low-ink" in given and self._paints.drops(given)):
            return None
        if not self._document.is_plain:
            check(element)
        style, to_root, view, holders = place
        style += tuple([item for item in given.items() if item[0] in INHERITED])
        transform = read.transform(given["transform"]) if "transform" in given else None
        if tag == "use":
            x, y = read.lengths(measured(element, view), "x", "y")
            transform = (transform or Transform()).translate(x, y)
        clip = given.get("clip-path", "none")
        clip_to = None if clip == "none" else self._clip(clip, view)
        opacity = read.share(given["opacity"]) if "opacity" in given else 1
        if transform is None and clip_to is None and opacity == 1:
            return self._draw(element, Place(style, to_root, view, holders), nodes)
        content: list[Node] = []
        if transform:
            to_root += (transform,)
        self._draw(element, Place(style, to_root, view, holders), content)
        is_flattened = transform and transform.xx * transform.yy == transform.xy * transform.yx
        if opacity and not is_flattened:
            nodes.append(Group(tuple(content), transform, clip_to, opacity))
        return None

    def _draw(self, element: Element, place: Place, nodes: list[Node]) -> None:
        given, supplies = element.attrib, self._document.supplies
        match element.tag:
            case "svg" if place.holders and not self._document.is_included(element):
                nodes += self._viewport(element, {}, place)
            case "svg" | "g":
                content = self._children(element, place)
                as_lines = "mono" in given and self._paints.as_lines(given)
                nodes += self._line_art.of(content) if as_lines else content
            case "use":
                self._clone(element, place, nodes)
            case "text" | "textbox":
                nodes += lettered(element, dict(place.style), self._document, self._paints)
            case "zone":
                self.zones[given.get("name", "")] = read.box(given).through(place.transform)
            case "placed":
                nodes.append(
                    supplies.placed(given.get("index", ""), dict(place.style).get("color"))
                )
            case _:
                nodes += self._shape(element, place)

    def _children(self, element: Element, place: Place) -> list[Node]:
        style = tuple(dict(place.style).items())
        place = Place(style, place.to_root, place.view, (*place.holders, element))
        nodes: list[Node] = []
        is_clone = self._layer and any(holder.tag == "use" for holder in place.holders)
        if self._layer is None or is_clone or not _stands_apart(element):
            for child in element:
                self.read(child, place, nodes)
            return nodes
        for is_apart, run in groupby(element, _stands_apart):
            for part in [[child] for child in run] if is_apart else [list(run)]:
                nodes += self._either_way(part, place, self._layer)
        return nodes

    def _either_way(self, part: list[Element], place: Place, layer: Layer) -> list[Node]:
        nodes: list[Node] = []
        try:
            for child in part:
                self.read(child, place, nodes)
        except NeedsPixels:
            if any(is_own(each) for child in part for each in child.iter()):
                raise
            here = Transform().translate(self._frame.x, self._frame.y).transform(place.transform)
            if here.xx * here.yy == here.xy * here.yx:
                return []
            return [Group((layer(part, place.holders, dict(place.style)),), here.inverse())]
        return nodes

    def _viewport(self, element: Element, use: Attributes, place: Place) -> list[Node]:
        sides = {"width": str(place.view.width), "height": str(place.view.height)}
        given = {**sides, **measured(element, place.view)}
        port = read.box(given | {name: use[name] for name in sides if name in use})
        if min(port.width, port.height) <= 0:
            return []
        view = view_box(given) if "viewBox" in given else Box(0, 0, port.width, port.height)
        fit = fitted(view, port, given)
        content = self._children(element, place._replace(to_root=(*place.to_root, fit), view=view))
        is_cut = given.get("overflow") not in ("visible", "auto")
        return [
            Group((Group(tuple(content), fit),), clip=paths.rectangle(port) if is_cut else None)
        ]

    def _clone(self, use: Element, place: Place, nodes: list[Node]) -> None:
        link = use.get("href", "")
        if not link.startswith("#") or (target := self._document.by_id.get(link[1:])) is None:
            raise DrawingError(f"<use> names '{link[:40]}', which is no id in this file; mend it")
        self._cloned += sum(1 for _ in target.iter())
        if self._cloned > MAX_ELEMENTS or len(place.holders) > MAX_DEPTH / 2:
            raise NeedsPixels("so many clones")
        place = place._replace(holders=(*place.holders, use))
        if target.tag not in ("svg", "symbol"):
            return self.read(target, place, nodes)
        check(target)
        if target.attrib.keys() & {"transform", "clip-path", "opacity"}:
            raise NeedsPixels(f"a <{target.tag}> with effects of its own")
        style = tuple(item for item in target.items() if item[0] in INHERITED)
        place = place._replace(style=place.style + style)
        nodes += self._viewport(target, measured(use, place.view), place)
        return None

    def _shape(self, element: Element, place: Place) -> list[Node]:
        given, style = measured(element, place.view), place.style
        if self._document.is_template:
            path = outline(element.tag, given)
        else:
            if any(given.get(name, "").startswith("-") for name in _SIZES):
                raise NeedsPixels("a size below zero")
            path = outline(element.tag, given, self._needs_exactness(place))
            self._document.supplies.spend(len(path) // 20)
            if not _HAS_AREA.search(path):  # a PDF would fill it with a hairline
                style += (("fill", "none"),)
        find = partial(self._gradient, place.view)
        return painted(path, style, self._paints, find) if path else []

    def _needs_exactness(self, place: Place) -> bool:
        xx, xy, yx, yy, _, _ = place.transform
        unit = max(hypot(xx, xy), hypot(yx, yy)) / max(self._frame.width, self._frame.height)
        return unit > _COARSE or dict(place.style).get("stroke-dasharray", "none") != "none"

    def _gradient(
        self, view: Box, link: str, style: Attributes, path: str
    ) -> Gradient | Stop | None:
        found = gradient(link, self._document.by_id, self._paints, style, path, view)
        if isinstance(found, Gradient):
            self._document.supplies.spend(_STOP_COST * len(found.stops))
            if not self._document.is_template and has_edge(found):
                raise NeedsPixels("a gradient with an edge")  # viewers put it up to 1% off
        return found


def _stands_apart(element: Element) -> bool:
    """Words differ from card to card, while the art round them is the same and is stored once."""
    return any(
        each.tag == "text" or is_own(each) or "low-ink" in each.attrib for each in element.iter()
    )

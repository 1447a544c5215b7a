"""Drops what cannot show, so that an unused filter or a hidden layer costs and says nothing."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from pnp.drawing.svg.document import Document
from pnp.drawing.svg.vocabulary import DEFINITIONS, INHERITED
from pnp.settings.language import without_region

_UNSEEN = {"metadata", "title", "desc", "style", "view", "cursor", "color-profile", "font"}
_STYLED_IN_PLACE = {"clipPath", "mask", "marker", "pattern", "filter"}
_HANDED_DOWN = INHERITED | {"color-interpolation-filters"}
_LINK = re.compile(r"url\(#([^()]*)\)")
_CONDITIONS = ("display", "requiredExtensions", "requiredFeatures", "systemLanguage")


def links(element: Element) -> Iterator[str]:
    """The ids that it refers to."""
    for name, value in element.attrib.items():
        if name == "href" and value.startswith("#"):
            yield value[1:]
        elif "url(#" in value:
            yield from _LINK.findall(value)


def prune(document: Document) -> None:
    """Whatever is needed but does not show where it stands is moved into one <defs>."""
    root, by_id = document.root, dict(document.by_id)
    for switch in list(root.iter("switch")):
        _choose(switch)
    _hand_down(root, {})
    kept: set[Element] = set()
    _trim(root, kept)
    definitions, waiting = Element("defs"), [link for each in root.iter() for link in links(each)]
    for link in waiting:
        if (target := by_id.get(link)) is not None and target not in kept:
            if target.tag not in DEFINITIONS and not _is_enabled(target):
                target.clear()
                target.tag, target.attrib = "g", {"id": link}
            _trim(target, kept)
            definitions.append(target)
            waiting += [link for each in target.iter() for link in links(each)]
    # One that was wanted alone may have turned out to be part of another.
    inner = {each for target in definitions for child in target for each in child.iter()}
    definitions[:] = [target for target in definitions if target not in inner]
    if len(definitions):
        root.insert(0, definitions)
    del document.by_id


def needed_by(elements: Iterable[Element], document: Document) -> list[Element]:
    """What they refer to, at any remove."""
    found: dict[Element, None] = {}
    waiting = [link for element in elements for link in links(element)]
    for link in waiting:
        if (target := document.by_id.get(link)) is not None and target not in found:
            found[target] = None
            waiting += [link for each in target.iter() for link in links(each)]
            document.supplies.spend(len(waiting))
    return list(found)


def _hand_down(element: Element, style: dict[str, str]) -> None:
    """A mask or a marker takes its style from where it stands, and is about to be moved."""
    for child in element:
        if child.tag in _STYLED_IN_PLACE:
            child.attrib = style | child.attrib
        if len(child):
            _hand_down(child, style | {k: v for k, v in child.items() if k in _HANDED_DOWN})


def _applies(element: Element) -> bool:
    languages = element.get("systemLanguage", "en").split(",")
    is_english = any(without_region(language.strip()) == "en" for language in languages)
    return is_english and "requiredExtensions" not in element.attrib


def _is_enabled(element: Element) -> bool:
    return _applies(element) and element.get("display") != "none"


def _is_editors(element: Element) -> bool:
    return element.tag.startswith("{") or element.tag in _UNSEEN


def _choose(switch: Element) -> None:
    """A <foreignObject> holds HTML, and what follows it is the same thing in SVG."""
    choices = [child for child in switch if _applies(child) and not _is_editors(child)]
    chosen = sorted(choices, key=lambda child: child.tag == "foreignObject")[:1]
    switch.tag, switch[:] = "g", chosen


def _trim(element: Element, kept: set[Element]) -> None:
    if element in kept:
        return
    kept.add(element)
    for name in _CONDITIONS:
        element.attrib.pop(name, None)
    shown: list[Element] = []
    for child in element:
        is_part = child.tag == "stop" or child.tag.startswith("fe")
        if is_part or (_is_enabled(child) and not (_is_editors(child) or child.tag in DEFINITIONS)):
            shown.append(child)
            _trim(child, kept)
        elif shown and child.tail:  # the words after it are its parent's
            shown[-1].tail = (shown[-1].tail or "") + child.tail
        elif child.tail:
            element.text = (element.text or "") + child.tail
    element[:] = shown

"""Which of SVG's words the reader draws as vectors, and which it leaves to be made into pixels."""

import re
from xml.etree.ElementTree import Element

from pnp.drawing.scene import DrawingError
from pnp.errors import suggest


class NeedsPixels(DrawingError):
    """Sound SVG that the reader cannot draw. The message is for where pixels cannot serve."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what} cannot be printed on or round a <textbox>, fitted text, a zone or art(); "
            "take it out, or put it on the shapes beside them"
        )


def _words(text: str) -> set[str]:
    return set(text.split())


SHAPES = _words("path rect circle ellipse line polyline polygon")
GRADIENTS = _words("linearGradient radialGradient")
DEFINITIONS = GRADIENTS | _words("defs clipPath symbol mask marker pattern filter")
COLOURED = _words("fill stroke color stop-color flood-color lighting-color")
OWN_ELEMENTS = _words("textbox zone placed b i br")
OWN_ATTRIBUTES = _words("min-size halo halo-width low-ink mono valign")

# How text is set. It matters only where there is some, and then only if it is not the default.
TYPESETTING = _words(
    "font-weight font-style font-variant font-stretch font-kerning font-size-adjust "
    "font-optical-sizing font-variation-settings letter-spacing word-spacing writing-mode "
    "direction unicode-bidi dominant-baseline alignment-baseline baseline-shift text-transform "
    "text-shadow"
)
INHERITED = TYPESETTING | _words(
    "fill fill-rule fill-opacity stroke stroke-width stroke-opacity stroke-dasharray "
    "stroke-dashoffset stroke-miterlimit stroke-linecap stroke-linejoin paint-order color "
    "clip-rule visibility font-family font-size min-size text-anchor text-decoration "
    "line-height space halo halo-width low-ink"
)

_BOX = "x y width height "
_VIEW = _BOX + "viewBox preserveAspectRatio"
_GRADIENT = "gradientUnits gradientTransform spreadMethod href "
_PARTICULAR = {
    "svg": _VIEW + " background",
    "symbol": _VIEW,
    "use": _BOX + "href",
    "g": "mono",
    **dict.fromkeys(("defs", "b", "i", "br"), ""),
    "clipPath": "clipPathUnits",
    "linearGradient": _GRADIENT + "x1 y1 x2 y2",
    "radialGradient": _GRADIENT + "cx cy r fx fy fr",
    "stop": "offset stop-color stop-opacity",
    "path": "d",
    "rect": _BOX + "rx ry",
    "circle": "cx cy r",
    "ellipse": "cx cy rx ry",
    "line": "x1 y1 x2 y2",
    "polyline": "points",
    "polygon": "points",
    "text": "x y width",
    "textbox": _BOX + "valign",
    "p": "marker",
    "zone": _BOX + "name",
    "placed": "index",
}
_DRAWN = {
    tag: _words(own) | INHERITED | _words("id transform clip-path opacity")
    for tag, own in _PARTICULAR.items()
}

# These change nothing on paper.
IDLE = re.compile(
    r"class|version|baseProfile|role|focusable|tabindex|lang|enable-background|isolation|cursor"
    r"|pointer-events|user-select|transition(-.*)?|zoomAndPan|content(Script|Style)Type|on[a-z]+"
    r"|stop-\w+|solid-\w+|flood-\w+|lighting-color|\w+-rendering|color-(interpolation.*|profile)"
    r"|(data|aria)-.*|-.*|\{.*|overflow|(max|min)-(width|height)|vertical-align|shape-\w+"
    r"|text-(align|align-last|indent|orientation|decoration-\w+)|white-space|inline-size|kerning"
    r"|block-progression|font-(variant-.*|feature-settings)|glyph-orientation-\w+"
)
_AT_REST = {
    **dict.fromkeys(_words("marker marker-start marker-mid marker-end filter mask"), "none"),
    "vector-effect": "none",
    "mix-blend-mode": "normal",
}
_DEFAULT = re.compile(r"normal|none|auto|0(px|em)?|400|lr(-tb)?|horizontal-tb|ltr|baseline")

# What resvg draws besides, and what only a browser does.
PIXEL_ELEMENTS = _words(
    "filter mask marker pattern image tspan tref textPath feBlend feColorMatrix feComposite "
    "feComponentTransfer feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight "
    "feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge "
    "feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile "
    "feTurbulence"
)
_PIXEL_ATTRIBUTES = _AT_REST.keys() | _words(
    "transform-origin mask-type dx dy rotate textLength lengthAdjust"
)
UNPRINTABLE = _words(
    "vector-effect transform-box pathLength text-transform text-shadow backdrop-filter clip "
    "mask-image offset-path animation animation-name zoom scale translate border-radius box-shadow"
)


def is_known(tag: str) -> bool:
    return tag in _DRAWN or tag in PIXEL_ELEMENTS


def is_plain(element: Element) -> bool:
    return element.tag in _DRAWN and element.attrib.keys() <= _DRAWN[element.tag]


def is_default(value: str) -> bool:
    return bool(_DEFAULT.fullmatch(value))


def check(element: Element) -> None:
    """Raises unless the reader understands the element and all its attributes."""
    tag = element.tag
    if tag not in _DRAWN:
        if tag in PIXEL_ELEMENTS:
            raise NeedsPixels(f"<{tag}>")
        remedy = suggest(tag, _DRAWN)
        raise DrawingError(f"<{tag}> cannot be printed; export the picture as a PNG, or {remedy}")
    for name in sorted(element.attrib.keys() - _DRAWN[tag]):
        if IDLE.fullmatch(name) or _AT_REST.get(name) == element.get(name):
            continue
        if name in _PIXEL_ATTRIBUTES or name in UNPRINTABLE:
            raise NeedsPixels(f"'{name}'")
        remedy = suggest(name, sorted(_DRAWN[tag]), "take it out, or export the picture as a PNG")
        raise DrawingError(f"<{tag}> cannot be printed with '{name}'; {remedy}")


def is_own(element: Element) -> bool:
    """Whether only pnp can draw it."""
    is_fitted = element.tag == "text" and element.attrib.keys() & {"width", "halo", "min-size"}
    return element.tag in OWN_ELEMENTS or bool(is_fitted)

"""Values on their way between a YAML file and a form, and pictures on their way to one."""

import base64
import re
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from flask import abort
from PIL import Image

from pnp.definition.tree import Blank, Node
from pnp.drawing.scene import Drawing
from pnp.errors import Position
from pnp.output.pdf.rendering import Shot, pixels_for, rendered

_DEEPEST = 16
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


def for_form(value: Any) -> Any:
    """A tree's plain value as JSON."""
    if isinstance(value, dict):
        return {key: for_form(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(for_form, value))
    return "" if isinstance(value, Blank) else value


def for_file(value: Any, depth: int = 0) -> Any:
    """Without what pasting brings and no file may hold, and with no needless quotes."""
    if depth > _DEEPEST:
        abort(400, "this is nested too deeply")
    if isinstance(value, dict):
        return {_text(key): for_file(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [for_file(each, depth + 1) for each in value]
    if not isinstance(value, str):
        return value
    text = _text(value)
    return int(text) if _NUMBER.fullmatch(text) else {"true": True, "false": False}.get(text, text)


def _text(text: str) -> str:
    return _NOT_TEXT.sub("", _BREAKS.sub("\n", text))


def as_tree(value: Any, at: Position) -> Node:
    if isinstance(value, dict):
        return Node({key: as_tree(each, at) for key, each in value.items()}, at)
    if isinstance(value, list):
        return Node([as_tree(each, at) for each in value], at)
    return Node(str(value), at)


def image_address(image: Image.Image) -> str:
    output = BytesIO()
    image.save(output, "WEBP", quality=88, method=0)
    return "data:image/webp;base64," + base64.b64encode(output.getvalue()).decode()


def drawing_addresses(drawings: Sequence[Drawing], longest: int) -> list[str]:
    """`longest` is in pixels."""
    sizes = (pixels_for(each, longest / max(each.width, each.height)) for each in drawings)
    shots = [Shot(*each, is_cut_out=True) for each in zip(drawings, sizes, strict=True)]
    return list(map(image_address, rendered(shots)))

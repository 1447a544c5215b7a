"""A value as a person would type it."""

import math
from typing import Any

import yaml

from pnp.definition.yaml_writer import OneLine, as_yaml
from pnp.studio.editing.spans import Span, key_name


def as_read(value: Any) -> Any:
    """What pnp reads where this value was written."""
    if isinstance(value, OneLine):
        return as_read(value.value)
    if isinstance(value, dict):
        return {key_name(key): as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(each) for each in value]
    return value if value is None or isinstance(value, str) else inline(value)


def inline(value: Any, quote: str = "", in_brackets: bool = True) -> str:
    if isinstance(value, OneLine):
        return inline(value.value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if not isinstance(value, str):
        return _dumped([value], None, True)[1:-1]
    style = '"' if not value.isprintable() else quote if quote in ("'", '"') else None
    if style is None and value.isascii() and value.isdigit():
        return value  # pnp reads it alike, and numbers that were read come back as text
    text = _dumped([value], style, in_brackets)
    return text[1:-1] if in_brackets else text[2:]


def _dumped(items: list[Any], style: str | None, is_flow: bool) -> str:
    return yaml.safe_dump(
        items, default_style=style, default_flow_style=is_flow, allow_unicode=True, width=math.inf
    ).rstrip("\n")


def after_lead(value: Any, like: Span | None, column: int, is_item: bool) -> str:
    """What follows a key's colon or a dash at `column`, in the style of `like` where that suits."""
    style = like.style if like else ""
    if isinstance(value, str):
        was_one_line = like and style not in ("|", ">") and "\n" not in value
        if was_one_line or not value.strip():
            return " " + inline(value, style, in_brackets=False)
    elif style == "flow" and like and like.parts:
        return " " + inline(value)
    if is_item and isinstance(value, dict) and value:
        text = " " + as_yaml(_styled(value, like)).rstrip("\n").replace("\n", "\n  ")
    else:
        text = as_yaml({"k": _styled(value, like)}).rstrip("\n").removeprefix("k:")
    first, *rest = text.split("\n")
    return "\n".join([first, *(" " * column + line if line.strip() else "" for line in rest)])


def _styled(value: Any, like: Span | None) -> Any:
    """Brackets go where the neighbour has them."""
    if like and like.style == "flow" and like.parts and isinstance(value, dict | list):
        return OneLine(value)
    if isinstance(value, dict):
        parts = like.parts if like else {}
        return {key: _styled(each, parts.get(key_name(key))) for key, each in value.items()}
    return value

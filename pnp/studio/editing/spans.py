"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("null", "Null", "NULL", "~", "")
_TO_DASH = re.compile(r"(?:\s|#[^\r\n]*+|[&!]\S*+)*+")


@dataclass
class Span:
    """`lead` is where its entry starts: at its key, at its dash, or else at itself.

    `value` is as pnp reads it, with every scalar a string or None. An alias has no `parts`.
    """

    start: int
    end: int
    value: Any
    style: str = ""  # a scalar's quote or block sign, "*" for an alias, or "flow" or "block"
    parts: dict[str | int, "Span"] = field(default_factory=dict)
    lead: int = 0
    key_end: int | None = None

    @property
    def is_collection(self) -> bool:
        return self.style in ("flow", "block")


def key_name(key: object) -> str:
    name = str(key)
    return (name.lstrip("0") or "0") if name.isascii() and name.isdigit() else name


def spans(text: str) -> Span:
    """Raises yaml.YAMLError."""
    events = iter(list(yaml.parse(text, _LOADER))[2:])
    return _span(text, next(events), events, {})


def _span(text: str, event: Any, events: Iterator[Any], anchors: dict[str, Any]) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Span(start, end, anchors.get(event.anchor or ""), "*", lead=start)
    if isinstance(event, yaml.ScalarEvent):
        value = None if not event.style and event.value in _NULLS else event.value
        span = Span(start, start + len(text[start:end].rstrip(" \r\n")), value, event.style or "")
    else:
        span = _collection(text, event, events, anchors)
    if event.anchor:
        anchors[event.anchor] = span.value
    span.lead = start
    return span


def _collection(text: str, event: Any, events: Iterator[Any], anchors: dict[str, Any]) -> Span:
    is_list, start = isinstance(event, yaml.SequenceStartEvent), event.start_mark.index
    span = Span(start, start, None, "flow" if event.flow_style else "block")
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        part = _span(text, inner, events, anchors)
        if is_list:
            if span.style == "block" and (gap := _TO_DASH.match(text, span.end)):
                part.lead = gap.end()
            span.parts[len(span.parts)] = part
        else:
            key, part = part, _span(text, next(events), events, anchors)
            part.lead, part.key_end = key.start, key.end
            span.parts[key_name(key.value)] = part
        span.end = part.end
    if span.style == "flow":
        span.end = max(span.end, inner.end_mark.index)  # type: ignore[union-attr]
    values = {step: part.value for step, part in span.parts.items()}
    span.value = list(values.values()) if is_list else values
    return span

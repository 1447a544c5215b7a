"""Cuts and insertions in a YAML text, which leave every other letter as it is."""

import re
from typing import Any

from pnp.studio.editing.spans import Span
from pnp.studio.editing.wording import after_lead, inline

_BREAK = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r"[ \t]+#[^\r\n]*")


class Splicer:
    """Each method returns the new text. With `is_safe`, new values go on one line."""

    def __init__(self, text: str, is_safe: bool) -> None:
        self._text, self._is_safe = text, is_safe

    def replace(self, parent: Span, old: Span, value: Any) -> str:
        if parent.style == "flow":
            return self._put(old.start, old.end, inline(value, old.style))
        start = old.lead + 1 if old.key_end is None else self._text.index(":", old.key_end) + 1
        new = self._worded(value, old, old.lead, old.key_end is None)
        is_one_line = not _BREAK.search(self._text, start, old.end)
        if is_one_line and "\n" not in new and old.start < old.end:
            return self._put(old.start, old.end, new[1:])
        end = self._line_end(old.end)
        head = self._text[start : self._line_end(start)]
        has_bare_head = old.style in ("|", ">") or old.start > self._line_end(start)
        comment = _COMMENT.search(head if has_bare_head else "") or _COMMENT.match(
            self._text, old.end
        )
        first, turn, rest = new.partition("\n")
        return self._put(start, end, first + (comment[0] if comment else "") + turn + rest)

    def add(self, parent: Span, place: int, key: str | int | None, value: Any) -> str:
        """Before the entry at `place`, or last. An item of a list has no `key`."""
        parts = list(parent.parts.values())
        label = "" if key is None else f"{inline(key)}:"
        if parent.style == "flow":
            return self._add_in_brackets(parent, place, f"{label} {inline(value)}".lstrip(" "))
        near = parts[max(place - 1, 0)]
        is_alike = key is None or (near.is_collection and type(near.value) is type(value))
        entry = (label or "-") + self._worded(
            value, near if is_alike else None, near.lead, not label
        )
        indent = " " * self._column(near.lead)
        is_spaced = len(parts) > 1 and self._follows_a_gap(parts[-1].lead) and "\n" in entry
        turn = "\n\n" if is_spaced else "\n"
        if place == 0:
            return self._put(near.lead, near.lead, entry + turn + indent)
        end = self._line_end(near.end)
        return self._put(end, end, turn + indent + entry)

    def remove(self, parent: Span, place: int) -> str:
        """A block must keep at least one entry."""
        parts = list(parent.parts.values())
        old, later = parts[place], parts[place + 1 : place + 2]
        if parent.style == "flow":
            if later and "#" not in self._text[old.end : later[0].lead]:
                return self._put(old.lead, later[0].lead, "")
            if not later and place and "#" not in self._text[parts[place - 1].end : old.lead]:
                return self._put(parts[place - 1].end, old.end, "")
            comma = re.match(r"\s*,", self._text[old.end :])
            return self._put(old.lead, old.end + (comma.end() if comma else 0), "")
        start, end = old.lead - self._column(old.lead), self._line_end(old.end)
        if self._text[start : old.lead].strip():  # it shares its line with a dash
            is_bare = "#" not in self._text[end : later[0].lead]
            return self._put(old.lead, later[0].lead if is_bare else end, "")
        if not start:
            return self._text[end:].removeprefix("\r").removeprefix("\n")
        is_gap_spare = not later or re.match(r"(\r?\n){2}", self._text[end:])
        for _ in range(2 if is_gap_spare and self._follows_a_gap(old.lead) else 1):
            start = len(self._text[:start].removesuffix("\n").removesuffix("\r"))
        return self._put(start, end, "")

    def _add_in_brackets(self, parent: Span, place: int, entry: str) -> str:
        parts = list(parent.parts.values())
        if not parts:
            return self._put(parent.end - 1, parent.end - 1, entry)
        near = parts[min(place, len(parts) - 1)]
        column = self._column(near.lead)
        has_own_line = not self._text[near.lead - column : near.lead].strip()
        gap = "\n" + " " * column if has_own_line else " "
        if place < len(parts):
            return self._put(near.lead, near.lead, f"{entry},{gap}")
        end = self._line_end(near.end)
        if has_own_line and (tail := re.fullmatch(r"(,?)( +#.*)", self._text[near.end : end])):
            return self._put(near.end, end, f",{tail[2]}{gap}{entry}{tail[1]}")
        return self._put(near.end, near.end, f",{gap}{entry}")

    def _worded(self, value: Any, like: Span | None, lead: int, is_item: bool) -> str:
        if self._is_safe:
            return " " + inline(value)
        return after_lead(value, like, self._column(lead), is_item)

    def _put(self, start: int, end: int, new: str) -> str:
        ending = _BREAK.search(self._text, start) or _BREAK.search(self._text)
        new = new.replace("\n", ending[0] if ending else "\n")
        return self._text[:start] + new + self._text[end:]

    def _line_end(self, index: int) -> int:
        found = _BREAK.search(self._text, index)
        return found.start() if found else len(self._text)

    def _column(self, index: int) -> int:
        return index - 1 - max(self._text.rfind(ending, 0, index) for ending in "\r\n")

    def _follows_a_gap(self, index: int) -> bool:
        return self._text[: index - self._column(index)].endswith(("\n\n", "\n\r\n"))

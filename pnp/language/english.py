"""Lists and plurals, for pnp's own messages."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(phrases: Iterable[str], joint: str = "and") -> str:
    """As in a sentence: "a, b and c"."""
    *most, last = list(phrases) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last

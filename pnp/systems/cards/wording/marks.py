"""What in a designer's text is not words, and so must be in its translation too."""

import re
from collections.abc import Collection

_ICON = re.compile(r"(?<!\\):([\w-]+)(?=:)")
_SYMBOL = re.compile(r"\{[^{}\s]{1,12}\}")


def marks_in(text: str, icons: Collection[str], has_symbols: bool = False) -> tuple[str, ...]:
    """Only a designer's own template can give a meaning to a symbol such as {W}."""
    marks = [f":{name}:" for name in _ICON.findall(text) if name in icons]
    return tuple(dict.fromkeys([*marks, *(_SYMBOL.findall(text) if has_symbols else ())]))


def has_words(text: str, marks: Collection[str]) -> bool:
    for mark in marks:
        text = text.replace(mark, "")
    return any(map(str.isalpha, text))

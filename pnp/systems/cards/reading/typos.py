"""Warnings of cells that will print, but probably not as their writer expects."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from pnp.definition.lists.cells import Figure
from pnp.definition.slips import typed_break
from pnp.definition.tree import Node
from pnp.errors import Problem, suggest

# Standing alone, so that 10:30:15 and a:b:c are none.
_ICON = re.compile(r"(?<![^\W\d])(?<!\\):([^\W\d][\w-]{1,40})(?=:(?![^\W\d]))")
_ERROR = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|N/A|ERROR!)")
_MOST = 50


def typos(
    cells: Iterable[tuple[str, Node]], icons: Collection[str], is_file: bool
) -> Iterator[Problem]:
    """Each once, at the first cell that has it. The game's own file was searched for `\\\\n`."""
    first: dict[str, Node] = {}
    seen: Counter[str] = Counter()
    for name, cell in cells:
        if len(first) < _MOST and isinstance(text := cell.value, str):
            messages = [*_in_text(text, icons), typed_break(name, text) if is_file else ""]
            for message in dict.fromkeys(filter(None, messages)):
                first.setdefault(message, cell)
                seen[message] += 1
    for message, cell in first.items():
        more = f" (and in {seen[message] - 1:,} more)" if seen[message] > 1 else ""
        yield Problem(cell.at, message + more)


def _in_text(text: str, icons: Collection[str]) -> Iterator[str]:
    if isinstance(text, Figure) and text.doubt:
        yield f"this cell {text.doubt}; give it another format, or type it as text"
    if _ERROR.fullmatch(text):
        yield f"{text} is a formula's error, and is printed as it is; mend the formula"
    for icon in _ICON.findall(text):
        if icon not in icons:
            otherwise = f"add art/icons/{icon}.svg or .png, or write \\:{icon}:"
            remedy = suggest(icon, sorted(icons), otherwise)
            yield f":{icon}: is no icon, and is printed as it is typed; {remedy}"

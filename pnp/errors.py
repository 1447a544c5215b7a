"""What goes wrong with a user's input, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

MAX_PROBLEMS = 500


class Position(NamedTuple):
    file: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Problem(NamedTuple):
    """The message gives the cause and a remedy. A plain path is for a fault in no one line."""

    where: Position | Path
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once."""
    unique = dict.fromkeys(problems)
    return sorted(unique, key=lambda p: Position(p.where) if isinstance(p.where, Path) else p.where)


class _Problems(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = list(map(str, self.problems[:MAX_PROBLEMS]))
        if len(self.problems) > MAX_PROBLEMS:
            lines.append(f"{self.problems[-1].where}: there are more errors; mend these first")
        return "\n".join(lines)


class InputError(_Problems):
    """A file or a request cannot be used."""


class UnsoundError(_Problems):
    """A game was read, but fails its check."""


def refusal(where: Position | Path, message: str) -> InputError:
    return InputError(Problem(where, message))


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is very probably a slip for, where new names are allowed too."""
    close = [] if word.isdigit() else get_close_matches(word.casefold(), known, 1, 0.85)
    return close[0] if close else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for a name that is not known: the nearest, or `otherwise`, or a list of them."""
    names = list(known)
    folded = {name.casefold(): name for name in names}
    if close := get_close_matches(word.casefold(), folded, n=1):
        return f"did you mean '{folded[close[0]]}'?"
    if otherwise:
        return otherwise
    if not names:
        return "define it first"
    return "use one of: " + ", ".join(names[:16]) + (", ..." if len(names) > 16 else "")

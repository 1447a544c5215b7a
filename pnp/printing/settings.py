"""How a kit is to be printed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pnp.errors import suggest
from pnp.printing.paper import END_ROOM, PAPERS, Paper, paper_named
from pnp.printing.part import WHOLE, Part

RED_STRENGTHS = range(30, 141)
CHOICES = {
    "layout": ("duplex", "fold", "single"),
    "ink": ("color", "low", "mono"),
    "flip": ("long-edge", "short-edge"),
    "backs": ("paired", "apart", "reversed"),
}
_SPELLINGS = {"colour": "color", "long": "long-edge", "short": "short-edge"}


@dataclass(frozen=True)
class Settings:
    """`back_offset` moves back pages right and down, in mm, as they are seen.

    `backs` other than paired go in a file of their own, for turning the stack by hand.
    A `handout` is for someone who cannot build it again.
    """

    paper: Paper = PAPERS["a4"]
    layout: str = "duplex"
    ink: str = "color"
    flip: str = "long-edge"
    backs: str = "paired"
    back_offset: tuple[float, float] = (0.0, 0.0)
    red_strength: int = 65
    part: Part = WHOLE
    handout: bool = False

    def possible(self) -> "Settings":
        """Without what only a sheet that is turned over can have."""
        if self.layout == "duplex":
            return self
        return replace(self, flip=Settings.flip, backs=Settings.backs, back_offset=(0.0, 0.0))


def _choice(name: str, text: str) -> str:
    word = text.strip().lower()
    word = _SPELLINGS.get(word, word)
    if word not in CHOICES[name]:
        raise ValueError(f"there is no {name} '{text}'; {suggest(word, CHOICES[name])}")
    return word


def _offset(text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.replace("\N{MINUS SIGN}", "-").split(","))
    except ValueError:
        raise ValueError("give two numbers of mm, right and down, such as 1.5,-1") from None
    if not (abs(right) <= END_ROOM and abs(down) <= END_ROOM):
        raise ValueError(
            f"that offset would push pieces off the page; use {END_ROOM} mm or less, "
            "or the fold layout, which needs none"
        )
    return right, down


def _red_strength(text: str) -> int:
    if text.strip() not in map(str, RED_STRENGTHS):
        raise ValueError(f"give a whole number from {RED_STRENGTHS[0]} to {RED_STRENGTHS[-1]}")
    return int(text)


# What describes a printer, from text as it is typed. Each raises ValueError.
READERS: dict[str, Callable[[str], Any]] = {
    "paper": paper_named,
    **{name: partial(_choice, name) for name in CHOICES},
    "back_offset": _offset,
    "red_strength": _red_strength,
}

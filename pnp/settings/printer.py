"""How a kit is to be printed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pnp.errors import suggest
from pnp.settings.form import HUNT, QUICK, WHOLE_BOX, Form
from pnp.settings.paper import END_MARGIN, INCH, PAPERS, Paper, paper_named
from pnp.settings.part import WHOLE, Part

RED_STRENGTHS = range(30, 141)
THINNEST, THICKEST = 0.05, 3
LARGEST_OFFSET, WIDEST_MARGIN, WIDEST_GAP = 7.5, 30, 20
CHOICES = {
    "layout": ("duplex", "fold", "single"),
    "ink": ("color", "low", "mono"),
    "flip": ("long-edge", "short-edge"),
    "backs": ("paired", "apart", "reversed"),
    "registration": ("none", "silhouette", "silhouette-4"),
}
DECODERS = ("red", "mirror", "keyhole", "flap", "light", "all-keyhole")
NO_SETTINGS = "none"  # in place of a settings file
_SPELLINGS = {"colour": "color", "long": "long-edge", "short": "short-edge"}


@dataclass(frozen=True)
class Boxes:
    """What the boxes have to hold. The thickness is that of one layer of card stock, in mm."""

    sleeves: bool = False
    card_thickness: float = 0.3


@dataclass(frozen=True)
class Settings:
    """`back_offset` moves back pages right and down, in mm, as they are seen.

    `backs` other than paired go in a file of their own, for turning the stack by hand.
    `margin` is kept bare at the two short edges of a page, and `gap` between cards, in mm.
    `registration` names the marks that a cutting machine looks for.
    `decoder` replaces the game's own: the witnesses', or with all-keyhole every deck's.
    A `handout` is for someone who cannot build it again.
    `language` is a code or a .po file, as it was typed. Without one, the game has its own.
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
    boxes: Boxes | None = None
    decoder: str | None = None
    margin: float = END_MARGIN
    gap: float = 0.0
    registration: str = "none"
    form: Form = WHOLE_BOX
    language: str | None = None

    def possible(self) -> "Settings":
        """Without what this layout has no use for."""
        if self.form.name in (QUICK, HUNT):  # their pages are the same on every printer
            return replace(self, layout="duplex", gap=Settings.gap, registration="none")
        if self.layout == "duplex":
            return self
        unturned = replace(self, flip=Settings.flip, backs=Settings.backs, back_offset=(0.0, 0.0))
        if self.layout == "fold":
            return unturned
        return replace(unturned, margin=Settings.margin, gap=Settings.gap, registration="none")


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
    if not (abs(right) <= LARGEST_OFFSET and abs(down) <= LARGEST_OFFSET):
        raise ValueError(
            f"that offset would push pieces off the page; use {LARGEST_OFFSET} mm or less, "
            "or the fold layout, which needs none"
        )
    return right, down


def read_count(counts: range, text: str) -> int:
    if text.strip() not in map(str, counts):
        raise ValueError(f"give a whole number from {counts[0]} to {counts[-1]}")
    return int(text)


def _length(most: float, example: float, text: str) -> float:
    typed = text.strip().lower().replace(",", ".")
    with suppress(ValueError):
        is_in_inches = typed.endswith("in")
        length = float(typed[:-2]) * INCH if is_in_inches else float(typed.removesuffix("mm"))
        if 0 <= length <= most:
            return abs(round(length, 2))
    raise ValueError(f"give a number of mm from 0 to {most}, such as {example}")


def read_decoder(text: str) -> str:
    """Raises ValueError."""
    word = text.strip().lower()
    if word not in DECODERS:
        raise ValueError(f"there is no decoder '{text}'; {suggest(word, DECODERS)}")
    return word


def read_thickness(text: str) -> float:
    """Raises ValueError."""
    with suppress(ValueError):
        thickness = float(text.strip().lower().removesuffix("mm").replace(",", "."))
        if THINNEST <= thickness <= THICKEST:
            return thickness
    raise ValueError(
        f"give the thickness of one card in mm, from {THINNEST} to {THICKEST}, such as 0.3; "
        "measure a stack of 20 and divide"
    )


def read_boxes(wanted: bool, sleeves: bool, thickness: float | None) -> Boxes | None:
    """Raises ValueError."""
    if not wanted and (sleeves or thickness):
        raise ValueError("--sleeves and --card-thickness only size the boxes; add --boxes")
    return Boxes(sleeves, thickness or Boxes.card_thickness) if wanted else None


def as_typed(name: str, value: Any) -> str:
    """The text that the setting's reader takes back."""
    if name == "back_offset":
        return "{:.10g},{:.10g}".format(*value)
    return f"{value:.10g}" if isinstance(value, float) else str(getattr(value, "key", value))


# What describes a printer, from text as it is typed. Each raises ValueError.
READERS: dict[str, Callable[[str], Any]] = {
    "paper": paper_named,
    **{name: partial(_choice, name) for name in CHOICES},
    "back_offset": _offset,
    "red_strength": partial(read_count, RED_STRENGTHS),
    "margin": partial(_length, WIDEST_MARGIN, END_MARGIN),
    "gap": partial(_length, WIDEST_GAP, 3),
}

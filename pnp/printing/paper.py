"""Paper sizes, and how a kit is to be printed. Lengths are mm."""

from dataclasses import dataclass
from typing import NamedTuple

MARGIN = 5.0  # no printer is trusted nearer the edge
BLEED = 2.0
# Pieces keep clear of these: at the sides for the label and ruler, at the ends for cut marks.
SIDE_ROOM = 10.0
END_ROOM = 7.5


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        return self.width - 2 * SIDE_ROOM, self.height - 2 * END_ROOM


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
RED_STRENGTHS = range(30, 141)


@dataclass(frozen=True)
class Settings:
    """`back_offset` moves back pages right and down, as they are seen."""

    paper: Paper = PAPERS["a4"]
    back_offset: tuple[float, float] = (0.0, 0.0)
    red_strength: int = 65
    ink: str = "color"

    def __post_init__(self) -> None:
        if not all(abs(mm) <= END_ROOM for mm in self.back_offset):
            raise ValueError(
                f"that offset would push pieces off the page; use {END_ROOM} mm or less"
            )
        if self.red_strength not in RED_STRENGTHS:
            raise ValueError(
                f"the red strength must be from {RED_STRENGTHS[0]} to {RED_STRENGTHS[-1]}"
            )

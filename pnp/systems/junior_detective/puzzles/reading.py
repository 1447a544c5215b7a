"""Reads a printed puzzle as a child would: the suspects, the clues, and the maze."""

from collections.abc import Iterable
from itertools import count, product, takewhile
from math import ceil
from typing import TypeVar

import numpy as np

from pnp.logic.clues import Clue
from pnp.logic.facts import facts_about
from pnp.proofing.paper import PER_MM, Unreadable
from pnp.proofing.printed_pages import Pages
from pnp.proofing.recognition import Mask, ink
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.cases.twists import Twist
from pnp.systems.junior_detective.model import Case
from pnp.systems.junior_detective.puzzles.blocks import Blocks, Bubble
from pnp.systems.junior_detective.puzzles.layout.statements import (
    ACCOMPLICE,
    RULING,
    evidence_zone,
    witness_zone,
)

K = TypeVar("K")
_COARSE = 3  # pixels to a step of the pencil


def _which(pages: Pages, zone: str, choices: Iterable[tuple[K, Bubble]], what: str) -> K:
    """Each is drawn only when its turn comes."""
    _, _, width, height = pages.box(zone)
    return pages.read(zone, ((key, bubble(width, height)) for key, bubble in choices), what)


def require_suspects(blocks: Blocks, pages: Pages) -> None:
    """Each must be pictured with the traits that the solver takes them to have."""
    for number, suspect in sorted(blocks.game.suspects.items()):
        for part, draw in (("suspect", blocks.portrait), ("name", blocks.name)):
            zone = f"{part}-{number}"
            if not pages.shows(zone, draw(number, pages.box(zone).width)):
                what = "portrait" if part == "suspect" else "name"
                raise Unreadable(f"the {what} of {suspect.name} is not as it should be")


def read_testimony(blocks: Blocks, pages: Pages, case: Case) -> Testimony:
    """What the `case` has is tried first, only to save time."""
    game, likely = blocks.game, blocks.judge.testimony(case)
    rulings: list[tuple[tuple[str, ...] | None, Bubble]] = [
        (liars, blocks.ruling(liars)) for liars in (likely.liars, *blocks.judge.rulings)
    ]
    liars = _which(
        pages, RULING, [*rulings, (None, blocks.closed())], f"the word of {game.wise.name}"
    )
    has_accomplice = ACCOMPLICE in pages
    if has_accomplice:
        _which(pages, ACCOMPLICE, [(True, blocks.accomplice())], "the notice of an accomplice")
    said, saw_accomplice = [], []
    for place, (who, expected) in enumerate(likely.said):
        clues = dict.fromkeys([expected, *game.witnesses[who].cards.values()])
        each = product(clues, (False, True) if has_accomplice else (False,))
        choices = ((key, blocks.statement(who, *key)) for key in each)
        clue, is_masked = _which(
            pages, witness_zone(place), choices, f"what {game.witnesses[who].name} says"
        )
        said.append((who, clue))
        if is_masked:
            saw_accomplice.append(who)
    twist = Twist(_evidence(blocks, pages, case), liars is None, tuple(saw_accomplice))
    return Testimony(tuple(said), liars or (), twist)


def _evidence(blocks: Blocks, pages: Pages, case: Case) -> tuple[Clue, ...]:
    clues = [*case.evidence, *facts_about(blocks.game.traits)]
    return tuple(
        _which(pages, zone, ((clue, blocks.evidence(clue)) for clue in clues), "the evidence")
        for zone in takewhile(pages.__contains__, map(evidence_zone, count()))
    )


def read_hiding(blocks: Blocks, pages: Pages) -> str | None:
    """None if the puzzle has no maze."""
    if "maze" not in pages:
        return None
    top, exits = pages.box("maze").y, [f"exit-{number}" for number in pages.numbers("exit")]
    reached = {
        min(exits, key=lambda zone: abs(pages.box(zone).centre[1] - top - down), default="exit-1")
        for down in _ways_out(ink(pages.pixels("maze")))
    }
    if len(reached) != 1:
        raise Unreadable(f"its maze has {'more than one' if reached else 'no'} way through")
    (zone,) = reached
    width = pages.box(zone).width
    places = ((place, blocks.place(place, width)) for place in blocks.game.hiding_places)
    return pages.read(zone, places, "the hiding place")


def _ways_out(walls: Mask) -> list[float]:
    """How far down the right edge a pencil gets out, in mm, from any gap in the left edge."""
    rows, columns = (ceil(side / _COARSE) for side in walls.shape)
    padded = np.pad(
        walls, ((0, rows * _COARSE - len(walls)), (0, columns * _COARSE - walls.shape[1])), "edge"
    )
    shut = padded.reshape(rows, _COARSE, columns, _COARSE).any(axis=(1, 3))
    free = {(int(y), int(x)) for y, x in np.argwhere(~shut)}
    waiting = [spot for spot in free if spot[1] == 0]
    out = []
    while waiting:
        y, x = spot = waiting.pop()
        if spot in free:
            free.remove(spot)
            waiting += ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
            if x == columns - 1:
                out.append(y * _COARSE / PER_MM)
    return out

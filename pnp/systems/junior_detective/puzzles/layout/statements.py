"""What is said in a puzzle, in rows of speech bubbles."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

from pnp.components.flowing.stacking import composed, height_of, stacked
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.puzzles.blocks import Blocks, Bubble

RULING, ACCOMPLICE = "ruling", "accomplice"  # zones
ROW_GAP = 1.6
_GUTTER = 2.4
# The least widths of a bubble, in ordinary print and in large
_NARROWEST, _NARROWEST_NOTICE = (56, 84), (84, 160)
_BESIDE_WORDS = (25, 38)  # the face, the sign and the edges


def witness_zone(place: int) -> str:
    return f"witness-{place + 1}"


def evidence_zone(place: int) -> str:
    return f"evidence-{place + 1}"


def notices(blocks: Blocks, testimony: Testimony) -> list[Drawing]:
    """What is sure: Mrs. Wise's word and the twists."""
    twist = testimony.twist
    told = {RULING: blocks.closed() if twist.library_closed else blocks.ruling(testimony.liars)}
    if twist.saw_accomplice:
        told[ACCOMPLICE] = blocks.accomplice()
    told |= {evidence_zone(n): blocks.evidence(clue) for n, clue in enumerate(twist.evidence)}
    return _lowest(blocks, told, _NARROWEST_NOTICE[blocks.page.is_large], fills_rows=True)


def witnesses(blocks: Blocks, testimony: Testimony) -> list[Drawing]:
    places, large = list(blocks.game.witnesses), blocks.page.is_large
    told = {
        witness_zone(places.index(who)): blocks.statement(
            who, said, who in testimony.twist.saw_accomplice
        )
        for who, said in testimony.said
    }
    names = [witness.name for witness in blocks.game.witnesses.values()]
    least = max(_NARROWEST[large], blocks.longest_word(names, 9) + _BESIDE_WORDS[large])
    return _lowest(blocks, told, least, fills_rows=False)


def _lowest(
    blocks: Blocks, told: dict[str, Bubble], least: float, fills_rows: bool
) -> list[Drawing]:
    """In the number of columns that takes least height."""
    width, items = blocks.page.width, list(told.items())
    most = max(1, min(floor((width + _GUTTER) / (least + _GUTTER)), len(items)))

    def rows(columns: int) -> list[Drawing]:
        each = [items[n * columns : (n + 1) * columns] for n in range(ceil(len(items) / columns))]
        return [_row(row, width, len(row) if fills_rows else columns) for row in each]

    return min(map(rows, range(max(1, most - 1), most + 1)), key=lambda r: height_of(r, ROW_GAP))


def _row(items: Sequence[tuple[str, Bubble]], width: float, columns: int) -> Drawing:
    each = floor(((width + _GUTTER) / columns - _GUTTER) * 10) / 10
    height = max(bubble(each, 0).height for _, bubble in items)
    left = (columns - len(items)) * (each + _GUTTER) / 2
    placed = [
        (zoned(bubble(each, height), zone), (left + n * (each + _GUTTER), 0.0))
        for n, (zone, bubble) in enumerate(items)
    ]
    return composed(width, height, placed)


def zoned(block: Drawing, zone: str) -> Drawing:
    """It stays a drawing of its own, so that a PDF stores it once."""
    return replace(block, nodes=(block,), zones={zone: block.box})


def clue_rows(blocks: Blocks, testimony: Testimony) -> list[Drawing]:
    """One block if a page can hold it, or else a block for each row."""
    heading = blocks.heading("clues")
    first, *rest = [*notices(blocks, testimony), *witnesses(blocks, testimony)]
    rows = [stacked([heading, first], ROW_GAP), *rest]
    return [stacked(rows, ROW_GAP)] if height_of(rows, ROW_GAP) <= blocks.page.room else rows

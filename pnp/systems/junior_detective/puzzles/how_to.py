"""The pages that say how to solve a puzzle, with a tiny one worked through."""

from collections.abc import Sequence
from itertools import combinations

from pnp.components.flowing.stacking import in_columns, spread, stacked
from pnp.drawing.scene import Drawing
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.cases.deduction import Testimony
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.names import is_guest
from pnp.systems.junior_detective.puzzles.back import told
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.layout.lineup import Lineups, Style
from pnp.systems.junior_detective.puzzles.layout.statements import ROW_GAP, notices, witnesses
from pnp.systems.junior_detective.puzzles.puzzle import Puzzle
from pnp.systems.junior_detective.puzzles.working import work_out

_MOST_TRAITS_TRIED = 12
_LEAST_PORTRAIT = 18
_LINEUP_SHARE = 0.25  # of a page's height


def how_to(blocks: Blocks, puzzles: Sequence[Puzzle]) -> list[Drawing]:
    """It tells only of what these puzzles have."""
    twists = [puzzle.testimony.twist for puzzle in puzzles]
    topics = {
        "evidence": any(twist.evidence for twist in twists),
        "closed": any(twist.library_closed for twist in twists),
        "accomplice": any(twist.saw_accomplice for twist in twists),
        "maze": any(puzzle.hiding for puzzle in puzzles),
        "back": any(puzzle.keys for puzzle in puzzles),
        "class": any(puzzle.sheet for puzzle in puzzles),
    }
    steps, example, room = blocks.draw("how-to"), _example(blocks), blocks.page.room
    more = [blocks.draw("topic", topic=topic) for topic, is_met in topics.items() if is_met]
    run_on = in_columns([steps, *example, *more], room)
    # If they take two pages anyway, the example has one, so that no paragraph is left alone.
    apart = in_columns([steps, *more], room) + in_columns(example, room) if example else run_on
    return [spread(page, room) for page in min(apart, run_on, key=len)]


def _four_apart(game: Game) -> tuple[list[int], Fact, Fact] | None:
    """Four suspects whom two traits tell apart. The first has both. Guests come last."""
    order = sorted(game.suspects, key=lambda number: (is_guest(game.suspects[number]), number))
    for pair in combinations(list(game.traits)[:_MOST_TRAITS_TRIED], 2):
        kinds: dict[tuple[bool, ...], int] = {}
        for number in order:
            kinds.setdefault(tuple(each in game.suspects[number].traits for each in pair), number)
        if len(kinds) == 4:
            numbers = [kinds[kind] for kind in sorted(kinds, reverse=True)]
            return numbers, Fact(pair[0], True), Fact(pair[1], True)
    return None


def _example(blocks: Blocks) -> list[Drawing]:
    game = blocks.game
    if len(game.witnesses) < 2 or not (found := _four_apart(game)):
        return []
    numbers, first, second = found
    honest, liar = list(game.witnesses)[:2]
    testimony = Testimony(((honest, first), (liar, second.opposite())), (liar,))
    working = work_out(blocks.judge.elimination, testimony, frozenset(numbers))
    lineups = Lineups(blocks, sorted(numbers))
    room = _LINEUP_SHARE * blocks.page.room + (8 if blocks.page.is_large else 0)
    grid = lineups.fitting(Style(), room)
    grid = grid if grid.portrait >= _LEAST_PORTRAIT else lineups.near(Style(), _LEAST_PORTRAIT)
    clues = [blocks.heading("example"), *notices(blocks, testimony), *witnesses(blocks, testimony)]
    steps = [told(blocks, step) for step in working.steps]
    return [
        stacked(clues, ROW_GAP),
        *lineups.rows(Style(), grid, frozenset(numbers[1:])),
        blocks.draw("example", steps=steps, working=working),
    ]

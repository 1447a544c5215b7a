"""Lays a puzzle out: on one page if its portraits can still be read there, or else on more."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import floor
from typing import NamedTuple

from pnp.components.flowing.stacking import GAP, height_of, in_columns, spread, stacked
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.cases.difficulty import nearest_usual
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.layout.lineup import Lineups, style_for
from pnp.systems.junior_detective.puzzles.layout.maze import maze_to
from pnp.systems.junior_detective.puzzles.layout.statements import ROW_GAP, clue_rows
from pnp.systems.junior_detective.puzzles.puzzle import Puzzle

# The widths of a portrait
_ROOMY, _SNUG, _LEAST, _LEAST_LARGE = 25.0, 20.0, 16.5, 24.0
_FEWEST_COLUMNS = 6


class _Plan(NamedTuple):
    """The blocks of each page, by name. The line-up takes the room that is left on its own."""

    pages: Sequence[Sequence[str]]
    least_portrait: float
    is_tight: bool = False


_ALL = ("story", "clues", "lineup", "maze", "answer")
_NO_MAZE = ("story", "clues", "lineup", "answer")
_FACING = (("story", "clues"), ("lineup", "maze", "answer"))
_MAZE_FIRST = (("story", "maze"), ("clues", "lineup", "answer"))
_CROWDED = (("story", "clues", "maze"), ("lineup", "answer"))
_PLANS = (
    _Plan([_ALL], _ROOMY),
    _Plan([_ALL], _SNUG, is_tight=True),
    _Plan([_NO_MAZE], _ROOMY),
    _Plan([_NO_MAZE], _LEAST, is_tight=True),
    _Plan(_CROWDED, _LEAST),
    _Plan(_FACING, _LEAST),
)
_SMALL_PAGE_PLANS = (
    _Plan(_FACING, _SNUG),
    _Plan(_FACING, _LEAST, is_tight=True),
    _Plan(_CROWDED, _LEAST, is_tight=True),
    _Plan((_FACING[0], ("lineup", "answer")), _LEAST, is_tight=True),
    _Plan((("story", "clues", "answer"), ("lineup",)), _LEAST, is_tight=True),
)
_LARGE_PLANS = (
    _Plan(_MAZE_FIRST, _LEAST_LARGE),
    _Plan(_FACING, _LEAST_LARGE),
    _Plan(_FACING, _LEAST_LARGE, is_tight=True),
    _Plan((_FACING[0], ("lineup", "answer")), _SNUG, is_tight=True),
)


class LaidOut(NamedTuple):
    """If the maze had to go, the `puzzle` has lost its hiding place."""

    puzzle: Puzzle
    pages: list[Drawing]


class Pages:
    def __init__(self, blocks: Blocks) -> None:
        self._blocks, self._page, self._lineups = blocks, blocks.page, Lineups(blocks)
        page = blocks.page
        is_small = page.is_booklet and page.width < 170
        self._plans = _LARGE_PLANS if page.is_large else _SMALL_PAGE_PLANS if is_small else _PLANS

    def lay_out(self, puzzle: Puzzle) -> LaidOut:
        if len(self._blocks.game.hiding_places) < 2:
            puzzle = puzzle._replace(hiding=None)
        clues = clue_rows(self._blocks, puzzle.testimony)
        maze = cache(lambda is_tight: self._maze(puzzle, is_tight))
        for plan in self._plans:
            has_maze = any("maze" in names for names in plan.pages)
            shown = puzzle if has_maze else puzzle._replace(hiding=None)
            parts = {
                "story": [self._story(shown, plan.is_tight)],
                "clues": clues,
                "maze": maze(plan.is_tight) if has_maze else [],
                "answer": [self._answer(shown)],
            }
            if len(pages := list(self._following(plan, shown, parts))) == len(plan.pages):
                return LaidOut(shown, pages)
        style = style_for(puzzle.testimony)
        lineup = self._lineups.loose(style, self._lineups.near(style, _ROOMY + 3))
        flowing = [self._story(puzzle), *clues, *lineup, *maze(False), self._answer(puzzle)]
        return LaidOut(puzzle, list(map(stacked, in_columns(flowing, self._page.room))))

    def _following(
        self, plan: _Plan, puzzle: Puzzle, parts: dict[str, list[Drawing]]
    ) -> Iterator[Drawing]:
        """Stops at the first page that overflows."""
        room, style = self._page.room, style_for(puzzle.testimony)
        for names in plan.pages:
            spare = room - height_of([each for name in names for each in parts.get(name, ())])
            if "lineup" in names:
                grid = self._lineups.fitting(style, spare - GAP)
                if grid.portrait < plan.least_portrait:
                    return
                parts["lineup"] = [self._lineups.block(style, grid)]
                spare -= parts["lineup"][0].height + GAP
            if spare < 0:
                return
            if "story" in names and spare > 4 * GAP:
                parts["story"] = [self._story(puzzle, plan.is_tight, floor(spare - 2 * GAP))]
            yield spread([each for name in names for each in parts[name]], room)

    def _story(self, puzzle: Puzzle, is_tight: bool = False, spare: float = 0) -> Drawing:
        """The picture grows into the room that is `spare`."""
        blocks, grade = self._blocks, nearest_usual(puzzle.difficulty)
        told = {"case": puzzle.case, "difficulty": puzzle.difficulty, "grade": grade}
        story = blocks.draw("story", is_tight=is_tight, spare=spare, **told)
        if puzzle.sheet is None:
            return story
        return stacked([blocks.draw("pupil", sheet=puzzle.sheet), story], ROW_GAP)

    def _maze(self, puzzle: Puzzle, is_tight: bool) -> list[Drawing]:
        blocks, hiding = self._blocks, puzzle.hiding
        if hiding is None:
            return []
        places = blocks.game.hiding_places
        names = [place.name for place in places.values()]
        seed = (
            f"{blocks.game.edition} {puzzle.case.number} {puzzle.sheet} {sorted(puzzle.case.cards)}"
        )
        return [
            blocks.draw(
                "maze",
                is_tight=is_tight,
                longest_word=blocks.longest_word(names, 9.5),
                label=blocks.place,
                heading=blocks.heading("maze"),
                build=lambda columns: maze_to(
                    hiding, list(places), max(columns, _FEWEST_COLUMNS), seed
                ),
            )
        ]

    def _answer(self, puzzle: Puzzle) -> Drawing:
        blocks = self._blocks
        lines = {
            "accomplice": bool(puzzle.testimony.twist.saw_accomplice),
            "hiding": bool(puzzle.hiding),
        }
        return blocks.draw("answer-lines", keys=puzzle.keys, look_up=blocks.look_up, **lines)

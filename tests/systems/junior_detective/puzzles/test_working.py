"""The steps of a worked answer, and the Spy's maze."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.pipeline.loading import LoadedGame
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.pieces.names import names_a_suspect
from pnp.systems.junior_detective.puzzles.layout.maze import maze_to
from pnp.systems.junior_detective.puzzles.puzzle import keys_of
from pnp.systems.junior_detective.puzzles.working import work_out


@pytest.mark.parametrize("name", ["junior-detective", "junior-detective-2"])
def test_the_steps_clear_every_innocent_once_and_end_at_the_judges_answer(name):
    game = LoadedGame(name).game
    judge = Judge(game)
    for case in game.cases:
        finding = judge.judge(case)
        steps, culprit, accomplice, liars = work_out(judge.elimination, finding.testimony)
        assert ([culprit], liars) == (finding.suspects, finding.liars)
        assert finding.accomplices == ([accomplice] if case.saw_accomplice else [])
        for is_second, guilty in ((False, culprit), (True, accomplice))[: 1 + bool(accomplice)]:
            gone = [n for step in steps if step.of_accomplice == is_second for n in step.gone]
            assert sorted([*gone, guilty]) == sorted(game.suspects), case.number


@pytest.mark.parametrize("numbers", [range(1, 4), range(101, 121), range(1, 101), range(150, 400)])
def test_no_number_in_a_book_has_two_uses(numbers):
    game = LoadedGame("junior-detective").game
    cases = [game.cases[0].model_copy(update={"number": number}) for number in numbers]
    used = [*numbers, *(key for keys in keys_of(game, cases).values() for key in keys)]
    assert len(set(used)) == 4 * len(numbers)


def reached(maze):
    """The places that a pencil gets to, going by the walls alone."""
    walls = set()
    for x, y, width, height in maze.walls:
        walls |= {(x + step + 0.5, y) for step in range(width)}
        walls |= {(x, y + step + 0.5) for step in range(height)}
    seen, waiting = set(), [(0.5, maze.entrance + 0.5)]
    while waiting:
        x, y = here = waiting.pop()
        if here not in seen and x > 0:
            seen.add(here)
            moves = ((1, 0), (-1, 0), (0, 1), (0, -1)) if x < maze.columns else ()
            waiting += [(x + a, y + b) for a, b in moves if (x + a / 2, y + b / 2) not in walls]
    return [maze.exits[int(y)] for x, y in seen if x > maze.columns]


@given(st.integers(2, 6), st.integers(6, 30), st.integers(0, 1000))
def test_a_maze_has_one_way_through_and_it_ends_at_the_hideout(count, columns, seed):
    places = list("abcdef"[:count])
    maze = maze_to(hiding := places[seed % count], places, columns, str(seed))
    assert reached(maze) == [hiding]
    assert len(set(maze.exits.values())) == min(count, 4)


def test_no_way_out_is_right_much_more_often_than_another():
    mazes = (maze_to("a", "abcd", 8, str(seed)) for seed in range(120))
    rows = Counter(row for maze in mazes for row, place in maze.exits.items() if place == "a")
    assert len(rows) == 4 and min(rows.values()) >= 18


@pytest.mark.parametrize(
    ("name", "story", "ending", "is_named"),
    [
        ("Ann", "The Annual Fair is off.", "It was Ann's idea.", True),
        ("Ann", "The fair is off.", "Annual fairs bore me.", False),
        ("Ann", "Ann has lost her hat.", "Sorry, Ann.", False),
        ("Ana", "The cake is gone.", "Anaïs laughed.", False),
        ("小明", "蛋糕不见了。", "是小明拿的。", True),
    ],
)
def test_an_ending_names_a_suspect_only_by_a_whole_name(name, story, ending, is_named):
    game = LoadedGame("junior-detective").game
    game = game.model_copy(
        update={"suspects": {1: game.suspects[1].model_copy(update={"name": name})}}
    )
    case = game.cases[0].model_copy(update={"story": story, "ending": ending})
    assert names_a_suspect(game, case) == is_named

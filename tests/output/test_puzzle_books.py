"""What the puzzle books of every game share."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.components.flowing.stacking import height_of, in_columns, levelled
from pnp.components.puzzle_books.hiding import shuffled_keys
from pnp.components.puzzle_books.seating import safe_rows, seated
from pnp.drawing.scene import Drawing


@pytest.mark.parametrize(
    ("answers", "rows"),
    [
        (2, {1, 3, 5, 7}),
        (4, {1, 5, 6}),
        *((answers, {1, 3, 4, 5, 6, 7, 8}) for answers in range(6, 10)),
        (12, set(range(1, 12))),
    ],
)
def test_neighbours_get_different_answers(answers, rows):
    fresh = count()
    given = [answer for answer, _ in seated(60, range(answers), lambda _: next(fresh))]
    assert len(given) == 60 and rows <= set(safe_rows(given))
    assert all(given[n] != given[n + row] for row in rows for n in range(60 - row))


def test_an_answer_that_runs_out_is_used_again_and_one_with_no_sheet_is_dropped():
    stock = {"a": ["a1", "a2"], "b": ["b1"], "c": []}
    seats = seated(8, "abc", lambda answer: stock[answer].pop(0) if stock[answer] else None)
    assert [sheet for _, sheet in seats] == ["a1", "b1", "a2", "b1"] * 2
    assert seated(8, "abc", lambda _: None) == []


def test_keys_are_a_shuffle_that_depends_on_the_seed():
    numbers = range(101, 121)
    keys = shuffled_keys(numbers, "hints")
    assert sorted(keys.values()) == list(range(1, 21))
    assert keys == shuffled_keys(numbers, "hints") != shuffled_keys(numbers, "answers")


@given(st.lists(st.integers(1, 100), min_size=1, max_size=30))
def test_columns_keep_the_order_and_never_overflow(heights):
    blocks = [Drawing(10, height) for height in heights]
    greedy, even = in_columns(blocks, 100), levelled(blocks, 100)
    assert len(greedy) == len(even)
    for columns in (greedy, even):
        assert [block for column in columns for block in column] == blocks
        assert all(height_of(column) <= 100.001 for column in columns)

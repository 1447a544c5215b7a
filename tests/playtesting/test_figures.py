from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.playtesting.figures import mean, median, share
from pnp.playtesting.scales import bars, blend, step


@pytest.mark.parametrize(
    ("estimate", "draw", "truth"),
    [
        (share, lambda chance: chance.random() < 0.1, 0.1),
        (mean, lambda chance: chance.uniform(2, 8), 5),
        (median, lambda chance: chance.expovariate(1), 0.6931),
    ],
)
def test_an_interval_holds_the_truth_in_about_95_runs_of_100(estimate, draw, truth):
    chance = Random(1)
    intervals = [estimate("", "", [draw(chance) for _ in range(150)]).interval for _ in range(1000)]
    assert 925 < sum(low <= truth <= high for low, high in intervals) < 975


def test_a_share_of_all_still_has_an_interval():
    assert share("", "", [True] * 100).shown_interval == "96.3% to 100.0%"


@pytest.mark.parametrize("estimate", [share, mean, median])
def test_nothing_to_count_gives_no_figure(estimate):
    figure = estimate("", "", [])
    assert (figure.shown, figure.shown_interval, figure.as_json()["value"]) == ("none", "", None)


@given(st.lists(st.integers(0, 2000), min_size=1))
def test_every_game_is_in_one_of_a_few_bars(lengths):
    drawn = bars(Counter(lengths))
    assert len(drawn) <= 31
    assert sum(bar.percent for bar in drawn) == pytest.approx(100)


@given(st.floats(0.01, 1e6))
def test_a_scale_reaches_its_top_and_is_at_least_half_used(top):
    assert top <= 5 * step(top, 5) <= 2 * top


def test_a_ramp_runs_through_its_colours():
    ramp = ("#ffffff", "#ff0000", "#000000")
    assert [blend(ramp, at) for at in (0, 0.25, 1)] == ["#ffffff", "#ff8080", "#000000"]

"""`pnp new --seed`, from games other than the bundled one."""

import json
import random
from itertools import product

import pytest
import yaml

from pnp.pipeline.loading import LoadedGame
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.holes import deal_holes
from pnp.systems.junior_detective.model import SolveCard
from tests.support.commands import built, pnp, proved, refused
from tests.support.games import HAMLET, extending, write


def dealt(source, seed=1):
    """The games before and after, and what the judge finds in each."""
    folder = source.parent / f"dealt-{seed}"
    result = pnp("new", folder, "--from", source, "--seed", seed)
    assert result.exit_code == 0, result.stderr
    old, new = (LoadedGame(str(each)).game for each in (source, folder))
    assert new.edition != old.edition and new.suspects == old.suspects
    for who, person in old.people.items():
        cards = new.people[who].cards
        assert list(cards) == list(person.cards)
        assert sorted(map(str, cards.values())) == sorted(map(str, person.cards.values()))
    return old, new, *(list(map(Judge(game).judge, game.cases)) for game in (old, new))


@pytest.mark.parametrize("seed", range(4))
def test_a_json_game_with_compound_clues_and_another_grid(tmp_path, seed):
    game = yaml.safe_load(HAMLET)
    pair = ["has cape", "has cane"]
    game["witnesses"]["smith"]["cards"] |= {
        13: {"any": pair},
        14: {"not": {"all": pair}},
        15: {"not": {"any": pair}},
        16: "is 3",
    }
    game["solve-card"] = {"grid": [6, 5], "holes": [[2, 1], [4, 1], [6, 1], [2, 3], [4, 3], [6, 3]]}
    game["cases"][0] |= {"title": "null", "story": "No: #1\n\n“Yes”", "answer": {"culprit": "Bob"}}
    old, new, _, (found,) = dealt(write(tmp_path / "game.json", json.dumps(game)), seed)
    assert (found.fair, found.suspects) == (True, [2])
    assert (found.case.title, found.case.story) == ("null", old.cases[0].story)
    assert new.solve_card.grid == (6, 5) and set(new.solve_card.holes) != set(old.solve_card.holes)


def test_a_game_with_no_cases_and_an_edition_of_an_edition(tmp_path):
    source = write(tmp_path / "hamlet.yaml", HAMLET.partition("cases:")[0])
    assert dealt(source)[1].cases == []
    dealt(tmp_path / "dealt-1" / "game.yaml")


def test_an_answer_that_no_fair_hand_gives_is_left_out(tmp_path):
    game = yaml.safe_load(HAMLET)
    game["suspects"][8] = {"name": "Twin", "traits": ["cane"]}
    game["cases"][0]["answer"] = {"culprit": "Twin"}
    *_, (found,) = dealt(write(tmp_path / "hamlet.yaml", game))
    assert found.fair and found.case.answer.culprit is None
    assert "No fair hand gives case 1" in (tmp_path / "dealt-1" / "game.yaml").read_text("utf-8")


@pytest.mark.slow
def test_twists_and_grades_are_kept_and_the_kit_is_proved(tmp_path):
    pack = tmp_path / "pack.yaml"
    pnp(
        "generate", "junior-detective", "--count", 6, "--twist", "mixed", "--seed", 3, "--out", pack
    )
    cases = yaml.safe_load(pack.read_text("utf-8"))["cases"]
    *_, before, after = dealt(extending(tmp_path, "junior-detective", {"cases": cases}))
    assert len({found.testimony.twist for found in before}) >= 4
    for was, found in zip(before, after, strict=True):
        assert found.fair and found.testimony != was.testimony
        assert (found.difficulty, found.testimony.twist) == (was.difficulty, was.testimony.twist)
        assert (found.case.story, found.case.ending) == (was.case.story, was.case.ending)
    kit = built(tmp_path / "dealt-1", tmp_path / "out", "--cases", "41,46")
    assert "2 of 2 cases solved" in proved(kit.folder, "--game", tmp_path / "dealt-1").said


def test_what_cannot_be_dealt_is_refused(tmp_path):
    for game in ("mr-ree", "cards"):
        assert "junior-detective only" in refused("new", tmp_path, "--from", game, "--seed", 1)
    mine = write(tmp_path / "game.yaml", HAMLET)
    assert "builds on this file" in refused("new", tmp_path, "--from", mine, "--seed", 1, "--force")
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], HAMLET)


@pytest.mark.parametrize("grid", [(8, 9), *product((4, 7), (5, 8))])
def test_holes_can_be_cut_in_any_grid_however_full(grid):
    most = -(-grid[0] // 2) * -(-grid[1] // 2) - grid[0] * grid[1] % 2
    for count in (6, most):
        holes = deal_holes(count, random.Random(count), grid)
        assert len(SolveCard(grid=grid, holes=holes).holes) == count
    with pytest.raises(ValueError, match=f"room for {most} holes"):
        deal_holes(most + 1, random.Random(0), grid)

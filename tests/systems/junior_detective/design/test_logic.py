"""What the solver designs, judged by brute force on the written file."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest
import yaml

from pnp.errors import InputError
from pnp.pipeline.loading import LoadedGame
from tests.support import oracle
from tests.support.commands import checked, playtested, pnp, refused
from tests.systems.junior_detective.design.briefs import (
    NAMES,
    WITNESSES,
    brief,
    drafted,
    random_brief,
)

ALL_TRAITS = (
    "hat glasses freckles scarf badge balloon ice-cream puppy present butterfly camera flower"
)


def nameable_from_two(game):
    clues = [f"{verb} {trait}" for verb, trait in product(("has", "lacks"), game["traits"])]
    pairs = combinations_with_replacement(clues, 2)
    return [pair for pair in pairs if len(oracle.fitting(game, pair)) == 1]


def grades(folder):
    return Counter(case["difficulty"] for case in pnp_check(folder)["cases"])


def pnp_check(folder):
    report = LoadedGame(str(folder)).check(spoilers=True)
    assert (report.faults, report.warnings, report.advice) == ([], [], [])
    return report.details


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_random_brief_gives_a_fair_edition_that_keeps_it(seed, tmp_path):
    asked = random_brief(seed)
    game, notes = drafted(tmp_path, asked, seed)

    suspects = list(game["suspects"].values())
    for guest, suspect in zip(asked["suspects"], suspects, strict=False):
        assert suspect["name"] == guest["name"]
        fixed = {trait: has for trait, has in guest.items() if trait != "name"}
        assert {trait: trait in suspect["traits"] for trait in fixed} == fixed
    assert len({frozenset(each["traits"]) for each in suspects}) == len(suspects) >= 8
    assert nameable_from_two(game) == []

    witnesses = list(game["witnesses"].values())
    kept = [{key: each[key] for key in ("name", "location")} for each in witnesses]
    assert kept[: len(asked["witnesses"])] == asked["witnesses"]
    added = [*suspects[len(asked["suspects"]) :], *witnesses[len(asked["witnesses"]) or 6 :]]
    assert [each["name"] for each in added if each["name"] not in notes] == []
    people = [*witnesses, game["wise"], game["spy"]]
    for key in ("location", "colour", "building"):
        assert len({person[key] for person in people}) == len(people)

    assert [oracle.solve(game, case)["fair"] for case in game["cases"]] == [True] * asked["cases"]
    spread = grades(tmp_path)
    assert len(spread) == min(len(asked.get("grades", "emh")), asked["cases"])
    assert max(spread.values()) - min(spread.values()) <= 1


@pytest.mark.slow
def test_later_packs_can_accuse_every_guest(tmp_path):
    game, _ = drafted(tmp_path, brief(suspects=NAMES[:14], witnesses=WITNESSES[:4]))
    result = pnp("generate", tmp_path, "--count", 28, "--seed", 1, "--out", tmp_path / "more.yaml")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    cases = yaml.safe_load((tmp_path / "more.yaml").read_text("utf-8"))["cases"]
    solved = [oracle.solve(game, case) for case in cases]
    assert all(case["fair"] for case in solved)
    assert {case["suspects"][0] for case in solved} == set(game["suspects"])


@pytest.mark.slow
def test_four_witnesses_are_kept_if_no_easy_case_is_wanted(tmp_path):
    four = brief(suspects=NAMES[:6], witnesses=WITNESSES[:4])
    game, notes = drafted(tmp_path, four)
    assert len(game["witnesses"]) == 5
    remedy = yaml.safe_load(notes.split("write '")[1].split("'")[0])

    game, notes = drafted(tmp_path, four | remedy)
    assert len(game["witnesses"]) == 4 and "to the witnesses" not in notes
    assert grades(tmp_path) == {"medium": 3, "hard": 3}


@pytest.mark.slow
def test_all_five_grades_can_be_asked_for(tmp_path):
    wanted = ["beginner", "easy", "medium", "hard", "expert"]
    drafted(tmp_path, brief(suspects=NAMES[:5], grades=wanted, cases=5))
    assert [case["difficulty"] for case in pnp_check(tmp_path)["cases"]] == wanted


@pytest.mark.slow
def test_the_only_child_with_glasses_gets_company(tmp_path):
    guests = [{"name": name, "glasses": name == "Mia"} for name in NAMES[:20]]
    game, _ = drafted(tmp_path, brief(suspects=guests, cases=1))
    wearers = [each["name"] for each in game["suspects"].values() if "glasses" in each["traits"]]
    assert len(game["suspects"]) == 23 and len(wearers) == 4
    assert set(wearers) & set(NAMES) == {"Mia"}


@pytest.mark.slow
def test_twins_in_the_listed_traits_get_another_trait(tmp_path):
    alike = dict.fromkeys(ALL_TRAITS.split()[:6], True)
    game, notes = drafted(tmp_path, brief(suspects=[{"name": n} | alike for n in NAMES[:2]]))
    assert len(game["traits"]) == 7 and "Ice cream" in notes
    assert game["suspects"][1]["traits"] != game["suspects"][2]["traits"]


@pytest.mark.slow
def test_twins_in_every_trait_are_the_whole_conflict(tmp_path):
    alike = {trait: index % 2 == 0 for index, trait in enumerate(ALL_TRAITS.split())}
    guests = [
        {"name": "Ava", "hat": False},
        {"name": "Mia"} | alike,
        "Sam",
        {"name": "Leo"} | alike,
    ]
    with pytest.raises(InputError, match="Mia and Leo are alike in all 12 traits") as refusal:
        drafted(tmp_path, brief(suspects=guests))
    (where, message), *others = refusal.value.problems
    assert not others and "Ava" not in message

    lines = (tmp_path / "brief.yaml").read_text("utf-8").splitlines()
    del lines[where.line - 1]  # the remedy
    game, _ = drafted(tmp_path, "\n".join(lines))
    assert nameable_from_two(game) == []


@pytest.mark.slow
def test_the_brief_s_own_stories_and_answers_are_kept(tmp_path):
    own = {"title": "No: #1?", "story": "It was {{ 1 + 1 }} <b>\n\nThen: gone.", "ending": "Sorry!"}
    answer = {"answer": {"culprit": "leo", "hiding": "tent"}, "difficulty": "hard"}
    asked = brief(suspects=NAMES[:9], cases=[own | answer, "Only a Title", {}])
    game, _ = drafted(tmp_path, asked | {"hiding-places": ["Tent", "Bath"]})
    first, second, third = game["cases"]
    assert {key: first[key] for key in own} == own and "answer" not in first
    solved = oracle.solve(game, first)
    assert (solved["suspects"], solved["hiding"]) == ([2], "tent")
    assert second["title"] == "Only a Title" and second["ending"] and third["story"]
    assert checked(tmp_path)["cases"][0]["difficulty"] == "hard"


@pytest.mark.slow
def test_a_seed_repeats_and_names_change_no_look(tmp_path):
    def without_names(names, seed):
        game, _ = drafted(tmp_path, brief(suspects=names, cases=1), seed)
        return [(each["look"], each["traits"]) for each in game["suspects"].values()]

    first = without_names(NAMES[:8], 3)
    assert first == without_names(NAMES[17:25], 3) != without_names(NAMES[:8], 4)


@pytest.mark.slow
@pytest.mark.parametrize(("guests", "witnesses", "sheets"), [(6, 4, None), (30, 8, 2)])
def test_bots_find_nothing_to_warn_of(guests, witnesses, sheets, tmp_path):
    size = {"sheets": sheets} if sheets else {}
    drafted(tmp_path, brief(suspects=NAMES[:guests], witnesses=WITNESSES[:witnesses], **size))
    assert playtested(tmp_path)["warnings"] == []
    team = playtested(tmp_path, "--mode", "together", "--games", 200)
    wins = [team["figures"][f"wins_{key}"]["value"] for key in ("rookie", "inspector", "chief")]
    assert wins == pytest.approx([0.9, 0.65, 0.35], abs=0.2)


@pytest.mark.slow
def test_a_pack_that_would_not_fit_the_solve_card_is_refused(tmp_path):
    drafted(tmp_path, brief(suspects=NAMES, cases=1))
    order = ("generate", tmp_path, "--count", 1, "--out", tmp_path / "more.yaml", "--twist")
    assert "has room for 32 suspects, and this game has 36" in refused(*order, "accomplice")
    assert pnp(*order, "evidence").exit_code == 0

"""The team game as its user meets it: the sheet, its numbers, and `playtest --mode together`."""

import shutil

import pytest

from tests.support.commands import built, playtested, pnp, refused
from tests.support.games import ROOT, bundled, extending, write

TOGETHER = "--mode", "together"
LEVELS = bundled("junior-detective")["together"]["levels"]
PROSE = ROOT / "docs/examples/ukrainian/prose"


def sheet_text(game, out, *options):
    kit = built(game, out, "--only", "together", *options)
    assert list(kit.pages()) == [("together.pdf", 1)]
    return " ".join(kit.all_text("together.pdf").split())


@pytest.mark.parametrize(
    "options", [("--paper", "a4"), ("--paper", "letter", "--ink", "mono", "--layout", "fold")]
)
def test_the_sheet_is_one_page_with_every_start(tmp_path, options):
    text = sheet_text("junior-detective", tmp_path, *options)
    assert "This variant is ours" in text and " ".join(map(str, range(1, 20))) in text
    for level in LEVELS.values():
        assert " ".join(map(str, [level["name"], *level["turns"].values()])) in text


def test_one_change_reaches_the_sheet_and_the_bots_and_not_the_edition(tmp_path):
    levels = {"chief": {"name": "Dawdler", "turns": {2: 30}}, "ace": LEVELS["chief"]}
    game = extending(tmp_path, "junior-detective", {"together": {"levels": levels, "share": 1}})
    text = sheet_text(game, tmp_path)
    assert "Dawdler 11 30 12" in text and "28 29 30" in text and "edition VY3N" in text
    assert "back 1 space (but never above 30)" in text
    report = playtested(game, *TOGETHER, "--players", 2, "--games", 40)
    assert (report["mode"], report["turns"]["chief"]) == ("together", 30)
    assert report["figures"]["wins_chief"]["value"] == 1
    assert report["warnings"] == ["Dawdler is won in 100.0% of games; lower its 'turns' for 2"]


@pytest.mark.slow
@pytest.mark.parametrize("players", range(1, 7))
def test_each_level_is_won_about_as_often_as_it_aims(players):
    report = playtested("junior-detective", *TOGETHER, "--players", players, "--games", 300)
    assert report["finished"] == 300 and report["warnings"] == []
    for key, aim in {"rookie": 0.9, "inspector": 0.65, "chief": 0.35}.items():
        assert report["figures"][f"wins_{key}"]["value"] == pytest.approx(aim, abs=0.1)


def test_a_shown_game_has_its_clock_and_no_spoiler():
    options = "--players", 1, "--seed", 1, "--show", 1
    shown = pnp("playtest", "junior-detective", *TOGETHER, *options).stdout
    assert "Inspector: the clock starts on 13." in shown and "moves the clock on to 12" in shown
    assert "The culprit wore" not in shown
    assert shown.splitlines()[-1].startswith(("The team wins", "The culprit escapes"))


@pytest.mark.parametrize("own", ["rules.jinja", "guide.jinja"])
def test_a_translation_gains_no_english_sheet(tmp_path, own):
    game = extending(tmp_path, "junior-detective", {})
    (tmp_path / "prose").mkdir()
    shutil.copy(PROSE / own, tmp_path / "prose")
    error = pnp("build", game, "--only", "together", "--out", tmp_path).stderr
    assert own in error and "needs prose/together.yaml" in error
    write(tmp_path / "prose/together.yaml", "title: Vite, vite")
    assert "Vite, vite" in sheet_text(game, tmp_path)


@pytest.mark.parametrize(
    ("level", "message"),
    [
        ({"name": "New", "turns": {1: 9}}, "the level 'new' has no 'turns' for 2"),
        ({"name": "New", "turns": {1: 31}}, "30"),
        ({"name": "New", "turns": {0: 9}}, "1"),
    ],
)
def test_a_level_that_cannot_be_printed_is_refused_at_its_line(tmp_path, level, message):
    game = extending(tmp_path, "junior-detective", {"together": {"levels": {"new": level}}})
    where, said = refused("check", game).split(": ", 1)
    assert "mine.yaml:" in where and message in said


def test_other_ways_to_ask_are_answered(tmp_path):
    assert "no team game" in refused("playtest", "mr-ree", *TOGETHER)
    assert "add --mode together" in refused("playtest", "junior-detective", "--players", 1)
    assert "1 to 6 players" in refused("playtest", "junior-detective", *TOGETHER, "--players", 7)
    stored = {key: value for key, value in bundled("junior-detective").items() if key != "together"}
    game = write(tmp_path / "stored.yaml", stored)
    assert "add 'together'" in refused("playtest", game, *TOGETHER)

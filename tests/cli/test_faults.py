"""All that would stop a build is told early, at once, and at the user's own line."""

import re

import pytest

from tests.support.commands import built, checked, pnp, refused
from tests.support.games import ROOT, small_pack, write
from tests.systems.cards.decks import game

UNFINISHED = """\
format: 1
extends: junior-detective
fonts:
  italic: [Absent.ttf]
suspects:
  3:
    picture: suspects/nobody
  4:
    name: 雪
words:
  caption-die: null
"""


def places(lines):
    return {re.match(r"(.*?:\d+):\d+: ", line)[1]: line for line in lines}


@pytest.mark.slow
def test_check_warns_of_all_that_build_refuses(tmp_path):
    file = write(tmp_path / "mine.yaml", UNFINISHED)
    prose = (ROOT / "docs/examples/ukrainian/prose/rules.jinja").read_text("utf-8")
    own = write(tmp_path / "prose/rules.jinja", prose.replace("set goal_title", "set other"))
    report = checked(file)
    assert report["ok"]
    found = places(report["warnings"])
    causes = {4: "Absent.ttf", 7: "suspects/nobody", 9: "'雪'", 11: "'caption-die'"}
    expected = {f"{file}:{line}": cause for line, cause in causes.items()}
    expected[f"{own}:1"] = "'goal_title'"
    assert found.keys() == expected.keys()
    assert all(cause in found[place] for place, cause in expected.items())
    assert set(report["warnings"]) <= set(refused("build", file, "--out", tmp_path).splitlines())


def test_each_row_is_told_at_its_cell_and_check_still_passes(tmp_path):
    folder = game(tmp_path, cards_csv="title,picture\nA,one.png\nB,\n雪,one.png\n")
    result = pnp("check", folder)
    assert result.exit_code == 0
    cells = re.findall(r"cards\.csv:(\d:\d): warning", result.stderr)
    assert cells == ["2:2", "4:1", "4:2"]


def test_a_picture_that_a_template_names_is_told_at_that_line(tmp_path):
    face = '<svg viewBox="0 0 63 88">\n{{ art("lost") }}\n{{ art("gone") }}</svg>'
    folder = game(tmp_path, "event: {template: mine, cards: [{title: A}]}", pieces__mine_svg=face)
    lines = places(checked(folder)["warnings"])
    assert list(lines) == [f"{folder / 'pieces/mine.svg'}:{line}" for line in (2, 3)]


def test_a_late_case_of_a_long_pack_is_rehearsed_if_it_has_something_new(tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.systems.junior_detective.pieces.case_files._REHEARSED", 0)
    (warning,) = (w for w in checked(small_pack(tmp_path, story="雪"))["warnings"] if "雪" in w)
    assert "case file 41" in warning


@pytest.mark.parametrize(
    ("base", "change", "line"),
    [
        ("junior-detective", "traits:\n  hat: null", 4),
        ("junior-detective", "suspects:\n  3:\n    traits: []", 5),
        ("mr-ree", "board:\n  places:\n    kitchen: null", 5),
    ],
)
def test_a_fault_in_what_is_inherited_is_told_at_the_users_line(tmp_path, base, change, line):
    file = write(tmp_path / "mine.yaml", f"format: 1\nextends: {base}\n{change}")
    result = pnp("build", file, "--out", tmp_path / "out")
    assert result.exit_code in (1, 2)
    assert str(ROOT) not in result.stderr
    assert re.search(rf"mine\.yaml:{line}:\d+: .* \(in the inherited \w+ > ", result.stderr)


@pytest.mark.slow
def test_long_names_are_printed_whole(tmp_path):
    names = "Grandmother", "Professor Featherstonehaugh", "The Old Municipal Observatory"
    changes = "wise: {{name: {}}}\nspy: {{name: {}, location: {}}}".format(*names)
    file = write(tmp_path / "mine.yaml", f"format: 1\nextends: junior-detective\n{changes}")
    kit = built(file, tmp_path / "out", "--cases", "1", "--boxes")
    board = kit.all_text("board-one-page.pdf")
    assert all(name in board for name in names)


def test_a_long_story_is_still_refused_though_it_holds_a_name(tmp_path):
    pack = small_pack(tmp_path, story="Mrs. Wise went on and on. " * 60)
    assert "does not fit its box" in refused("build", pack, "--out", tmp_path)


def test_a_build_names_a_folder_outside_the_games_own(tmp_path):
    base = game(tmp_path, "event: {cards: [{title: A}]}")
    for folder, extends, is_named in ((tmp_path / "b", "../game", True), (tmp_path, "game", False)):
        file = write(folder / "mine.yaml", {"format": 1, "extends": extends})
        result = pnp("build", file, "--only", "event", "--out", tmp_path / "out")
        assert (f"also reads from {base}, " in result.stderr) == is_named


@pytest.mark.parametrize(
    "step",
    [
        "PIL.Image.open",
        "pnp.drawing.templates.runner.rich",
        "pnp.drawing.text.fonts.open_font",
        "pnp.output.printed_kit.render_pdf",
    ],
)
def test_running_out_of_memory_is_not_taken_for_a_damaged_file(tmp_path, monkeypatch, step):
    def exhausted(*_, **__):
        raise MemoryError

    picture = ", picture: a" if step.startswith("PIL") else ""
    files = {"fonts__FiraSans-Regular_ttf" if "font" in step else "art__a_png": b""}
    folder = game(tmp_path, f"event: {{cards: [{{title: A{picture}}}]}}", **files)
    monkeypatch.setattr(step, exhausted)
    assert "ran out of memory" in refused("build", folder, "--out", tmp_path / "out")


@pytest.mark.parametrize("use", ["p.t", "p.t | length", "p.t == 'a'", "p.t + 1", "p.t(1).x[0]"])
def test_any_use_of_a_phrase_that_the_prose_lacks_is_refused(tmp_path, use):
    face = f"{{% import 'prose/mine.jinja' as p %}}<svg viewBox='0 0 63 88'>{{{{ {use} }}}}</svg>"
    decks = "event: {template: mine, cards: [{title: A}]}"
    folder = game(tmp_path, decks, pieces__mine_svg=face, prose__mine_jinja="")
    assert "prose/mine.jinja has no 't'" in refused("build", folder, "--out", tmp_path / "out")

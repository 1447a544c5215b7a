"""What the Board screen's changes do to a user's files."""

from itertools import pairwise
from random import Random

import pytest

from pnp.bundle import TEMPLATES
from pnp.pipeline.loading import LoadedGame
from tests.support.commands import pnp

pytestmark = pytest.mark.slow

HEAD = "# Our town\nformat: 1\nextends: junior-detective  # as it comes\n"
BUNDLED = TEMPLATES / "junior-detective" / "game.yaml"
FILES = {
    "inherited": HEAD,
    "copied": BUNDLED.read_text(),
    "odd": HEAD
    + "Board:\r\n  # Nearer\r\n  Spaces: {NW2: {at: [163.5, 58]}, '7': {at: [9, 9]}}\r\n",
}


def game(studio, name, text=HEAD):
    (studio.folder / f"{name}.yaml").write_bytes(text.encode())
    return studio.folder / f"{name}.yaml"


def seen(studio, name):
    return studio.get("board/state", game=name).json["seen"]


def change(studio, file, digest=None, **asked):
    body = {"seen": digest or seen(studio, file.name), "change": asked}
    return studio.post("board/change", body, game=file.name)


def board(file):
    return LoadedGame(str(file)).game.board


def steps(town):
    return {frozenset(step) for path in town.paths for step in pairwise(path)}


def comments(text):
    return [line.partition("# ")[2].strip() for line in text.splitlines() if "# " in line]


def test_only_what_differs_from_the_inherited_board_is_written(studio):
    file = game(studio, "little")
    change(studio, file, verb="move", stop="nw2", at=[165, 58])
    assert file.read_text() == HEAD + "board:\n  spaces:\n    nw2: {at: [165, 58]}\n"
    change(studio, file, verb="move", stop="nw2", at=[163, 58])
    assert file.read_text() == HEAD

    change(studio, file, verb="remove", stop="nw1")
    for line in ("nw1: null", "ferris: null", "- [ferris, nw2, nw3, nw4,"):
        assert line in file.read_text()
    assert "lots" not in file.read_text()


def test_a_value_with_a_comment_stays_when_it_is_as_inherited_again(studio):
    text = HEAD + "board:\n  hq:\n    at: [275, 262]  # by the ducks\n"
    file = game(studio, "noted", text)
    change(studio, file, verb="move", stop="hq", at=[270, 262])
    assert file.read_text() == text.replace("275", "270")


def test_a_move_on_a_board_of_ones_own_changes_one_number(studio):
    file = game(studio, "own", FILES["copied"])
    change(studio, file, verb="move", stop="wise", at=[190, 7])
    assert file.read_text() == FILES["copied"].replace("[192, 7, 156", "[190, 7, 156")


@pytest.mark.parametrize("name", FILES)
def test_any_run_of_changes_does_what_was_asked_and_is_undone_exactly(studio, name):
    file, chance, made = game(studio, name, FILES[name]), Random(name), 0
    digest, new = seen(studio, file.name), board(file)
    verbs = ["move", "add", "between", "remove", "rekind", "start", "join", "unjoin"] * 2
    for verb in chance.sample(verbs, len(verbs)):
        old, text = new, file.read_bytes()
        # Few and near each other, so that changes meet.
        a, b = chance.sample([*old.spaces][:4] + [*old.spaces][-2:], 2)
        at, kind = (chance.randrange(500), 60.5), chance.choice(["plain", "red", "bicycle"])
        links, starts = steps(old), dict(old.starts)
        spaces = {key: (space.at, space.kind) for key, space in old.spaces.items()}
        if verb in ("between", "unjoin"):
            a, b = chance.choice(sorted(map(sorted, links)))
        asked = {
            "move": {"stop": a, "at": at},
            "add": {"at": at, "beside": [a]},
            "between": {"verb": "add", "at": at, "beside": [a, b]},
            "remove": {"stop": a},
            "rekind": {"stop": a, "kind": kind},
            "start": {"stop": "ferris", "space": a},
        }.get(verb, {"stop": a, "other": b})
        answer = change(studio, file, digest, **{"verb": verb} | asked).json
        digest, added, new = answer["state"]["seen"], answer["added"], board(file)
        made += file.read_bytes() != text
        if verb == "move":
            spaces[a] = at, spaces[a][1]
        elif verb in ("add", "between"):
            assert added not in spaces
            spaces[added] = at, "plain"
            links |= {frozenset([added, each]) for each in asked["beside"]}
            links -= {frozenset(asked["beside"])}
        elif verb == "remove":
            del spaces[a]
            starts = {place: space for place, space in starts.items() if space != a}
            closed = {step for step in steps(new) if step <= old.neighbours[a] and len(step) == 2}
            links = {step for step in links if a not in step} | closed
        elif verb == "rekind":
            spaces[a] = spaces[a][0], kind
        elif verb == "start":
            starts["ferris"], spaces[a] = a, (spaces[a][0], "red")
        else:
            links = links | {frozenset([a, b])} if verb == "join" else links - {frozenset([a, b])}
        assert {key: (space.at, space.kind) for key, space in new.spaces.items()} == spaces
        assert (steps(new), new.starts, new.lots) == (links, starts, old.lots)
    assert comments(file.read_text()) == comments(FILES[name])
    for _ in range(made):
        assert studio.post("undo").status == 200
    assert file.read_bytes() == FILES[name].encode()


@pytest.mark.parametrize(
    "text",
    [HEAD, FILES["copied"], HEAD + "board:\n  # Ours\n  lots: {wise: {box: no}}\n  sign: null\n"],
    ids=["inherited", "copied", "unreadable"],
)
def test_a_new_town_is_the_one_that_the_command_lays_out(studio, tmp_path, text):
    file, out = game(studio, "afresh", text), tmp_path / "out.yaml"
    assert pnp("board", file, "--lay-out", "--sheets", 2, "--seed", 3, "--out", out).exit_code == 0
    expected = board(out)
    asked = {"seen": seen(studio, file.name), "sheets": "2", "seed": "3"}
    assert studio.finished(studio.post("board/lay-out", asked, game=file.name))["state"] == "done"
    assert board(file) == expected
    assert comments(file.read_text()) == comments(text)


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"verb": "move", "stop": "nowhere", "at": [1, 1]}, "there is no space 'nowhere'"),
        ({"verb": "move", "stop": "nw1", "at": [-1, 1]}, "from 0 to 2000 mm"),
        ({"verb": "move", "stop": "nw1", "at": ["nan", 1]}, "from 0 to 2000 mm"),
        ({"verb": "remove", "stop": "hq"}, "there is no space 'hq'"),
        ({"verb": "rekind", "stop": "nw1", "kind": "lava"}, "no kind of space 'lava'"),
        ({"verb": "join", "stop": "hq", "other": "wise"}, "add a space between"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(studio, asked, words):
    file = game(studio, "refused")
    assert words in change(studio, file, **asked).json["problems"][0]["message"]
    assert file.read_text() == HEAD


def test_a_file_that_was_changed_elsewhere_is_left_alone(studio):
    file = game(studio, "shared")
    digest = seen(studio, file.name)
    file.write_text(HEAD + "# Theirs\n")
    assert change(studio, file, digest, verb="remove", stop="nw2").status == 409
    job = studio.finished(studio.post("board/lay-out", {"seen": digest}, game=file.name))
    assert "changed elsewhere" in job["problems"][0]["message"]
    assert file.read_text() == HEAD + "# Theirs\n"


def test_neither_a_bundled_game_nor_a_pack_is_changed(studio):
    text = "format: 1\npack-for: junior-detective\ncases: []\n"
    pack = game(studio, "pack", text)
    for name, words in (("junior-detective", "never changed"), (pack.name, "no board of its own")):
        asked = {"seen": seen(studio, name), "change": {"verb": "remove", "stop": "nw2"}}
        assert words in studio.post("board/change", asked, game=name).json["problems"][0]["message"]
    assert (BUNDLED.read_text(), pack.read_text()) == (FILES["copied"], text)

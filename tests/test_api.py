import pytest

import pnp
from tests.support.commands import built, checked
from tests.support.games import small_pack, write


def test_the_four_verbs_do_what_the_commands_do(tmp_path):
    box = pnp.load("junior-detective")
    assert (box.name, box.title, box.edition) == ("junior-detective", "Junior Detective", "VY3N")
    pack = pnp.generate(box, 2, out=tmp_path / "two.yaml", seed=3, culprit=3)
    assert pnp.check(pack) == checked(pack)
    assert [case["suspects"] for case in pnp.check(pnp.load(pack))["cases"]] == [[3], [3]]
    kit = pnp.build(pack, tmp_path / "api", paper="letter")
    same = built(pack, tmp_path / "cli", "--paper", "letter").folder
    assert (kit.sheets, kit.warnings, kit.files[0].name) == (3, (), "00-start-here.pdf")
    assert all(file.read_bytes() == (same / file.name).read_bytes() for file in kit.files)


def test_errors(tmp_path):
    with pytest.raises(pnp.InputError, match=r"bad\.yaml:1:9: this is format 2"):
        pnp.load(write(tmp_path / "bad.yaml", "format: 2"))
    with pytest.raises(pnp.UnsoundError, match="case 41 has a wrong answer"):
        pnp.build(small_pack(tmp_path, answer={"culprit": 1}), tmp_path)
    for options in (
        {"paper": "foolscap"},
        {"back_offset": (50, 0)},
        {"red_strength": 0},
        {"back_offset": (1,)},
    ):
        with pytest.raises(ValueError, match=r"paper|offset|strength|unpack"):
            pnp.build("mr-ree", tmp_path, **options)


def test_a_loaded_game_outlives_a_change_of_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = pnp.load(small_pack(tmp_path).name)
    (tmp_path / "sub").mkdir()
    monkeypatch.chdir("sub")
    assert pnp.check(pnp.generate(game, 1, out="next.yaml"))["ok"]

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.support.commands import built, checked, pnp, proved, refused
from tests.support.games import HAMLET, bundled, write


def started(folder, *options):
    assert pnp("new", folder, *options).exit_code == 0
    return yaml.safe_load((folder / "game.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(pnp("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("name", ["junior-detective", "mr-ree", "cards"])
@pytest.mark.slow
def test_a_starter_is_sound_commented_and_fits_its_schema(tmp_path, validator, name):
    game = started(tmp_path, "--from", name)
    first, second, *_ = (tmp_path / "game.yaml").read_text("utf-8").splitlines()
    assert (first, second[0]) == ("# yaml-language-server: $schema=schema.json", "#")
    assert json.loads((tmp_path / "schema.json").read_text()) == validator.schema
    assert game == bundled(name)
    assert validator.is_valid(json.loads(json.dumps(game)))
    assert checked(tmp_path)["ok"]


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("extends: junior-detective\nsuspects: {3: {name: No}, 4: null}\ntitle: 1984", True),
        ("pack-for: junior-detective\nedition: VY3N\ncases: [{title: Draft}]", True),
        ("extends: junior-detective\nsuspects: {3: {nmae: Dave}}", False),
        ("extends: mr-ree\ndeck: {murder: {knife: many}}", False),
        ("extends: mr-ree\nreplace: [weapons, deck]", True),
        ("extends: mr-ree\nreplace: weapons", True),
        ("extends: mr-ree\nreplace: {weapons: {}}", False),
        ("system: mr-ree\nreplace: [weapons]", False),
        ("system: chess", False),
    ],
)
def test_the_schema_allows_overlays_and_catches_typos(validator, text, valid):
    assert validator.is_valid(json.loads(json.dumps(yaml.safe_load(f"format: 1\n{text}")))) == valid


@pytest.mark.slow
def test_a_seed_deals_a_new_edition_that_builds_and_is_proved(tmp_path, junior_data):
    game = started(tmp_path / "ours", "--from", "junior-detective", "--seed", 7)
    assert (
        game == started(tmp_path / "again", "--seed", 7) != started(tmp_path / "other", "--seed", 8)
    )
    for who, witness in game["witnesses"].items():
        old = junior_data["witnesses"][who]["cards"]
        assert witness["cards"] != old
        assert (list(witness["cards"]), sorted(witness["cards"].values())) == (
            list(old),
            sorted(old.values()),
        )
    assert all(game[key] != junior_data[key] for key in ("wise", "spy", "solve-card"))
    assert [case["story"] for case in game["cases"]] == [
        case["story"] for case in junior_data["cases"]
    ]
    report = checked(tmp_path / "ours")
    assert (report["warnings"], sum(case["fair"] for case in report["cases"])) == ([], 40)

    kit = built(tmp_path / "ours", tmp_path / "out", "--cases", "1,40")
    assert kit.manifest["edition"] == report["edition"] != "VY3N"
    for component in ("witness-card", "wise-card", "spy-card", "sleuth-card", "case-file"):
        assert all(
            report["edition"] in kit.text(face) for face in kit.faces(component, "back").values()
        )
    assert report["edition"] in kit.text(kit.faces("solve-card")["1"])
    assert "2 of 2 cases solved" in proved(kit.folder, "--game", tmp_path / "ours").said


def test_someone_elses_game_is_extended(tmp_path):
    source = write(tmp_path / "hamlet.yaml", HAMLET)
    assert started(tmp_path / "mine", "--from", source) == {
        "format": 1,
        "extends": "../hamlet.yaml",
    }
    assert checked(tmp_path / "mine")["ok"]


def test_no_file_is_overwritten_unasked(tmp_path):
    mine = write(tmp_path / "game.yaml", "mine")
    assert "use --force" in refused("new", tmp_path, "--from", "mr-ree")
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
    assert started(tmp_path, "--from", "mr-ree", "--force")["system"] == "mr-ree"

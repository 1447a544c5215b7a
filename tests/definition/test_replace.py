import pytest

from pnp.definition.source_reader import on_first_edition, read_source
from pnp.pipeline.loading import LoadedGame
from tests.support.commands import refused
from tests.support.games import HAMLET, write


def over(folder, base, text, name="mine.yaml"):
    return str(write(folder / name, f"format: 1\nextends: {base}\n{text}\n"))


@pytest.mark.parametrize(
    ("base", "text", "key", "left"),
    [
        (
            "junior-detective",
            "replace: [detectives]\ndetectives: {a: {name: A, colour: red}}",
            "detectives",
            ["a"],
        ),
        (
            "junior-detective",
            "Replace: DETECTIVES\nDetectives: {a: {name: A, colour: red}}",
            "detectives",
            ["a"],
        ),
        ("junior-detective", "replace: [pictures]\npictures: {a: {fit: cover}}", "pictures", ["a"]),
        (
            "mr-ree",
            "replace: weapons\nweapons: {rope: {name: R, starts: kitchen}}",
            "weapons",
            ["rope"],
        ),
        ("cards", "replace: [decks]\ndecks: {a: {cards: [{title: A}]}}", "decks", ["a"]),
    ],
)
def test_nothing_is_inherited_of_what_is_replaced(tmp_path, base, text, key, left):
    assert list(getattr(LoadedGame(over(tmp_path, base, text)).game, key)) == left


def test_a_later_file_merges_with_what_an_earlier_one_replaced(tmp_path):
    text = "replace: [detectives]\ndetectives: {a: {name: A, colour: red}}"
    over(tmp_path, "junior-detective", text, "middle.yaml")
    top = over(tmp_path, "middle.yaml", "detectives: {b: {name: B, colour: blue}}")
    assert list(LoadedGame(top).game.detectives) == ["a", "b"]


def test_it_holds_over_the_first_edition_too(tmp_path):
    game = over(tmp_path, "mr-ree", "replace: [deck]\ndeck: {murder: {knife: 2}}")
    assert on_first_edition(read_source(game)).root.get("deck").plain() == {
        "murder": {"knife": "2"}
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "replace: [suspcts]\nsuspects: {}",
            "3:11: there is no top-level key 'suspcts' to replace; did you mean 'suspects'?",
        ),
        ("replace: [cases]\ncases: []", "3:11: 'cases' is not a mapping"),
        ("replace: title\ntitle: A", "3:10: 'title' is not a mapping"),
        ("replace: [traits]", "3:11: 'traits' is to be replaced, but this file does not give it"),
        ("replace: [wise.cards]", "replace the whole of 'wise'"),
        ("replace: wise, spy", "as in 'replace: [wise, spy]'"),
        ("replace: {traits: {}}", "3:1: 'replace' takes only names"),
        ("replce: [traits]", "3:1: unknown key 'replce'; did you mean 'replace'?"),
        ("wise: null", "3:1: 'wise' is needed, so null cannot remove it"),
    ],
)
def test_a_slip_is_one_located_error(tmp_path, text, said):
    write(tmp_path / "base.yaml", HAMLET)
    (error,) = refused("check", over(tmp_path, "base.yaml", text)).splitlines()
    assert "mine.yaml:3:" in error and said in error


def test_it_needs_extends(tmp_path):
    alone = write(tmp_path / "alone.yaml", f"replace: [traits]\n{HAMLET}")
    (error,) = refused("check", alone).splitlines()
    assert "alone.yaml:1:1: this file extends no game" in error
    write(tmp_path / "box.yaml", HAMLET)
    cases = "[{number: 2, title: T, cards: [11, 21, 32, 41, 52]}]"
    pack = write(
        tmp_path / "p.yaml", f"format: 1\npack-for: box.yaml\nreplace: spy\ncases: {cases}"
    )
    (error,) = refused("check", pack).splitlines()
    assert "p.yaml:3:1: a pack only adds cases and cannot have 'replace'" in error

"""Color and colour are one key."""

import pytest

from pnp.pipeline.loading import LoadedGame
from tests.support.commands import built, refused
from tests.support.games import extending, write


@pytest.mark.parametrize("key", ["color", "colour"])
def test_either_replaces_what_is_inherited_or_stands_alone(key, tmp_path):
    changes = {
        "witnesses": {"chip": {key: "teal"}},
        "detectives": {"mia": {"name": "M", key: "red"}},
    }
    game = LoadedGame(str(extending(tmp_path, "junior-detective", changes))).game
    assert (game.witnesses["chip"].colour, game.detectives["mia"].colour) == ("teal", "red")


def test_both_at_once_are_an_error(tmp_path):
    changes = {"detectives": {"mia": {"name": "M", "colour": "red", "color": "blue"}}}
    assert "'color'" in refused("check", extending(tmp_path, "junior-detective", changes))


def test_a_deck_takes_either(tmp_path):
    def face(key):
        deck = {key: "#008000", f"back-{key}": "#0000ff", "back": "B", "cards": [{"title": "A"}]}
        game = {"format": 1, "system": "cards", "title": "T", "decks": {"deck": deck}}
        kit = built(write(tmp_path / f"{key}.yaml", game), tmp_path, "--only", "deck")
        return [kit.pixels(kit.faces("deck", side)["1"]).tobytes() for side in ("front", "back")]

    assert face("color") == face("colour")

import pytest

from tests.support.commands import refused


@pytest.mark.parametrize("option", ["--boxes", "--decoder mirror"])
@pytest.mark.parametrize(
    "game_as", ["junior-detective quick", "junior-detective hunt", "mr-ree puzzles"]
)
def test_a_short_form_refuses_what_only_the_box_has(tmp_path, game_as, option):
    game, form = game_as.split()
    said = refused("build", game, "--as", form, "--out", tmp_path, *option.split())
    assert f"{option.split()[0]} is for the whole box; with --as {form}, leave it out" in said
    assert not list(tmp_path.iterdir())

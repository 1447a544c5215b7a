import pytest

pytestmark = pytest.mark.slow


def test_a_bundled_game_is_extended_by_keyboard_and_that_is_undone(studio, visit):
    page = visit("pieces", "cards", width=360)
    page.evaluate("import('./scripts/studio.js').then((studio) => studio.offerToExtend())")
    page.get_by_label("Name of its folder").fill("<b>mine")
    page.keyboard.press("Enter")
    page.wait_for_url("**game.yaml")
    file = studio.folder / "<b>mine" / "game.yaml"
    assert file.read_text() == "format: 1\nextends: cards\n"
    assert page.locator("#game option:checked").inner_text() == "<b>mine/game.yaml"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.locator("#undo:enabled").wait_for()
    page.keyboard.press("Control+z")
    page.get_by_text("Undone: start <b>mine/game.yaml.").wait_for()
    assert list(studio.folder.iterdir()) == []
    page.get_by_role("button", name="Redo").click()
    page.get_by_text("Redone").wait_for()
    assert file.exists()

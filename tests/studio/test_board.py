"""The Board screen, in a browser."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat

from pnp.pipeline.loading import LoadedGame
from tests.support.browsing import drag, middle, swipe

pytestmark = pytest.mark.slow

HEAD = "# Our town\nformat: 1\nextends: junior-detective\n"


@pytest.fixture
def file(studio, request):
    path = studio.folder / f"{request.node.name[:40]}.yaml"
    path.write_text(HEAD)
    return path


def opened(visit, file, **size):
    page = visit("board", file.name, **size)
    stop(page, "hq").wait_for()
    return page


def stop(page, name):
    return page.locator(f"#map [data-id='{name}']")


def on_screen(page, x, y):
    ground = page.locator(".ground").bounding_box()
    return ground["x"] + x * ground["width"] / 540, ground["y"] + y * ground["height"] / 500


def saved(page, label):
    page.locator("#spoken", has_text=f"Saved: {label}").wait_for(state="attached")


def board(file):
    return LoadedGame(str(file)).game.board


def painted(page, name):
    """Its usual colour, once the picture has caught up with the graph."""
    page.wait_for_function("() => !document.querySelector('.unpainted')")
    page.evaluate("document.querySelector('#map image').decode()")
    shot = page.screenshot(clip=stop(page, name).bounding_box())
    return ImageStat.Stat(Image.open(BytesIO(shot)).convert("RGB")).median


def test_a_drag_is_saved_ringed_painted_and_undone(visit, file):
    page = opened(visit, file)
    drag(page, middle(stop(page, "w1")), on_screen(page, 200, 200), on_screen(page, 235, 190))
    saved(page, "move space w1")
    assert file.read_text() == HEAD + "board:\n  spaces:\n    w1: {at: [235, 190]}\n"
    red, _, blue = painted(page, "w1")
    assert red > blue + 80  # a bicycle's yellow, where the lake was

    drag(page, on_screen(page, 270, 50), on_screen(page, 290, 50))
    page.get_by_role("heading", name="Not sound").wait_for()
    marks = LoadedGame(str(file)).board_marks()
    assert page.locator("#marks li").count() == len(marks) > 1
    assert "The space 'ne1' overlaps 'wise'" in page.inner_text("#marks li")
    ring = page.locator(".ring.fault[data-number='1'] .core")
    assert middle(ring) == pytest.approx(middle(stop(page, "ne1")), abs=1)
    page.locator("#marks button").first.click()
    assert page.inner_text("#stop-name") == "Space ne1"

    page.locator("#undo[title*=Library]").click()
    page.locator("#verdict.sound").wait_for()
    assert "lots" not in file.read_text()


def test_spaces_are_added_and_joined_with_the_pointer_when_zoomed(visit, file):
    page = opened(visit, file)
    seams = page.locator(".seams .core")
    across = [middle(seams.nth(index))[0] for index in range(2)]
    assert across == pytest.approx([on_screen(page, x, 0)[0] for x in (180, 360)], abs=1)
    stop(page, "n2").click()
    width = stop(page, "n2").bounding_box()["width"]
    page.get_by_label("Zoom in").click()
    assert stop(page, "n2").bounding_box()["width"] > 1.4 * width

    page.get_by_label("Add spaces").check()
    page.mouse.click(*on_screen(page, 225, 175))
    saved(page, "add space s8")
    page.get_by_label("Join", exact=True).check()
    stop(page, "n3").click()
    saved(page, "join space s8 and space n3")
    drag(page, middle(stop(page, "n2")), middle(stop(page, "n3")))
    saved(page, "unjoin")
    town = board(file)
    assert town.spaces["s8"].at == pytest.approx((225, 175), abs=1)
    assert (town.neighbours["s8"], town.neighbours["n2"]) == ({"n2", "n3"}, {"n1", "s8"})


def test_everything_is_done_by_keyboard_in_a_narrow_window(visit, file):
    page = opened(visit, file, width=360)

    def press(*keys, on=None):
        if on:
            on.focus()
        for key in keys:
            page.keyboard.press(key)

    page.get_by_label("Selected on the map").focus()
    page.keyboard.type("Space nw2")
    press("Tab", "n", "ArrowRight", "ArrowRight", "Shift+ArrowUp")
    saved(page, "move space nw3")
    assert board(file).spaces["nw3"].at == (166, 78)
    page.locator("#undo:enabled").wait_for()
    press("Control+z")
    page.get_by_role("heading", name="The board is sound").wait_for()
    assert file.read_text() == HEAD  # the three keys were one step

    press("Space", on=page.get_by_label("A token starts here, by Library"))
    page.get_by_text("4 hiding tokens have 5 start spaces").wait_for()
    press("ArrowRight", on=page.locator("#kinds :checked"))
    saved(page, "make space nw3 fingerprint")
    press("Enter", on=page.get_by_label("Unjoin Library"))
    saved(page, "unjoin")
    press("L", "i", "Tab", "Enter", on=page.get_by_label("Join it to"))
    saved(page, "join space nw3 and Library")
    assert board(file).starts["wise"] == "nw3"
    press("a", on=stop(page, "nw3"))
    saved(page, "add space s8")
    assert board(file).neighbours["s8"] == {"nw3"}
    press("Delete")
    saved(page, "delete space s8")
    assert "s8" not in board(file).spaces

    page.get_by_label("Selected on the map").select_option("wise")
    press("Control+a", "1", "2", "0", "Enter", on=page.get_by_label("Width"))
    page.get_by_text("no room for its card").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_finger_drags_a_space_at_once_and_a_lot_after_a_tap(visit, file):
    page = opened(visit, file, width=360)
    swipe(page, on_screen(page, 270, 50), on_screen(page, 290, 50), on_screen(page, 310, 50))
    swipe(page, middle(stop(page, "n7")), on_screen(page, 305, 170), on_screen(page, 280, 180))
    saved(page, "move space n7")
    assert board(file).spaces["n7"].at == pytest.approx((280, 180), abs=2)
    assert "lots" not in file.read_text()
    swipe(page, on_screen(page, 270, 50))
    swipe(page, on_screen(page, 270, 50), on_screen(page, 290, 50), on_screen(page, 310, 50))
    saved(page, "move Library")
    assert board(file).lots["wise"].box == pytest.approx((232, 7, 156, 100), abs=2)


def test_it_follows_an_editor_and_lays_out_a_town_for_a_broken_one(visit, file):
    page = opened(visit, file)
    file.write_text(HEAD + "board:\n  spaces: {<b>x: {at: [640, 175]}}\n")
    page.get_by_text("No path from HQ leads to <b>x").click()
    assert page.inner_text("#stop-name") == "Space <b>x"
    drag(page, middle(stop(page, "<b>x")), on_screen(page, 300, 175), on_screen(page, 250, 175))
    saved(page, "move space <b>x")  # from off the board
    file.write_text(HEAD + "board:\n  size: big\n")
    page.locator("#problems").get_by_text(f"{file.name}, line 5").wait_for()
    assert stop(page, "hq").is_visible()

    page.get_by_label("Sheets").select_option("2")
    page.get_by_label("Seed").fill("3")
    page.keyboard.press("Enter")
    page.get_by_text("360 × 250 mm · 2 sheets").wait_for()  # noqa: RUF001
    assert page.inner_text("#verdict") == "The board is sound"
    assert page.locator("[data-role=space]").count() == len(board(file).spaces)


def test_a_bundled_town_is_offered_for_extending_and_another_game_has_none(visit):
    page = visit("board", "mr-ree")
    page.get_by_role("link", name="Try junior-detective").click()
    stop(page, "hq").wait_for()
    drag(page, middle(stop(page, "hq")), on_screen(page, 200, 200))
    page.get_by_role("dialog", name="Make it your own").wait_for()
    assert middle(stop(page, "hq")) == pytest.approx(on_screen(page, 270, 262), abs=1)

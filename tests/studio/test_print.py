import os
import shlex
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.support.commands import pnp
from tests.support.studio import RunningStudio

pytestmark = pytest.mark.slow
DECK = """\
format: 1
system: cards
title: <i>Snap</i>
decks:
  animals:
    cards: [{title: Cat, text: It purrs.}, {title: Dog, text: It barks.}]
"""


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "my deck.yaml").write_text(DECK)
    saved = tmp_path_factory.mktemp("printer") / "settings.yaml"
    saved.write_text("paper: letter  # the office's\nback-offset: 1,0\n")
    with RunningStudio(folder, env=os.environ | {"PNP_SETTINGS": str(saved)}) as running:
        running.saved = saved
        yield running


def run(command, folder, out, monkeypatch):
    monkeypatch.chdir(folder)
    name, *words = shlex.split(command)
    result = pnp(*words, "--out", out)
    assert (name, result.exit_code) == ("pnp", 0), result.stderr
    files = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.glob("*/*")}
    return files, result.stdout


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).press("Enter")
    return Path(download.value.path()).read_bytes()


def test_a_maker_prints_by_keyboard_and_the_command_shown_gives_the_same_bytes(
    studio, visit, tmp_path, monkeypatch
):
    page = visit("print", width=360)
    page.get_by_role("heading", name="<i>Snap</i>").wait_for()
    assert page.get_by_label("Paper", exact=False).first.input_value() == "letter"
    assert not page.get_by_label("A hunt").is_visible()
    page.get_by_label("Add tuck boxes").press("Space")
    page.get_by_label("How does it print the backs?").press("ArrowDown")
    page.get_by_text("The test sheet’s readings").press("Enter")  # noqa: RUF001
    page.get_by_label("X", exact=True).fill("two")
    page.keyboard.press("Tab")
    page.locator("#problems").get_by_text("X: give the number beside the step").wait_for()
    page.locator("[aria-invalid]").fill("1,5")
    page.get_by_label("Y", exact=True).fill("\N{MINUS SIGN}1")
    page.keyboard.press("Enter")
    page.locator("#total").wait_for(timeout=120_000)
    command = page.inner_text("#command")
    assert command == (
        'pnp build "my deck.yaml" --settings none --paper letter --backs apart '
        "--back-offset 2.5,-1 --boxes"
    )
    files, said = run(command, studio.folder, tmp_path, monkeypatch)
    assert unzipped(downloaded(page, "Download all as a ZIP")) == files
    assert downloaded(page, "Download boxes.pdf") == files["my deck/boxes.pdf"]
    assert f"\n{page.inner_text('#total')}. Start with" in said
    assert "of white card stock" in page.inner_text("#shopping")
    assert "Red film" not in page.inner_text("#shopping")
    first = page.get_by_alt_text("Page 1 of 00-start-here.pdf")
    first.scroll_into_view_if_needed()
    assert first.evaluate("image => image.decode().then(() => image.naturalHeight)") == 360
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    assert studio.saved.read_text() == "paper: letter  # the office's\nback-offset: 1,0\n"
    page.get_by_role("button", name="Remember this printer").press("Enter")
    page.get_by_text("This printer is remembered.").wait_for()
    remembered = "paper: letter  # the office's\nback-offset: 2.5,-1\nbacks: apart\n"
    assert studio.saved.read_text() == remembered
    assert page.get_by_label("X", exact=True).input_value() == "0"
    assert not page.is_visible("#outdated")
    page.get_by_label("Add tuck boxes").press("Space")
    page.locator("#outdated").wait_for()
    assert [path.name for path in studio.folder.iterdir()] == ["my deck.yaml"]


@pytest.mark.parametrize(
    ("route", "choices", "options"),
    [
        ("kit", {"as": "puzzles", "large_print": True, "cases": "2"}, "--as puzzles --large-print"),
        ("test-sheet", {"as": "hunt", "layout": "fold", "ink": "mono"}, "--layout fold --ink mono"),
    ],
)
def test_other_things_to_make_are_the_commands_too(
    studio, tmp_path, monkeypatch, route, choices, options
):
    started = studio.post(f"print/{route}", {"choices": choices}, game="junior-detective")
    made, job = studio.finished(started)["result"], started.json["job"]
    assert options in made["command"]
    files, _ = run(made["command"], studio.folder, tmp_path, monkeypatch)
    assert unzipped(studio.get(f"jobs/{job}/{made['zip']}").data) == files
    file = made["files"][0]
    sheet = studio.get(f"print/sheet/{job}/1", file=file["name"])
    assert Image.open(BytesIO(sheet.data)).convert("L").getextrema()[0] < 100
    assert studio.get(f"print/sheet/{job}/{file['pages'] + 1}", file=file["name"]).status == 422


def test_a_build_shows_its_progress_and_can_be_cancelled(visit):
    page = visit("print", "junior-detective")
    page.get_by_label("Puzzles").check()
    page.get_by_label("Kind of pages").select_option("class")
    page.get_by_text("--as puzzles --class-set 30").wait_for()
    page.get_by_label("Language").select_option(label="français")
    page.get_by_text("--language fr").wait_for()
    page.get_by_label("The whole box").check()
    page.click("#make")
    page.get_by_text("Drawing the pieces…").wait_for(timeout=60_000)
    page.get_by_role("button", name="Cancel").click()
    page.get_by_text("Cancelled.").wait_for()
    assert not page.is_visible("#kit")

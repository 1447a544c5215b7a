import base64
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode

import numpy as np
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from pnp.pipeline.loading import LoadedGame
from tests.support.browsing import drag
from tests.support.photos import BLUE, LIME, RED, quartered, saved

pytestmark = pytest.mark.slow
SLOWLY = {"timeout": 120_000}
HEIC = (Path(__file__).parents[1] / "drawing/quarters.heic").read_bytes()
WIDE = saved(quartered(RED, BLUE, RED, BLUE, size=(1800, 600)))
BRIEF = """\
# For Saturday.
format: 1
brief: junior-detective
title: Ours
suspects:
  - name: Nina  # the birthday girl
    look: {hair: long}
    traits: [specs]
  - Theo  # next door
grades: easy
"""


def write(studio, home, text=BRIEF):
    (path := studio.folder / home / "brief.yaml").parent.mkdir()
    path.write_text(text)
    return path


def opened(studio, visit, home, **size):
    page = visit("party", **size)
    page.get_by_role("link", name=f"{home}/brief.yaml").click(**SLOWLY)
    page.locator("#guests img").first.wait_for(**SLOWLY)
    return page


def upload(studio, path, data, **query):
    return studio.request("POST", f"/{studio.token}/{path}?{urlencode(query)}", data)


def pixels(address):
    data = base64.b64decode(address.partition(",")[2])
    return np.asarray(Image.open(BytesIO(data)).convert("RGB")).astype(int)


def share(address, colour):
    return (np.abs(pixels(address) - colour).max(axis=2) < 40).mean()


def is_saved(page):
    expect(page.locator("#saved")).to_contain_text("Saved in", **SLOWLY)


def test_names_and_a_photo_become_an_edition_that_is_not_replaced_unasked(studio, visit):
    page = visit("party")
    page.get_by_role("button", name="Start a party").click(**SLOWLY)
    rows = "Name\tWears specs?\tRSVP\nNina\tyes\tyes\n<i>Theo</i>\tno\t\nAmélie\t\t\n"
    page.get_by_label("Type or paste names").fill(rows, **SLOWLY)
    page.get_by_role("button", name="Add names").click()
    expect(page.locator("#news")).to_contain_text("Did not use the guest list's RSVP", **SLOWLY)
    page.set_input_files("#files", {"name": "amelie.png", "mimeType": "image/png", "buffer": WIDE})
    expect(page.locator("#news")).to_be_empty(**SLOWLY)
    page.get_by_role("button", name="Keep these faces").click()
    expect(page.locator("#notice")).to_contain_text("these faces", **SLOWLY)
    page.get_by_role("button", name="Add a witness").click()
    page.get_by_label("Name of witness 1").fill("Grandpa")
    page.get_by_label("Place of witness 1").fill("Kitchen")
    page.get_by_role("button", name="Add a hiding place").click()
    page.get_by_label("Name of hiding place 1").fill("Wardrobe")
    page.get_by_label("Cases").fill("1")
    page.get_by_label("Language").select_option(label="Deutsch")

    page.get_by_role("button", name="Make the edition").click()
    page.get_by_role("button", name="Cancel").click(**SLOWLY)
    expect(page.locator("#progress")).to_be_empty(**SLOWLY)
    assert not (studio.folder / "party/edition").exists()
    page.get_by_role("button", name="Make the edition").click()
    expect(page.locator("#made")).to_contain_text("1 of 1 cases solvable", **SLOWLY)
    expect(page.locator("#lineup li").nth(1)).to_have_text("<i>Theo</i>", **SLOWLY)

    path = studio.folder / "party/edition/game.yaml"
    game, before = LoadedGame(str(path)).game, path.read_bytes()
    nina, theo, amelie = (game.suspects[number] for number in (1, 2, 3))
    assert "glasses" in nina.traits and "glasses" not in theo.traits
    kept = yaml.safe_load((studio.folder / "party/brief.yaml").read_text())["suspects"][0]
    assert (nina.look.hair, nina.look.skin) == (kept["hair"], kept["skin"])
    assert game.language == "de" and "Schlingel" in game.traits["glasses"].has
    assert (path.parent / amelie.photo).read_bytes() == WIDE
    assert game.witnesses["grandpa"].location == "Kitchen" and "wardrobe" in game.hiding_places

    page.get_by_role("button", name="Make the edition").click()
    page.get_by_role("button", name="Keep the old one").click()
    stale = {"out": "party/edition", "replace": "another digest"}
    assert list(studio.post("party/design", stale, brief="party/brief.yaml").json) == ["exists"]
    assert path.read_bytes() == before
    link = page.get_by_role("link", name="Go on to Print").get_attribute("href")
    assert link == "print?game=party%2Fedition%2Fgame.yaml"


def test_a_crop_follows_the_pointer_and_the_keys_and_comments_stay(studio, visit):
    path = write(studio, "crop")
    page = opened(studio, visit, "crop", width=360)
    page.get_by_role("button", name="traits of Theo").press("Enter")
    page.set_input_files("#photo", {"name": "IMG 1.jpg", "mimeType": "image/jpeg", "buffer": WIDE})
    page.wait_for_function("() => document.querySelector('#crop img').clientHeight", **SLOWLY)

    def shown_after(move):
        before = page.locator("#likeness img").get_attribute("src")
        move()
        is_saved(page)
        page.get_by_role("button", name="Done").click()
        page.get_by_role("button", name="traits of Theo").click()
        expect(page.locator("#likeness img")).not_to_have_attribute("src", before, **SLOWLY)
        page.locator("#crop").wait_for(**SLOWLY)
        return page.locator("#likeness img").get_attribute("src")

    expect(page.locator("#frame")).not_to_have_attribute("style", "width: 100%")
    box = page.locator("#crop img").bounding_box()
    start, end = ((box["x"] + box["width"] * x, box["y"] + box["height"] / 2) for x in (0.3, 0.2))
    left = shown_after(lambda: drag(page, start, end))
    assert share(left, RED) > 0.4 and share(left, BLUE) == 0
    shown_after(lambda: [page.locator("#crop").press("Shift+ArrowRight") for _ in range(6)])
    text = path.read_text()
    assert yaml.safe_load(text)["suspects"][1] == {
        "name": "Theo",
        "photo": "photos/IMG-1.png",
        "focus": "80% 50%",
    }
    assert text.startswith(BRIEF.partition("  - Theo")[0])
    assert text.endswith("  # next door\ngrades: easy\n")
    guest = {"guest": yaml.safe_load(text)["suspects"][1], "number": 2}
    right = studio.post("party/portrait", guest, brief="crop/brief.yaml").json["picture"]
    expect(page.locator("#likeness img")).to_have_attribute("src", right, **SLOWLY)
    assert share(right, BLUE) > 0.4 and share(right, RED) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_brief_with_a_spreadsheet_reopens_and_its_faults_are_located(studio, visit):
    text = "format: 1\nbrief: junior-detective\ntitle: Ours\nsuspects: guests.csv\n"
    path, rows = write(studio, "sheet", text), "Child,Hair Color\nNina,ginger\nTheo,\n"
    (sheet := path.with_name("guests.csv")).write_text(rows)
    page = opened(studio, visit, "sheet")
    page.get_by_label("Name of guest 2").fill("Nina")
    expect(page.locator("#problems")).to_contain_text("sheet/brief.yaml, line 6", **SLOWLY)
    assert path.read_text().endswith("  - {name: Nina, hair-colour: ginger}\n  - Nina\n")
    assert sheet.read_text() == rows
    page.get_by_role("button", name="Make the edition").click()
    expect(page.locator("#made .bad")).to_contain_text("line 6", **SLOWLY)
    page.get_by_label("Type or paste names").fill(", ".join(f"Guest {n}" for n in range(35)))
    page.get_by_role("button", name="Add names").click()
    expect(page.locator("#news")).to_contain_text("would make 37 guests", **SLOWLY)
    expect(page.get_by_label("Type or paste names")).not_to_be_empty()


def test_photos_are_checked_bounded_and_never_overwritten(studio):
    home = write(studio, "album").parent

    def add(name, data):
        return upload(studio, "party/photo", data, brief="album/brief.yaml", name=name)

    other = saved(quartered(LIME, LIME, LIME, LIME))
    names = [add(*each).json["photo"] for each in [("a.png", WIDE), ("A.png", other)] * 2]
    assert names == ["photos/a.png", "photos/A_2.png"] * 2
    assert add("../../phone.jpg", HEIC).json["photo"] == "photos/phone.heic"
    preview = studio.get("party/photo", brief="album/brief.yaml", name="photos/phone.heic")
    assert pixels(preview.json["picture"]).std() > 50
    for data, why in [
        (b"<svg/>", "damaged"),
        (WIDE[:-400], "damaged"),
        (b"0" * 17_000_000, "16 MB"),
    ]:
        (problem,) = add("bad.png", data).json["problems"]
        assert problem["file"] == "bad.png" and why in problem["message"]
    assert len(list((home / "photos").iterdir())) == 3
    assert (home / "photos/a.png").read_bytes() == WIDE
    (studio.folder / "private.png").write_bytes(WIDE)
    assert studio.get("party/photo", brief="album/brief.yaml", name="../private.png").status == 422


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Nina, Theo; Zoë", ["Nina", "Theo", "Zoë"]),
        ("Nina\r\n\r\nTheo B.\r\n", ["Nina", "Theo B."]),
        ('First name,Hat\n"Lee, Jr.",x\nno,\n', ["Lee, Jr.", "no"]),
        ("Nina\tyes\nTheo\tno\n", "no column is headed Name"),
        ("Name\tGlases\nNina\tyes\n", "did you mean 'glasses'"),
    ],
)
def test_a_pasted_list_is_read_like_a_spreadsheet(studio, pasted, names):
    (studio.folder / "paste.yaml").write_text(BRIEF)
    told = upload(studio, "party/list", pasted.encode(), brief="paste.yaml").json
    if isinstance(names, str):
        assert names in told["problems"][0]["message"]
    else:
        assert [guest["name"] for guest in told["guests"]] == names

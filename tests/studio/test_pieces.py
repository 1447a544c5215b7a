import base64
import json
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from tests.support.commands import built, refused

pytestmark = pytest.mark.slow
DECK = """\
format: 1
system: cards
title: Snap
decks:
  animals:
    cards:
      - {title: Cat, text: It purrs., count: 2}
      - {title: <img src=x>, text: It barks.}
"""


def pixels(source):
    return np.asarray(
        Image.open(BytesIO(base64.b64decode(source.partition(",")[2]))).convert("RGB")
    )


def lit(source):
    return (np.abs(pixels(source).astype(int) - (255, 237, 102)).max(axis=2) < 3).sum()


def test_a_designer_sees_each_save_its_overflow_and_its_errors(studio, visit):
    (file := studio.folder / "snap.yaml").write_text(DECK)
    page = visit("pieces", "snap.yaml", width=360)
    page.set_default_timeout(60_000)
    page.get_by_text("Up to date").wait_for()
    assert page.locator(".tile b").all_inner_texts() == ["Cat \xd7 2", "<img src=x>"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    def fronts():
        return page.locator(".tile .front").evaluate_all("all => all.map((each) => each.src)")

    before = fronts()
    file.write_text(DECK.replace("It purrs.", "It purrs and purrs. " * 60))
    page.get_by_text("Text overflows").wait_for()
    overfull = fronts()
    assert lit(before[0]) == 0 and lit(overfull[0]) > 500 and overfull[1] == before[1]
    page.locator("#problems").get_by_text("snap.yaml, line 7:").wait_for()
    assert "1 to mend" in page.inner_text("#components")
    assert "does not fit" in refused("build", file, "--out", studio.folder / "output")

    file.write_text(DECK.replace("title: Snap", "title: Snap: Again"))
    page.locator("#problems").get_by_text("snap.yaml, line 3:").wait_for()
    assert fronts() == overfull
    file.write_text(DECK.replace("count: 2", "count: 2, picture: lion"))
    page.get_by_text("Last good picture", exact=True).wait_for()
    assert fronts() == overfull

    (studio.folder / "art").mkdir()
    Image.new("RGB", (900, 900), (0, 200, 0)).save(studio.folder / "art" / "lion.png")
    page.get_by_text("Up to date").wait_for()
    assert page.inner_text("#problems") == ""
    assert (pixels(fronts()[0]) == (0, 200, 0)).all(axis=2).mean() > 0.1

    page.get_by_role("button", name="Cat: look closer").press("Enter")
    page.locator("#closer img").first.wait_for()
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.ariaLabel") == "Animals Cat: look closer"


def look(studio, game, component="", wanted=()):
    body = {"choices": {}, "component": component, "wanted": [[key, ""] for key in wanted]}
    return studio.post("pieces/look", body, game=game).json


def test_every_piece_of_a_kit_is_listed(studio, tmp_path):
    (file := studio.folder / "all.yaml").write_text(
        DECK + "dice:\n  luck: {faces: [a, b, c, d, e, f]}\n"
    )
    kit = json.loads((built(file, tmp_path).folder / "kit.json").read_text())
    printed = {(face["component"], face["id"]) for face in kit["faces"]}
    names = [each["name"] for each in look(studio, "all.yaml")["components"]]
    counts = {
        name: sum(piece[2] for piece in look(studio, "all.yaml", name)["pieces"]) for name in names
    }
    assert counts == {name: sum(name == each for each, _ in printed) for name, _ in printed}
    assert len(look(studio, "all.yaml", "guide", ["1"])["pictures"]["1"]["faces"]) == 2


def test_an_unsolvable_case_is_named_and_the_others_are_still_drawn(studio):
    (studio.folder / "pack.yaml").write_text(
        "format: 1\npack-for: junior-detective\ncases:\n"
        "  - {number: 90, title: Good, cards: [28, 68, 30, 60, 37, 69, 77, 62]}\n"
        "  - {number: 91, title: Bad, cards: [28, 49, 30, 60, 37, 69, 53, 62]}\n"
    )
    assert look(studio, "pack.yaml", "case-file", ["90"])["pictures"]["90"]["faces"]
    (problem,) = studio.post("pieces/sweep", {"choices": {}}, game="pack.yaml").json["problems"]
    assert (problem["file"], problem["line"]) == ("pack.yaml", 5) and "case 91" in problem[
        "message"
    ]


def test_a_runaway_template_is_named_and_the_studio_goes_on(studio):
    (pieces := studio.folder / "loop" / "pieces").mkdir(parents=True)
    (studio.folder / "loop" / "game.yaml").write_text(DECK)
    loop = "{% for a in range(9999) %}{% for b in range(9999) %}x{% endfor %}{% endfor %}"
    (pieces / "card-face.svg").write_text(f"<svg viewBox='0 0 63 88'>{loop}</svg>")
    key = look(studio, "loop/game.yaml")["pieces"][0][0]
    picture = look(studio, "loop/game.yaml", "animals", [key])["pictures"][key]
    assert picture["is_outdated"] and "limit" in picture["problems"][0]["message"]
    (pieces / "card-face.svg").unlink()
    assert look(studio, "loop/game.yaml", "animals", [key])["pictures"][key]["faces"]

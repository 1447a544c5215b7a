import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from pnp.pipeline.loading import LoadedGame

pytestmark = pytest.mark.slow
SLOWLY = {"timeout": 120_000}
PACK = """\
# Our own.
format: 1
pack-for: junior-detective
title: Ours
cases:
  - number: 41  # the first
    title: Footprints
    cards: [28, 43, 26, 67, 70, 29, 15, 25]
    evidence: [{exactly: 1, of: [has hat, has scarf]}]
    ending: It was only a midnight snack.
  # Still being thought about.
  - number: 42
    title: Half Done
    cards: [28, 43]
"""


def write(studio, name, text=PACK):
    (path := studio.folder / name).write_text(text)
    return path


def saved(page):
    expect(page.locator("#saved")).to_contain_text("Saved in", **SLOWLY)


def opened(visit, game, **size):
    page = visit("cases", game, **size)
    page.locator("#case-name").wait_for(**SLOWLY)
    return page


def checked(path):
    return LoadedGame(str(path)).check(spoilers=True).details["cases"]


def test_a_case_is_written_dealt_and_tried(studio, visit):
    page, path = opened(visit, "junior-detective"), studio.folder / "more-mysteries.yaml"
    expect(page.get_by_label("Story")).to_be_disabled()
    page.get_by_role("button", name="New pack").click()
    page.get_by_role("button", name="Start the pack").click()
    expect(page.locator("#case-name")).to_have_text("Case 41", **SLOWLY)

    title = "</script><b>Snow</b>: #1"
    page.locator("#title").fill(title)
    page.get_by_label("Story").fill("It melted.\x0b\x01Overnight.")
    page.get_by_role("button", name="Add evidence").click()
    page.get_by_label("Kind of clue").select_option("any")
    page.get_by_label("Fact").last.select_option("has scarf")
    expect(page.locator(".printed")).to_have_text(
        "The culprit wore a hat or wore a scarf, or both.", **SLOWLY
    )
    page.locator("#wishes").get_by_label("Grade").select_option("medium")
    page.locator("#wishes").get_by_label("Culprit").select_option(label="Bruno")
    page.get_by_role("button", name="Deal a fair hand").click()
    expect(page.locator("#verdict")).to_have_text("SolvableFairMedium", **SLOWLY)
    (case,) = checked(path)
    assert (case["title"], case["suspects"], case["difficulty"]) == (title, [2], "medium")
    assert "    evidence: [{any: [has hat, has scarf]}]\n" in path.read_text()
    assert yaml.safe_load(path.read_text())["cases"][0]["story"] == "It melted.\nOvernight."
    assert page.locator("#rows .name").inner_text() == title
    page.locator("#file img").wait_for(**SLOWLY)

    page.get_by_role("button", name="Try it").click()
    page.wait_for_url("**/table/*", **SLOWLY)
    assert page.locator("h1").inner_text() == title
    assert "1 of 1 cases solved from the paper" in page.inner_text("#about")
    page.get_by_role("button", name="Show the answer").click()
    assert "Bruno (2)" in page.inner_text("#answer")
    policy = page.request.get(page.url).headers["content-security-policy"]
    assert "script-src 'sha256-" in policy and "unsafe" not in policy
    assert studio.request("GET", page.url.split(studio.token)[1]).status == 403


def test_suspects_drop_out_as_cards_are_picked_by_keyboard_in_a_narrow_window(studio, visit):
    path = write(studio, "picked.yaml")
    page = opened(visit, path.name, width=360)
    page.get_by_role("button", name="Half Done").press("Enter")
    expect(page.locator("#verdict")).to_have_text("Unfinished", **SLOWLY)
    page.get_by_label("Show spoilers").press("Space")
    expect(page.locator("#cards")).to_contain_text("13: The culprit wore a hat.", **SLOWLY)
    page.get_by_role("combobox", name="Jackie Russell").press("Home")
    page.get_by_role("combobox", name="Chip Scoops").press_sequentially("13")
    suspects = LoadedGame("junior-detective").game.suspects.values()
    bare_headed = [each.name for each in suspects if "hat" not in each.traits]
    expect(page.locator("#suspects .out .name")).to_have_text(bare_headed, **SLOWLY)
    assert path.read_text() == PACK.replace("[28, 43]\n", "[13]\n")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_change_elsewhere_is_shown_and_neither_side_is_lost(studio, visit):
    path = write(studio, "shared.yaml")
    page = opened(visit, path.name)
    path.write_text(PACK.replace("Footprints", "Hoofprints"))
    expect(page.locator("#title")).to_have_value("Hoofprints", **SLOWLY)

    moved = PACK.replace("cases:\n", "cases:\n  - {number: 50, title: Pushed In}\n")

    def change_first(route):
        path.write_text(moved)
        route.continue_()

    page.route("**/cases/save?*", change_first, times=1)
    page.get_by_label("Story").fill("Mine.")
    expect(page.locator("#unsaved")).to_contain_text("changed elsewhere", **SLOWLY)
    assert path.read_text() == moved
    page.get_by_role("button", name="Save my change on top").click()
    saved(page)
    assert path.read_text() == moved.replace("snack.\n", "snack.\n    story: Mine.\n")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Story")).to_have_value("", **SLOWLY)
    assert path.read_text() == moved


def test_no_spoiler_is_sent_until_it_is_asked_for(studio):
    vague = "  - {number: 43, title: Vague, cards: [28, 43, 26, 67, 70, 29, 15, 25]}\n"
    game = write(studio, "secret.yaml", PACK + vague).name

    def sent(spoilers):
        listing = studio.get("cases/list", game=game, spoilers=spoilers).json
        decks = listing["choices"]["people"]
        cases = [studio.get("cases/case", game=game, index=n, spoilers=spoilers) for n in range(3)]
        for case in cases:
            case.json.pop("sentences")  # the evidence is on the case file
        return json.dumps([listing["rows"], decks, [case.json for case in cases]])

    names = "|".join(each.name for each in LoadedGame("junior-detective").game.suspects.values())
    hidden, shown = sent("false"), sent("true")
    for spoiler in (names, "midnight snack", "wore a", "is lying", '"culprits"', "Mascot"):
        assert re.search(spoiler, shown) and not re.search(spoiler, hidden), spoiler
    refusal = studio.finished(studio.post("cases/try", game=game, index=2))
    assert refusal["problems"][0]["message"].startswith("only a solvable case")


def test_verdicts_and_reasons_are_those_of_the_check(studio):
    hands = [[13, 34, 30, 78, 65, 14, 92, 59], [28, 68, 30, 60, 37, 69, 77, 62]]
    hands += [[*hands[1][:6], wise, 62] for wise in LoadedGame("junior-detective").game.wise.cards]
    cases = [{"number": n, "title": "T", "cards": cards} for n, cards in enumerate(hands[:8], 41)]
    cases[1]["answer"] = {"culprit": "Otis", "hiding": "clown"}
    cases.append({"number": 60, "title": "T", "cards": hands[1], "evidence": ["is 3"]})
    cases.append({"number": 61, "title": "T", "cards": [28, 43, 26, 67, 70, 29, 15, 25]})
    keys = {"format": 1, "pack-for": "junior-detective", "cases": cases}
    path = write(studio, "mixed.yaml", yaml.safe_dump(keys))
    records = checked(path)
    assert len({(each["verdict"], each["fair"]) for each in records}) == 5
    for index, record in enumerate(records):
        told = studio.get("cases/case", game=path.name, index=index, spoilers="true").json
        assert all(told["row"][key] == record[key] for key in ("verdict", "fair", "difficulty"))
        assert told["culprits"] == record["suspects"]
        messages = " ".join(each["message"] for each in told["faults"] + told["warnings"])
        assert all(reason in messages for reason in record["reasons"])


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("cards: [28, 999]", "no card 999"),
        ("evidence: [has wings]", "no trait 'wings'"),
        ("evidence: 7", "expected a list"),
        ("twist: sideways\n    saw-accomplice: [chip]", "no twist"),
        ("saw-accomplice: [chip]", "has no accomplice"),
        ("storey: Once", "did you mean 'story'"),
    ],
)
def test_a_faulty_case_still_opens_and_names_its_line(studio, fault, message):
    game = write(studio, "faulty.yaml", PACK.replace("cards: [28, 43]\n", f"{fault}\n")).name
    rows = studio.get("cases/list", game=game).json["rows"]
    assert [(row["title"], row["verdict"]) for row in rows] == [
        ("Footprints", "solvable"),
        ("Half Done", "unfinished"),
    ]
    faults = studio.get("cases/case", game=game, index=1).json["faults"]
    assert any(each["line"] == 14 and message in each["message"] for each in faults), faults


def test_a_story_that_is_too_long_is_named_and_the_file_still_shows(studio):
    game = write(studio, "long.yaml", f"{PACK}    story: {'Word after word. ' * 120}\n").name
    told = studio.get("cases/file", game=game, index=1).json
    assert told["picture"].startswith("data:image/webp")
    assert [(each["line"], "shorten" in each["message"]) for each in told["problems"]] == [
        (15, True)
    ]


def test_what_cannot_be_done_is_refused_and_changes_nothing(studio):
    path = write(studio, "kept.yaml")
    body = {"digest": studio.get("cases/list", game=path.name).json["digest"], "number": 41}

    def status(changes, game=path.name, index=0):
        return studio.post("cases/save", body | {"changes": changes}, game=game, index=index).status

    assert status({"title": "Mine"}, game="junior-detective") == 422
    assert status({"title": "Mine"}, index=9) == 422
    assert status({"pack-for": "x"}) == status({"cards": "13"}) == 400
    for name in (path.name, "../outside.yaml"):
        assert studio.post("cases/pack", {"name": name, "count": 0}).status == 422
    wishes = {"difficulty": "easy", "twist": "accomplice"}
    job = studio.finished(studio.post("cases/deal", wishes, game=path.name, index=1))
    assert "that twist makes a case hard or expert" in job["problems"][0]["message"]
    assert path.read_text() == PACK


def test_inquiries_are_listed_and_generated_into_a_pack(studio, visit):
    page = visit("cases", "mr-ree")
    expect(page.locator("#tally")).to_have_text("24 of 24 solvable", **SLOWLY)
    page.get_by_role("button", name="New pack").click()
    page.get_by_label("File").fill("packs/manor")
    page.get_by_label("Cases to generate").fill("2")
    page.get_by_label("Their grade").select_option("beginner")
    page.get_by_role("button", name="Start the pack").click()
    expect(page.locator("#rows .marks")).to_have_text(["SolvableBeginner"] * 2, **SLOWLY)
    assert [each["number"] for each in checked(studio.folder / "packs/manor.yaml")] == [25, 26]

"""A hunt as it is printed, and as `pnp proof` reads it."""

import numpy as np
import pytest

from tests.support.commands import built, pnp, proved, refused
from tests.support.games import extending, write
from tests.support.tampering import overprint

pytestmark = pytest.mark.slow

GUESTS = ["Maximiliana", "Christopher", "Mia", "Leo", "Zoë", "Oluwaseun", "Ava"]
ROOMS = ["Kitchen", "Sofa", "Garden", "Hall", "Bathroom", "Garage", "Nursery", "Attic"]


@pytest.fixture(scope="module")
def hunt(tmp_path_factory):
    """With an accomplice and evidence. A remembered gap would double the sheets."""
    options = ["--as", "hunt", "--cases", "117", "--ink", "mono", "--paper", "letter", "--gap", "3"]
    return built("junior-detective-2", tmp_path_factory.mktemp("hunt"), *options)


def test_a_dozen_children_take_twelve_sheets_on_one_side(hunt):
    kinds = ("guide", "station", "notepad", "ending", "invitation", "badge", "certificate")
    assert [len(hunt.faces(kind)) for kind in kinds] == [1, 8, 4, 1, 12, 12, 12]
    assert hunt.manifest["sheets"] == 12
    assert not any(file["duplex"] for file in hunt.manifest["files"].values())
    assert "12 sheets" in hunt.all_text("00-start-here.pdf")


def test_the_twist_is_told_and_the_answer_cannot_be_copied(hunt):
    assert "The culprit had freckles." in " ".join(hunt.text(hunt.faces("notepad")["1"]).split())
    assert hunt.all_text("posters.pdf").count("means accomplice") == 3
    assert "helped by" not in hunt.all_text("notepads.pdf")


def test_the_proof_solves_it(hunt, tmp_path):
    proof = proved(hunt.copy(tmp_path))
    assert proof.status == 0 and "8 of 8 posters read through 4 decoders" in proof.said
    assert "Poster 8" in proof.page.read_text("utf-8")


def swap(kit, folder, face, source, target):
    x, y, width, height = face["zones"][source]
    pixels = kit.page_pixels(face["file"], face["page"], 10, (x, y, width, height))
    overprint(folder, face, face["zones"][target], np.asarray(pixels, dtype=np.uint8))


def blank(folder, face, box):
    overprint(folder, face, box, np.full((8, 8, 3), 255, dtype=np.uint8))


def test_the_proof_finds_a_broken_string_a_lost_rule_and_a_wrong_portrait(hunt, tmp_path):
    folder, pads = hunt.copy(tmp_path), hunt.faces("notepad")
    x, y, width, _ = pads["1"]["zones"]["decoder"]
    blank(folder, pads["1"], (x + 15, y + 85, width - 25, 13))
    blank(folder, pads["2"], pads["2"]["zones"]["twist"])
    swap(hunt, folder, pads["3"], "suspect-1", "suspect-2")
    blank(folder, plan := hunt.faces("guide")["1"], plan["zones"]["sums"])
    proof = proved(folder)
    assert proof.status == 1
    for fault in (
        "notepad 1: a string is broken",
        "notepad 2: it does not state this case's rule",
        "notepad 3: the portrait of Bruno",
        "its codes do not check",
    ):
        assert fault in proof.said


def test_the_proof_believes_the_bubbles_and_not_the_game(hunt, tmp_path):
    folder, spy = hunt.copy(tmp_path), hunt.faces("station")["8"]
    for bubble in range(1, 8):
        words = [hunt.text(spy, spy["zones"][f"bubble-{n}"]) for n in range(1, 8)]
        other = next(n for n, said in enumerate(words, 1) if said != words[bubble - 1])
        swap(hunt, folder, spy, f"bubble-{other}", f"bubble-{bubble}")
    proof = proved(folder)
    assert proof.status == 1 and "another answer than the game's" in proof.said


def test_a_long_clue_gets_a_large_bubble(tmp_path):
    says = "I looked the culprit straight in the eye, " * 3 + "and nothing was in the way."
    card = {"means": "lacks glasses", "says": says}
    game = extending(tmp_path, "junior-detective", {"witnesses": {"chip": {"cards": {28: card}}}})
    kit = built(game, tmp_path / "out", "--as", "hunt", "--children", 2)
    zones = [face["zones"] for face in kit.faces("station").values()]
    assert [sum(name.startswith("bubble") for name in each) for each in zones[:2]] == [3, 7]
    assert sorted(says.split()) in [
        sorted(kit.text(kit.faces("station")["1"], zones[0][f"bubble-{n}"]).split())
        for n in (1, 2, 3)
    ]
    assert proved(kit.folder, "--game", game).status == 0


def test_guests_and_rooms_are_named_and_ten_posters_fit_twelve_sheets(tmp_path):
    witnesses = [{"name": f"Uncle {room[::-1].title()}", "location": room} for room in ROOMS]
    brief = {"format": 1, "brief": "junior-detective", "title": "Party", "cases": 1}
    write(tmp_path / "brief.yaml", brief | {"suspects": GUESTS, "witnesses": witnesses})
    game = tmp_path / "party"
    assert pnp("design", tmp_path / "brief.yaml", "--out", game, "--seed", 1).exit_code == 0
    kit = built(game, tmp_path / "out", "--as", "hunt", "--children", 12)
    assert (len(kit.faces("station")), kit.manifest["sheets"]) == (10, 12)
    assert all(room in kit.all_text("posters.pdf") for room in ROOMS)
    for file in ("invitations.pdf", "badges.pdf", "certificates.pdf"):
        assert all(name in kit.all_text(file) for name in GUESTS)
    assert kit.all_text("badges.pdf").count("and suspect") == len(GUESTS)  # no townspeople
    assert "guilty guest" in kit.all_text("00-start-here.pdf")


def test_a_notepad_says_where_to_look_and_the_host_checks_by_name(tmp_path):
    witnesses = [{"name": f"Aunt {room[:3]}", "location": room} for room in ROOMS[:5]]
    brief = {"format": 1, "brief": "junior-detective", "title": "Party", "cases": 1}
    write(tmp_path / "brief.yaml", brief | {"suspects": GUESTS[2:], "witnesses": witnesses})
    game = tmp_path / "party"
    assert pnp("design", tmp_path / "brief.yaml", "--out", game, "--seed", 1).exit_code == 0
    kit = built(game, tmp_path / "out", "--as", "hunt", "--only", "guide,notepad:1")
    assert all(room in kit.text(kit.faces("notepad")["1"]) for room in ROOMS[:5])
    plan = kit.faces("guide")["1"]
    assert all(name in kit.text(plan, plan["zones"]["sums"]) for name in GUESTS[2:])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--cases 3-5", "a hunt has one case; write --cases 3"),
        ("--cases 99", "there is no case 99"),
    ],
)
def test_what_a_hunt_cannot_do_is_refused(tmp_path, options, message):
    said = refused("build", "junior-detective", "--as", "hunt", "--out", tmp_path, *options.split())
    assert message in said and not list(tmp_path.iterdir())

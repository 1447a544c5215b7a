"""`--as quick`, built and read back."""

import re
from collections import Counter

import numpy as np
import pytest

from tests.support.commands import built, proved, refused
from tests.support.games import ROOT, bundled, extending, small_pack
from tests.support.tampering import overprint, reorder

pytestmark = pytest.mark.slow

FILE, GAME = "quick-kit.pdf", "junior-detective"
CARDS = ("witness-card", "wise-card", "spy-card", "solve-card")


def quick(game, out, *options):
    return built(game, out, "--as", "quick", *options)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return quick(GAME, tmp_path_factory.mktemp("quick"), "--paper", "letter")


@pytest.fixture(scope="module")
def one_case(tmp_path_factory):
    """Every twist's pieces but the closed library's, for a printer with awkward habits."""
    habits = "--ink", "mono", "--paper", "letter", "--margin", "30", "--gap", "4"
    return quick("junior-detective-2", tmp_path_factory.mktemp("one"), "--cases", "117", *habits)


def test_it_is_twelve_plain_sheets_with_each_piece_on_the_page_that_the_rules_name(kit):
    assert kit.manifest["sheets"] == len(kit.pages()) == 12
    assert [(each["stock"], each["duplex"]) for each in kit.manifest["files"].values()] == [
        ("paper", False)
    ]
    assert Counter((face["page"], face["component"]) for face in kit.manifest["faces"]) == {
        **{(page, "rulebook"): 1 for page in (1, 2)},
        **{(page, "board"): 1 for page in (3, 4)},
        **{(5, card): 1 for card in CARDS},
        (5, "witness-card"): 6,
        (5, "hiding-token"): 4,
        (6, "clue-book"): 1,
        (7, "case-file"): 5,
        (8, "suspect-board"): 1,
        **{(page, "notepad"): 1 for page in range(9, 13)},
    }
    assert list(kit.faces("case-file")) == ["1", "2", "15", "16", "29"]


def test_the_first_page_counts_the_cuts_and_folds_that_are_there(kit):
    boxes = [face["box"] for face in kit.manifest["faces"] if face["page"] == 5]
    # Each cut makes one more bit of paper. The waste is four margins and the tokens' spare end.
    bits, strips = len(boxes) + 4 + 1, len({round(box[1]) for box in boxes})
    slits = [face["zones"]["slit"] for face in kit.faces("board").values()]
    said = f"{bits - 1 + len(slits)} straight cuts · {strips} folds · about 10 minutes"
    assert said in kit.page_text(FILE, 1) and "Trim off all" in kit.page_text(FILE, 1)
    assert said.split(" · ")[0] in (ROOT / "docs" / "quick.md").read_text("utf-8")


def test_the_slits_meet_in_the_middle_from_opposite_ends(kit):
    left, right = kit.faces("board").values()
    (_, top, _, down), (_, start, _, length) = left["zones"]["slit"], right["zones"]["slit"]
    assert (top, top + down) == pytest.approx((left["box"][1], start))
    assert start + length == pytest.approx(right["box"][1] + right["box"][3])


def test_a_token_s_cut_is_not_marked_above_a_card(kit):
    card, token = kit.faces("witness-card")["chip"], kit.faces("hiding-token")["clown"]

    def is_marked(x):
        return kit.page_pixels(FILE, 5, 10, (x - 1, card["box"][1] - 1.9, 2, 1)).min() < 200

    assert is_marked(card["box"][0]) and not is_marked(token["box"][0])


def test_no_clue_can_be_searched_for_and_no_number_serves_twice(kit):
    text = " ".join(kit.page_text(FILE, page) for page in (5, 6))
    assert not re.search("wore|lying|truth|anyone|Amara", text)
    cards = [face for card in CARDS for face in kit.faces(card).values()]
    numbers = [kit.text(card, zone) for card in cards for zone in card["zones"].values()]
    assert len(set(numbers)) == len(numbers) == 50 and all(map(str.isdecimal, numbers))


def test_a_twist_proves_on_pages_that_were_shrunk_to_the_margin(one_case):
    assert one_case.manifest["sheets"] == 12
    assert min(face["box"][1] for face in one_case.manifest["faces"]) >= 30
    assert "An accomplice." in one_case.page_text(FILE, 1)
    result = proved(one_case.folder)
    assert (result.status, "1 of 1 cases solved" in result.said) == (0, True)
    assert '"label": "Clue Book"' in result.page.read_text("utf-8")


def copied(kit, folder, source, target):
    """Each is a component, an id and a zone."""
    (old, zone), (new, other) = (
        (kit.faces(component)[id], name) for component, id, name in (source, target)
    )
    overprint(folder, new, new["zones"][other], kit.pixels(old, old["zones"][zone], per_mm=20))


def test_the_proof_notices_each_tampered_page(one_case, tmp_path):
    folder = one_case.copy(tmp_path)
    solve, sheet = ("solve-card", "1"), ("suspect-board", "1")
    copied(one_case, folder, (*solve, "accomplice-117"), (*solve, "culprit-117"))
    copied(one_case, folder, (*sheet, "suspect-1"), (*sheet, "suspect-2"))
    tokens = [("hiding-token", id, "picture") for id in ("clown", "mascot")]
    copied(one_case, folder, *tokens)
    reorder(folder / FILE, {4: 9})
    result = proved(folder)
    assert result.status == 1
    for fault in ("another answer", "number 2 is not", "School Mascot", "halves do not meet"):
        assert fault in result.said


def test_the_proof_notices_a_lost_line_of_the_clue_book(one_case, tmp_path):
    folder, book = one_case.copy(tmp_path), one_case.faces("clue-book")["1"]
    card = one_case.faces("spy-card")["spy"]
    line = book["zones"]["saying-" + one_case.text(card, card["zones"]["clue-117"])]
    overprint(folder, book, line, np.full((9, 9, 3), 255, np.uint8))
    result = proved(folder)
    assert result.status == 1 and "of the Clue Book cannot be made out" in result.said


def test_a_pack_stands_alone_but_is_not_proved_against_its_box(tmp_path):
    pack = quick(small_pack(tmp_path), tmp_path)
    assert (pack.manifest["sheets"], list(pack.faces("case-file"))) == (12, ["41"])
    assert "name the file it was built from" in proved(pack.folder, "--game", GAME).said


def test_verse_and_a_translation_are_set(tmp_path):
    verse = quick(GAME, tmp_path, "--cases", "4", "--only", "case-file")
    assert "Farmer Fern had a sheep" in verse.page_text(FILE, 1)
    ukrainian = quick(ROOT / "docs" / "examples" / "ukrainian", tmp_path, "--only", "board")
    assert "Місце для картки" in ukrainian.all_text(FILE)


def test_a_board_template_without_compact_lots_gives_way_to_the_bundled_one(tmp_path):
    game = extending(tmp_path, GAME, {"cases": bundled(GAME)["cases"][:1]})
    (tmp_path / "pieces").mkdir()
    (tmp_path / "pieces" / "board-places.jinja").write_text("{# no macros #}")
    assert "Playground" in quick(game, tmp_path, "--only", "board").all_text(FILE)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--cases", "1-6"), "holds 5 cases, and these are 6"),
        (("--decoder", "red", "--ink", "mono"), "--decoder is for the whole box"),
        (("--boxes",), "--boxes is for the whole box"),
    ],
)
def test_what_it_cannot_do_is_refused(options, said, tmp_path):
    assert said in refused("build", GAME, "--as", "quick", "--out", tmp_path, *options)
    assert not list(tmp_path.iterdir())

"""`--as puzzles`, read back from the PDF."""

import numpy as np
import pytest

from tests.support.commands import built, pnp, proved, refused
from tests.support.games import extending
from tests.support.tampering import overprint, reorder
from tests.systems.junior_detective.pages.casts import (
    LONG_NAMES,
    cast,
    edition,
    overlapping,
    smallest_print,
)
from tests.systems.junior_detective.puzzles import solving
from tests.systems.junior_detective.puzzles.solving import GAME, SUSPECTS, squeezed

pytestmark = pytest.mark.slow

PUZZLES = ("--as", "puzzles")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    out = tmp_path_factory.mktemp("book")
    return built("junior-detective", out, *PUZZLES, "--cases", "1-3", "--paper", "letter")


def test_each_case_has_one_page_that_leads_to_its_own_answer(book):
    assert list(book.faces("puzzle")) == ["1", "2", "3"] and not book.faces("puzzle-continued")
    for case in GAME["cases"][:3]:
        id = str(case["number"])
        assert squeezed(case["story"]) in squeezed(book.text(book.faces("puzzle")[id]))
        name = solving.culprit(book, id)
        hint, answer, ending = solving.entries(book, id)
        assert f"Only{name}isleft" in answer
        assert squeezed(case["ending"])[-25:] in ending
        assert not any(suspect in hint for suspect in SUSPECTS)


def test_the_back_does_not_say_which_case_an_answer_is_for(book):
    for face in book.faces("answers").values():
        text = book.text(face)
        assert not any(case["title"] in text for case in GAME["cases"])
    keys = [solving.zone_text(book, "look-up", solving.pages(book, id)) for id in "123"]
    answers = [key[-4:-1] for key in keys]
    assert sorted(answers) == ["201", "202", "203"] != answers


def test_it_is_printed_on_one_side_in_letters_for_play(book):
    (file,) = book.manifest["files"].values()
    assert (file["duplex"], file["stock"]) == (False, "paper")
    for face in book.manifest["faces"]:
        assert smallest_print(book, face) >= 9
        assert overlapping(face["zones"].values()) == []
    assert (book.folder / "puzzles.pdf").stat().st_size < 400_000


def white(folder, face, box):
    overprint(folder, face, box, np.full((9, 9, 3), 255, np.uint8))


def test_the_proof_passes_and_then_finds_each_tampering(book, tmp_path):
    folder = book.copy(tmp_path)
    assert "3 of 3 puzzles solved" in proved(folder).said
    first, second, third = book.faces("puzzle").values()
    wrong = book.pixels(first, first["zones"]["suspect-4"], 12)
    overprint(folder, first, first["zones"]["suspect-3"], wrong)
    x, y, width, height = second["zones"]["witness-2"]
    white(folder, second, (x + 20, y + height / 2, width / 4, height / 3))
    x, y, width, height = third["zones"]["maze"]
    overprint(folder, third, (x + width / 2, y, 1, height), np.zeros((9, 9, 3), np.uint8))
    result = proved(folder)
    assert result.status == 1
    assert "puzzle 1: the portrait of David is not as it should be" in result.said
    assert "puzzle 2: what Jackie Russell says cannot be made out" in result.said
    assert "puzzle 3: its maze has no way through" in result.said


def test_the_proof_finds_a_spoiled_answer_and_a_second_way_through_a_maze(book, tmp_path):
    folder, first = book.copy(tmp_path), book.faces("puzzle")["1"]
    x, y, width, height = first["zones"]["maze"]
    white(folder, first, (x + 1, y + 1, width - 2, height - 2))
    answers = book.faces("answers")["2"]
    for zone in answers["zones"].values():
        white(folder, answers, (zone[0] + 20, zone[1] + 3, 20, 4))
    said = proved(folder).said
    assert "puzzle 1: its maze has more than one way through" in said
    assert "the entry for puzzle 2 does not agree" in said and "0 of 3 puzzles" in said


def test_a_booklet_has_each_case_on_facing_pages(tmp_path):
    options = ("--booklet", "--cases", "101,107", "--paper", "letter", "--ink", "low")
    kit = built("junior-detective-2", tmp_path, *PUZZLES, *options)
    faces = kit.manifest["faces"]
    assert len(faces) == 2 * kit.manifest["sheets"]
    middle = kit.size("puzzles.pdf", 1)[1] / 2
    for number, face in enumerate(faces, 1):
        _, top, _, height = face["box"]
        assert (face["page"], face["rotation"]) == ((number + 1) // 2, 90)
        assert (top + height < middle) if number % 2 else (top > middle)
        assert top >= 12.7 and top + height <= 2 * middle - 12.7
        assert smallest_print(kit, face) >= 9
        if face["component"] == "puzzle":
            assert number % 2 == 0 and faces[number]["id"] == face["id"] + ".2"
    assert "2 of 2 puzzles solved" in proved(kit.folder).said


def test_large_print_has_no_letter_under_16_points_even_in_the_margins(tmp_path):
    options = ("--large-print", "--cases", "107,115", "--paper", "letter")
    kit = built("junior-detective-2", tmp_path, *PUZZLES, *options)
    for file, page in kit.pages():
        whole = {"file": file, "page": page, "box": (0, 0, *kit.size(file, page))}
        assert smallest_print(kit, whole) >= 16
    assert len(kit.faces("puzzle-continued")) == 2
    steps, example = (kit.page_text("puzzles.pdf", page) for page in (2, 3))
    assert "Stuck, or done?" in steps and "A tiny case" in example


def test_only_gives_both_pages_of_a_puzzle(tmp_path):
    options = ("--large-print", "--cases", "1-2", "--only", "puzzle:2")
    kit = built("junior-detective", tmp_path, *PUZZLES, *options)
    assert [face["id"] for face in kit.manifest["faces"]] == ["2", "2"]


def test_forty_suspects_share_a_page_and_long_names_keep_their_size(tmp_path):
    changes = cast(40, 6, [*LONG_NAMES[3:], "Bartholomew", "Олександра", "<b>Al & Jo"])
    game = edition(tmp_path, changes)
    pack = tmp_path / "pack.yaml"
    assert pnp("generate", game, "--count", 1, "--seed", 1, "--out", pack).exit_code == 0
    kit = built(pack, tmp_path / "out", *PUZZLES, "--paper", "letter")
    (face,) = kit.faces("puzzle").values()
    assert sum(zone.startswith("suspect-") for zone in face["zones"]) == 40
    assert smallest_print(kit, face) >= 9 and overlapping(face["zones"].values()) == []
    assert solving.zone_text(kit, "name-40", [face]) == "<b>Al&Jo"
    assert proved(kit.folder, "--game", pack).status == 0


def test_a_game_with_no_cases_is_refused(tmp_path):
    game = extending(tmp_path, "junior-detective", {"cases": []})
    assert "it has no 'cases'" in refused("build", game, *PUZZLES, "--out", tmp_path / "out")


@pytest.fixture(scope="module")
def class_set(tmp_path_factory):
    out = tmp_path_factory.mktemp("class")
    return built(
        "junior-detective", out, *PUZZLES, "--class-set", 14, "--cases", 2, "--ink", "mono"
    )


def test_neighbours_in_a_class_get_different_culprits_and_the_key_has_each(class_set):
    kit, (key,) = class_set, class_set.faces("answers").values()
    sheets = kit.faces("puzzle")
    culprits = [solving.culprit(kit, id) for id in sheets]
    assert len(culprits) == 14 and len(kit.pdfs["key.pdf"]) == 1
    for apart in range(1, 11):
        assert all(a != b for a, b in zip(culprits, culprits[apart:], strict=False))
    for (id, face), name in zip(sheets.items(), culprits, strict=True):
        assert solving.zone_text(kit, f"sheet-{id}", [key]).startswith(id + name)
        assert solving.zone_text(kit, "pupil", [face]) == f"NameSheet{id}"
        text = kit.text(face)
        assert GAME["cases"][1]["title"] in text and "Easy" in text


def test_the_teacher_is_told_what_to_do_and_the_class_that_answers_differ(class_set):
    key = squeezed(class_set.all_text("key.pdf"))
    assert "Runningthelesson" in key and "Readouttheending" in key and "SheetCulprit" in key
    shown = squeezed(class_set.all_text("for-the-class.pdf"))
    assert "justforpractice" in shown and "youcanbothberight" in shown


def test_a_class_set_is_the_same_each_time_and_its_proof_finds_sheets_out_of_order(tmp_path):
    options = (*PUZZLES, "--class-set", 3, "--cases", 115)
    one, other = (built("junior-detective-2", tmp_path / name, *options) for name in "ab")
    assert one.manifest["files"] == other.manifest["files"]
    assert all("accomplice" in face["zones"] for face in one.faces("puzzle").values())
    reorder(one.folder / "puzzles.pdf", {1: 2, 2: 1})
    assert "1 of 3 sheets solved" in proved(one.folder).said


def test_a_class_set_takes_one_case(tmp_path):
    options = (*PUZZLES, "--class-set", 5, "--cases", "1-2", "--out", tmp_path)
    assert "a class set has one story" in refused("build", "junior-detective", *options)

"""The inquiries as a book, a booklet and a class set, and the proof of each."""

import re
from itertools import pairwise
from math import hypot
from types import SimpleNamespace

import numpy as np
import pytest
from pypdfium2 import raw

from pnp.pipeline.loading import LoadedGame
from pnp.systems.mr_ree.puzzles.book import keys_of
from pnp.systems.mr_ree.puzzles.class_set import set_afresh
from tests.support.commands import built, proved, refused
from tests.support.games import ROOT, extending
from tests.support.tampering import edit_manifest, overprint, reorder
from tests.systems.mr_ree.inquiries.oracle import CASE, pack, readings

pytestmark = pytest.mark.slow
PUZZLES = "--as", "puzzles"
# The same words in two places, so that either can be printed over the other
SECOND = CASE | {
    "number": 26,
    "title": "<b>Bold</b> & {{ brave }}",
    "facts": ["poison in lily-pond", "murderer has knife", *CASE["facts"][2:]],
    "ending": "Sorry, {victim}.",
}


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return pack(tmp_path_factory.mktemp("trial"), CASE, SECOND)


@pytest.fixture(scope="module")
def book(trial):
    return built(trial, trial.parent, *PUZZLES)


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    return built("mr-ree", tmp_path_factory.mktemp("class"), *PUZZLES, "--class-set", 3)


def smallest_letter(kit, inside=None):
    """In points, as the PDFs have it. `inside` keeps to the pages' faces, without their margins."""
    sizes = []
    for file, number in kit.pages():
        text, matrix = kit.pdfs[file][number - 1].get_textpage(), raw.FS_MATRIX()
        boxes = [
            f["box"] for f in kit.manifest["faces"] if (f["file"], f["page"]) == (file, number)
        ]
        for index, (letter, (x, y, _, _)) in enumerate(kit.letters(file, number)):
            is_within = any(0 < x - b[0] < b[2] and 0 < y - b[1] < b[3] for b in boxes)
            if letter.strip() and (is_within or not inside):
                raw.FPDFText_GetMatrix(text, index, matrix)
                sizes.append(raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b))
    return round(min(sizes), 2)


def holder(kit, zone):
    return next(face for face in kit.manifest["faces"] if zone in face["zones"])


def print_over(kit, folder, face, zone, other, its_zone):
    pixels = kit.page_pixels(other["file"], other["page"], 20, other["zones"][its_zone])
    overprint(folder, face, face["zones"][zone], pixels)


def test_a_book_has_an_inquiry_to_a_page_on_one_side(book):
    parts = [face["component"] for face in book.manifest["faces"]]
    assert parts == ["cover", "how-to", "puzzle", "puzzle", "answers", "answers"]
    assert not book.manifest["files"]["puzzles.pdf"]["duplex"]
    text = book.text(book.faces("puzzle")["26"])
    assert SECOND["title"] in text and "The murderer had the Knife." in text
    assert "I had the Bottle of Poison." in text and "Sorry" not in text
    assert smallest_letter(book, inside=True) == 9


def test_a_page_leads_to_its_own_answer_which_is_upside_down(book):
    names = {"cora": "Aunt Cora", "higgins": "Butler Higgins", "beatrice": "Maid Beatrice"}
    for case in (CASE, SECOND):
        ((murderer, _),) = readings(case)
        key = re.search(r"answer (\d+)", book.text(book.faces("puzzle")[str(case["number"])]))[1]
        face = holder(book, zone := f"verdict-{key}")
        assert book.text(face, face["zones"][zone]).startswith(f"It was {names[murderer]},")
    letters = book.letters("puzzles.pdf", 6)
    at = "".join(letter for letter, _ in letters).index("Sorry")
    assert letters[at][1][0] > letters[at + 4][1][0]


@pytest.mark.parametrize("numbers", [[1, 10], range(1, 25), range(25, 1025), [101, 203, 301]])
def test_no_number_means_two_things(numbers):
    keys = keys_of([SimpleNamespace(number=number) for number in numbers]).values()
    used = [*numbers, *(number for each in keys for number in (*each.hints, each.answer))]
    assert len(set(used)) == len(used) == 5 * len(numbers)


def test_a_paragraph_lies_between_a_verdict_and_the_next_answer(book):
    for key in (201, 202):
        zones = holder(book, f"verdict-{key}")["zones"]
        verdict, everyone = zones[f"verdict-{key}"], zones[f"everyone-{key}"]
        assert everyone[0] == verdict[0] and everyone[1] < verdict[1]  # upside down


def test_a_book_is_solved_from_its_pixels(book, trial, tmp_path):
    result = proved(book.copy(tmp_path), "--game", trial)
    assert result.status == 0 and "2 of 2 inquiries solved" in result.said
    assert "Inquiry 25: A Trial" in result.page.read_text("utf-8")


@pytest.mark.parametrize(
    ("zone", "fault"),
    [
        ("fact-2", "fact 2 cannot be made out"),
        ("statement-2", "Butler Higgins's statement cannot be made out"),
        ("speaker-1", "the name of suspect 1"),
        ("column-place-3", "'Garage' cannot be made out"),
        ("keys", "the numbers of its hints and answer"),
    ],
)
def test_a_blot_fails_the_proof(book, trial, tmp_path, zone, fault):
    folder, face = book.copy(tmp_path), book.faces("puzzle")["25"]
    x, y, width, height = face["zones"][zone]
    overprint(folder, face, (x + width / 4, y, width / 2, height), np.full((9, 9, 3), 255, "uint8"))
    result = proved(folder, "--game", trial)
    assert result.status == 1 and f"page 3: puzzle 25: {fault}" in result.said


def test_one_changed_word_fails_the_proof(book, trial, tmp_path):
    folder, faces = book.copy(tmp_path), book.faces("puzzle")
    print_over(book, folder, faces["25"], "fact-2", faces["26"], "fact-2")
    result = proved(folder, "--game", trial)
    assert result.status == 1 and "puzzle 25: fact 2" in result.said and "1 of 2" in result.said


def test_the_proof_solves_what_is_printed_and_not_what_the_file_says(book, trial, tmp_path):
    folder = book.copy(tmp_path)
    edit_manifest(folder, lambda kit: [kit["faces"][2]["zones"].pop(f"fact-{n}") for n in (3, 4)])
    assert "puzzle 25: as printed, it is ambiguous" in proved(folder, "--game", trial).said


def test_another_answer_fails_the_proof(book, trial, tmp_path):
    folder, face = book.copy(tmp_path), holder(book, "verdict-201")
    print_over(book, folder, face, "verdict-201", holder(book, "verdict-202"), "verdict-202")
    result = proved(folder, "--game", trial)
    assert result.status == 1 and "answer 201, on page 6, is not what its clues give" in result.said


def test_a_booklet_has_each_grid_facing_its_clues(tmp_path):
    options = "--booklet", "--cases", "3,23", "--paper", "letter", "--ink", "low"
    kit = built("mr-ree", tmp_path, *PUZZLES, *options)
    order = [(face["component"], face["id"]) for face in kit.manifest["faces"]]
    for number in ("3", "23"):
        at = order.index(("puzzle", number))
        assert at % 2 and order[at + 1] == ("puzzle-continued", f"{number}.2")
    assert smallest_letter(kit, inside=True) == 9 and proved(kit.folder).status == 0


def test_large_print_has_no_letter_under_16_points_even_in_stand_in_pictures(tmp_path):
    train = ROOT / "tests/systems/mr_ree/train.yaml"
    case = {
        "number": 1,
        "title": "The Night Mail Is Late Again, and Nobody Will Say Why",
        "victim": "yun",
        "suspects": ["bell", "zed"],
        "places": ["mail", "view"],
        "weapons": ["scarf", "icicle"],
        "facts": ["bell in mail", "zed has scarf"],
        "statements": {"bell": "zed in mail"},
    }
    game = pack(tmp_path, case, box=train)
    kit = built(game, tmp_path, *PUZZLES, "--large-print", "--ink", "mono", warned=True)
    assert smallest_letter(kit) == 16 and proved(kit.folder, "--game", game).status == 0


def test_a_name_too_long_for_large_print_is_refused(tmp_path):
    name = "Featherstonehaugh" * 3
    game = extending(tmp_path, "mr-ree", {"characters": {"beatrice": {"name": name}}})
    said = refused("build", game, "--out", tmp_path, *PUZZLES, "--large-print", "--cases", 1)
    assert "too long for the grid in large print" in said


def test_a_game_without_inquiries_is_told_how_to_get_some(tmp_path):
    game = extending(tmp_path, "mr-ree", {"cases": None})
    assert "`pnp generate " in refused("build", game, "--out", tmp_path, *PUZZLES)


def test_a_class_set_has_one_story_and_a_key(sheets, tmp_path):
    assert len(sheets.pdfs["puzzles.pdf"]) == 3 and len(sheets.pdfs["key.pdf"]) == 1
    for number, face in sheets.faces("puzzle").items():
        text = sheets.text(face)
        assert "The Dinner Gong" in text and "Name" in text and f"Sheet {number}" in text
    assert "3 of 3 sheets solved" in proved(sheets.copy(tmp_path)).said
    again = built("mr-ree", tmp_path / "again", *PUZZLES, "--class-set", 3)
    assert again.manifest["files"] == sheets.manifest["files"]
    assert "one story" in refused("build", "mr-ree", *PUZZLES, "--class-set", 3, "--cases", "1-2")


def test_a_wrong_key_or_a_sheet_out_of_order_fails_the_proof(sheets, tmp_path):
    folder, key = sheets.copy(tmp_path), sheets.faces("answers")["1"]
    print_over(sheets, folder, key, "sheet-1", key, "sheet-3")
    reorder(folder / "puzzles.pdf", {2: 3, 3: 2})
    result = proved(folder)
    assert result.status == 1 and "puzzle 1: the key does not have" in result.said
    assert "0 of 3 sheets" in result.said


@pytest.mark.parametrize(("number", "grade"), [(1, "beginner"), (10, "medium")])
def test_neighbours_differ_by_brute_force(number, grade):
    game, answers = LoadedGame("mr-ree").game, []
    for finding in set_afresh(game, game.cases[number - 1], 14):
        case = finding.case
        written = {key: getattr(case, key) for key in ("suspects", "places", "weapons")}
        written["facts"] = [fact.written() for fact in case.facts]
        written["statements"] = {who: said.written() for who, said in case.spoken.items()}
        (answer,) = readings(written)
        assert finding.difficulty == grade
        assert answer[1] not in [arrangement for _, arrangement in answers[-12:]]
        answers.append(answer)
    assert all(one[0] != other[0] for one, other in pairwise(answers))


def test_an_experts_sheet_is_one_page_even_on_short_paper(tmp_path):
    options = "--class-set", 3, "--cases", 21, "--paper", "letter", "--margin", 12.7
    kit = built("mr-ree", tmp_path, *PUZZLES, *options)
    assert len(kit.pdfs["puzzles.pdf"]) == 3 and smallest_letter(kit, inside=True) == 9


def test_the_largest_class_has_a_one_page_key_in_large_print(tmp_path):
    options = "--class-set", 60, "--large-print", "--paper", "letter", "--only", "key"
    kit = built("mr-ree", tmp_path, *PUZZLES, *options)
    assert kit.pages() == [("key.pdf", 1)] and smallest_letter(kit) == 16
    assert "sheet-60" in kit.faces("answers")["1"]["zones"]

"""Briefs and guest lists as people write them, and the command that reads them."""

import pytest
import yaml
from openpyxl import Workbook

from pnp.definition.source_reader import read_file
from pnp.definition.validation import validate
from pnp.systems.junior_detective.design.brief import Brief
from pnp.systems.junior_detective.design.guest_list import with_guests
from tests.support.commands import built, pnp, proved, refused
from tests.support.games import write
from tests.support.photos import quartered, saved
from tests.systems.junior_detective.design.briefs import NAMES, WITNESSES, brief, designed, drafted

HEAD = "format: 1\nbrief: junior-detective\ntitle: Party\n"
THREE = [("Mia", {"glasses": True}), ("Zoë", {"glasses": False}), ("No", {})]


def guests_of(folder, text):
    source, notes = with_guests(read_file(write(folder / "brief.yaml", HEAD + text)))
    return [(guest.name, guest.traits) for guest in validate(source, Brief).suspects], notes


@pytest.mark.parametrize(
    "data",
    [
        "Name,Glasses\nMia,yes\nZoë,no\nNo,\n".encode(),
        "\ufeffGuest;Wears specs?\r\n Mia ;Y\r\n;\r\nZoë;FALSE\r\nNo;?\r\n".encode(),
        "Class 4B,\n\nglasses,First name\nx,Mia\n0,Zoë\n,No".encode("cp1252"),
        "Name\tGlasses\nMia\tJa\nZoë\tNein\nNo\t\n".encode("utf-16"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "list.csv").write_bytes(data)
    assert guests_of(tmp_path, "suspects: list.csv") == (THREE, [])


def test_a_workbook_and_a_typed_list_do_too(tmp_path):
    book = Workbook()
    for row in (("Name", "Glasses"), ("Mia", True), ("Zoë", False), ("No", None)):
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert guests_of(tmp_path, "suspects: list.xlsx") == (THREE, [])
    typed = "suspects: [{name: Mia, traits: [glasses]}, {name: Zoë, glasses: no}, No]"
    assert guests_of(tmp_path, typed) == (THREE, [])


def test_a_list_with_no_heading_loses_no_guest(tmp_path):
    write(tmp_path / "list.txt", "Mia\nLeo\n")
    guests, (note,) = guests_of(tmp_path, "suspects: list.txt")
    assert guests == [("Mia", {}), ("Leo", {})] and "Took 'Mia' for a guest" in note


def test_another_column_is_a_trait_only_if_the_brief_lists_it(tmp_path):
    write(tmp_path / "list.csv", "Name,RSVP,Odd socks\nMia,yes,yes\n")
    guests, (note,) = guests_of(tmp_path, "suspects: list.csv\ntraits: [Odd socks]")
    assert guests == [("Mia", {"odd-socks": True})] and "RSVP" in note


@pytest.mark.parametrize(
    ("text", "sheet", "said"),
    [
        ("", "", "brief.yaml:1:1: 'suspects' is missing"),
        ("suspects: []", "", "brief.yaml:4:1: nobody is listed"),
        ("suspects: Mia, Leo", "", "brief.yaml:4:11: 'suspects' is a list such as"),
        ("suspects: [Mia, mia]", "", "brief.yaml:4:17: the name mia is used twice"),
        ("suspects: [{glasses: yes}]", "", "brief.yaml:4:13: this guest has no name"),
        ("suspects: [{name: A, glases: yes}]", "", "did you mean 'glasses'?"),
        ("suspects: [{name: A, hair: xyz}]", "", "brief.yaml:4:28: there is no hair 'xyz'"),
        ("suspects: [{name: A, photo: a.jpg}]", "", "brief.yaml:4:29: there is no photo 'a.jpg'"),
        ("suspects: [{name: A, photo: ../a.jpg}]", "", "lies outside"),
        (f"suspects: {list(range(37))}", "", "over the limit of 36 names"),
        ("suspects: ../list.csv", "", "lies outside"),
        ("suspects: other.csv", "", "brief.yaml:4:11: there is no file 'other.csv'"),
        (
            "suspects: list.csv",
            "Name,Hat\nMia,maybe",
            "list.csv:2:2: 'maybe' is neither yes nor no",
        ),
        ("suspects: list.csv", "Name,Hat\n,yes", "list.csv:2:1: 'name' is missing"),
        ("suspects: list.csv", "Mia,yes\nLeo,no", "list.csv:1:1: no column is headed Name"),
        ("suspects: list.csv", "Name\n", "nobody is listed"),
        ("suspects: [A]\nwitneses: [B]", "", "did you mean 'witnesses'?"),
        (f"suspects: [A]\nwitnesses: {list(range(9))}", "", "9 entries are over the limit of 8"),
        ("suspects: [A, null]", "", "or write 'null' in quotes"),
        ("suspects: [A]\nwitnesses: [B, mrs. wise]", "", "5:16: mrs. wise is in the game already"),
        ("suspects: [A]\nwitnesses: [Mum]\nspy: Mum", "", "5:13: Mum is in the game already"),
        ("suspects: [A]\nwise: The Spy", "", "5:7: The Spy is in the game already"),
        ("suspects: [A]\ncases: 0", "", "brief.yaml:5:8: write how many cases"),
        ("suspects: [A]\ncases: [{story: Oh.}]", "", "needs a 'title'"),
        ("suspects: [A]\ncases: [{answer: {culprit: B}}]", "", "there is no guest 'B'"),
        ("suspects: [A]\nsheets: 3", "", "use one of: 2, 4, 6"),
        ("suspects: [A]\ntraits: [Hat, Party hat]", "", "brief.yaml:5:15: this is the same trait"),
    ],
)
def test_a_fault_is_located_and_nothing_is_written(text, sheet, said, tmp_path):
    write(tmp_path / "list.csv", sheet)
    path = write(tmp_path / "brief.yaml", HEAD + text)
    assert said in refused("design", path, "--out", tmp_path / "game")
    assert not (tmp_path / "game").exists()


def test_a_brief_and_a_game_are_not_taken_for_each_other(tmp_path):
    path = write(tmp_path / "brief.yaml", brief(suspects=["Mia"]))
    assert "pnp design" in refused("build", path, "--out", tmp_path)
    game = write(tmp_path / "game.yaml", "format: 1\nextends: junior-detective")
    assert "this is no brief" in refused("design", game, "--out", tmp_path / "new")
    assert "exists already" in refused("design", path, "--out", tmp_path)
    assert "brief's place" in refused("design", game, "--out", tmp_path, "--force")
    assert game.read_text("utf-8").endswith("junior-detective")


@pytest.mark.slow
def test_what_a_build_would_refuse_is_refused_at_the_brief_s_line(tmp_path):
    path = write(tmp_path / "brief.yaml", HEAD + "cases: 1\nsuspects:\n  - Mia\n  - 小明\n")
    assert "brief.yaml:7:5: " in refused("design", path, "--out", tmp_path / "game")
    assert not (tmp_path / "game").exists()


@pytest.mark.slow
def test_a_party_builds_and_proves_from_its_own_folder(tmp_path):
    photo = saved(
        quartered((200, 0, 0), (0, 200, 0), (0, 0, 200), (250, 250, 250), size=(900, 1200)), "JPEG"
    )
    (tmp_path / "my photos").mkdir()
    (tmp_path / "my photos" / "mia.jpg").write_bytes(photo)
    guests = [{"name": "Mia", "photo": "my photos/mia.jpg", "focus": "top"}, *NAMES[1:6]]
    asked = brief(suspects=guests, witnesses=WITNESSES[:4], traits=["Crown"], cases=2, wise="Mum")
    said, folder = designed(tmp_path, asked | {"hiding-places": ["Wardrobe", "Tent"]})
    assert "2 of 2 cases solvable, 2 fair" in said
    game = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))
    assert game["traits"]["crown"]["has"] == "The culprit had a crown."
    assert not {"glasses", "freckles", "hat"} & set(game["traits"])  # a photo might deny them

    moved = folder.rename(tmp_path.parent / f"{tmp_path.name}-moved")
    kit = built(moved, tmp_path / "out")
    assert proved(kit.folder, "--game", moved).status == 0
    board = kit.all_text("suspect-boards.pdf")
    assert [name for name in NAMES[:6] if name not in board] == []
    assert "Mrs. Wise" not in kit.all_text("rulebook.pdf")
    assert pnp("check", moved).stderr == ""


@pytest.mark.slow
def test_names_that_look_like_numbers_or_ids_survive_the_written_file(tmp_path):
    names = ["007", "7", "null", "HQ", "s1"]
    drafted(tmp_path, brief(suspects=names, witnesses=names, cases=1, **{"hiding-places": names}))
    assert pnp("check", tmp_path).exit_code == 0


def test_an_age_in_years_chooses_a_child_an_adult_or_an_old_person(tmp_path):
    write(tmp_path / "list.csv", "Name,Age\nMia,7\nLeo,6.5\nMum,41\nGran,80\n")
    source, _ = with_guests(read_file(write(tmp_path / "b.yaml", HEAD + "suspects: list.csv")))
    ages = [guest.look.age for guest in validate(source, Brief).suspects]
    assert ages == ["child", "child", "adult", "old"]


@pytest.mark.slow
def test_emoji_are_different_traits_and_a_guest_who_is_a_witness_is_noted(tmp_path):
    asked = brief(suspects=["Gran"], witnesses=["Gran"], traits=["🎉", "🎈"], cases=1)
    game, notes = drafted(tmp_path, asked)
    assert {"party-popper", "balloon"} <= set(game["traits"])
    assert "Kept Gran among the suspects" in notes

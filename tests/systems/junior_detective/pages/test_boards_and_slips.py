"""Suspect boards and notepad slips, for casts of every size."""

from contextlib import closing

import pytest

from pnp.systems.junior_detective.pieces.fitting.rows import in_rows
from tests.support.commands import built
from tests.support.photos import BLUE, quartered
from tests.systems.junior_detective.pages import casts
from tests.systems.junior_detective.pages.casts import LONG_NAMES, NAMES

pytestmark = pytest.mark.slow

CASTS = {
    "8": (8, 6, NAMES, "color", 1),
    "14 in mono": (14, 7, NAMES, "mono", 1),
    "20 long names": (20, 8, LONG_NAMES, "low", 1),
    "30": (30, 12, NAMES, "color", 1),
    "40": (40, 12, NAMES, "color", 2),
}


@pytest.fixture(scope="module", params=CASTS)
def printed(request, tmp_path_factory):
    suspects, traits, names, ink, sheets = CASTS[request.param]
    folder, data = tmp_path_factory.mktemp("cast"), casts.cast(suspects, traits, names)
    only = "--only", "suspect-board,notepad"
    return built(casts.edition(folder, data), folder, "--ink", ink, *only), data, sheets


def one_board(kit, sheets):
    return [kit.faces("suspect-board")[str(number + 1)] for number in range(sheets)]


def test_each_of_four_boards_shows_everyone_once_and_large(printed):
    kit, data, sheets = printed
    assert len(kit.faces("suspect-board")) == 4 * sheets
    zones = [zone for face in one_board(kit, sheets) for zone in face["zones"].items()]
    assert [name for name, _ in zones] == [f"suspect-{number}" for number in data["suspects"]]
    assert min(box[2] for _, box in zones) >= 27.5


def test_a_name_is_below_its_portrait_and_the_legend_has_every_trait(printed):
    kit, data, sheets = printed
    for face in one_board(kit, sheets):
        for zone, (x, y, width, height) in face["zones"].items():
            number = int(zone.removeprefix("suspect-"))
            below = kit.text(face, (x - 1, y + height, width + 2, 15))
            assert below.startswith(str(number)) and data["suspects"][number]["name"] in below
        assert all(trait["name"] in kit.text(face) for trait in data["traits"].values())
        assert "Go by" not in kit.text(face)


def test_portraits_fill_the_board_evenly_and_nothing_lies_on_them(printed):
    kit, _, sheets = printed
    for face in one_board(kit, sheets):
        portraits, (x, _, width, height) = list(map(tuple, face["zones"].values())), face["box"]
        assert sum(w * h for _, _, w, h in portraits) > 0.33 * width * height
        for top in {box[1] for box in portraits}:
            middles = [box[0] + box[2] / 2 for box in portraits if box[1] == top]
            assert sum(middles) / len(middles) == pytest.approx(x + width / 2, abs=0.1)
        clashes = casts.overlapping([*portraits, *casts.letter_boxes(kit, face)])
        assert [pair for pair in clashes if set(pair) & set(portraits)] == []


def test_a_slip_lists_everyone_and_all_is_nine_points_with_no_clash(printed):
    kit, data, sheets = printed
    slip = kit.faces("notepad")["1"]
    words = kit.text(slip)
    for number, suspect in data["suspects"].items():
        assert all(word in words for word in (str(number), *suspect["name"].split()))
    for face in (slip, *one_board(kit, sheets)):
        assert casts.smallest_print(kit, face) >= 9
        assert casts.overlapping(casts.letter_boxes(kit, face), leeway=0.7) == []


def test_slips_are_larger_only_where_they_must_be(printed):
    kit, data, _ = printed
    size = [95, 126] if len(data["suspects"]) == 8 else [126, 190]
    assert [sorted(face["box"][2:]) for face in kit.faces("notepad").values()] == [size] * 8


def test_with_photos_the_board_says_what_to_go_by(tmp_path):
    with closing(quartered(*[BLUE] * 4, size=(900, 900))) as photo:
        photo.save(tmp_path / "mia.png")
    game = casts.edition(tmp_path, {"suspects": {1: {"photo": "mia.png"}}})
    kit = built(game, tmp_path / "out", "--only", "suspect-board:1")
    assert "Go by the little signs" in kit.all_text("suspect-boards.pdf")


@pytest.mark.parametrize(
    ("count", "lengths"), [(8, [3, 2, 3]), (10, [3, 4, 3]), (14, [5, 4, 5]), (18, [5, 4, 4, 5])]
)
def test_short_rows_lie_evenly(count, lengths):
    assert list(map(len, in_rows(range(count), len(lengths)))) == lengths

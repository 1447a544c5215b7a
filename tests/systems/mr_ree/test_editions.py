"""Editions with a plan, a cast and weapons of their own, and those that only rename."""

import random
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from pnp.definition.source_reader import read_source
from pnp.drawing.scene import Box
from pnp.systems.mr_ree import deck
from pnp.systems.mr_ree.board.hall import lay_out
from pnp.systems.mr_ree.board.house import notice, walks
from pnp.systems.mr_ree.board.rays import stops
from pnp.systems.mr_ree.edition.example import work_out
from pnp.systems.mr_ree.model import load
from tests.support.commands import built, pnp, proved, refused
from tests.support.games import extending, write

TRAIN = Path(__file__).with_name("train.yaml")
LAWN = (0xB9, 0xC6, 0xD6)


def train(folder, **changes):
    return write(folder / "train.yaml", yaml.safe_load(TRAIN.read_text("utf-8")) | changes)


def loaded(file):
    return load(read_source(str(file)))


def share_of(pixels, colour):
    return (np.abs(pixels.astype(int) - colour).max(axis=2) < 6).mean()


def is_inside(box, point):
    return box.nearest(point) == point


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return built(TRAIN, tmp_path_factory.mktemp("train"), "--boxes", warned=True)


def block_of_rooms(seed):
    """Rows and columns of rooms, one of them the hall, searched from any side."""
    chance = random.Random(seed)
    columns, rows = chance.randint(3, 6), chance.randint(1, 3)
    w, h = chance.randint(70, 120), chance.randint(70, 120)
    width, height = columns * w + 260, rows * h + 260
    cells = [[130 + i * w, 130 + j * h, w, h] for i in range(columns) for j in range(rows)]
    chance.shuffle(cells)
    corners = [(3, height - 83), (3, 3), (width - 83, 3), (width - 83, height - 83)]
    boxes = {f"r{i}": cell for i, cell in enumerate(cells[1:])}
    patrol = [{"corner": f"c{i}", "searches": chance.sample(list(boxes), 2)} for i in range(4)]
    boxes |= {f"c{i}": [*at, 80, 80] for i, at in enumerate(corners)}
    return {
        "size": [width, height],
        "gate": [chance.randint(120, width - 120), height - 43],
        "hall": cells[0],
        "places": {name: {"name": name, "box": box} for name, box in boxes.items()},
        "patrol": patrol,
    }


@pytest.mark.parametrize("seed", range(8))
def test_every_beam_runs_from_its_own_walk_to_the_room_searched(tmp_path, seed):
    board = loaded(train(tmp_path, board=block_of_rooms(seed))).board
    lines = list(walks(board))
    for index, (line, walk) in enumerate(zip(board.patrol, lines, strict=True)):
        start, end = (board.boxes[board.patrol[i].corner].centre for i in (index - 1, index))
        for place, route in zip(line.searches, walk.routes, strict=True):
            lantern, last = route.points[0], route.points[-1]
            assert dist(start, lantern) + dist(lantern, end) == pytest.approx(dist(start, end))
            assert is_inside(board.boxes[place].grown(-10 if route.ends_inside else 0.01), last)
            assert dist(lantern, board.gate) > 25 and dist(lantern, walk.label) > 22
            assert not any(is_inside(box.grown(7.5), lantern) for box in board.boxes.values())
    lanterns = [route.points[0] for walk in lines for route in walk.routes]
    assert min(dist(*pair) for pair in combinations(lanterns, 2)) > 17
    assert not any(map(Box(*notice(board, lines), 76, 21).overlaps, board.boxes.values()))


def test_a_beam_goes_round_a_room_that_is_in_its_way():
    board = loaded(TRAIN).board
    routes = [route.points for walk in walks(board) for route in walk.routes]
    assert [index for index, points in enumerate(routes) if len(points) > 2] == [3, 6]
    rooms = [box.grown(-0.1) for box in (Box(*board.hall), *board.boxes.values())]
    lit = [at for points in routes for leg in pairwise(points) for at in stops(*leg, 1)]
    assert not any(is_inside(room, at) for room in rooms for at in lit)


@pytest.mark.parametrize(
    "size", [(180, 104), (120, 180), (200, 90), (60, 70), (400, 40), (40, 300)]
)
def test_the_title_and_the_deck_fit_any_hall(size):
    hall = Box(50, 60, *size)
    title, rug, _ = lay_out(hall)
    assert hall.grown(1).contains(title) and hall.contains(rug) and not title.overlaps(rug)


@pytest.mark.slow
def test_floors_are_whole_and_a_bent_beam_is_printed_up_to_its_wall(kit):
    board = loaded(TRAIN).board
    pixels = kit.pixels(kit.faces("board-poster")["1"], per_mm=2)

    def part(x, y, w, h):
        return pixels[int(2 * y) : int(2 * (y + h)), int(2 * x) : int(2 * (x + w))]

    assert share_of(part(100, 3, 300, 20), LAWN) > 0.7
    for box in (Box(*board.hall), *board.boxes.values()):
        assert share_of(part(*box.grown(-6)), LAWN) < 0.01
    # Line 4 is at the far end of the train from the sleeping car.
    *_, (x, y) = points = list(walks(board))[3].routes[1].points
    assert y == board.boxes["sleeper"].y
    for px, py in [*stops(*points[:2], 20)[1:-1], (x, y - 12)]:
        assert share_of(part(px - 1.5, py - 1.5, 3, 3), LAWN) == 0


@pytest.mark.slow
def test_no_page_speaks_of_the_manor_or_its_cast(kit):
    words = " ".join(map(kit.all_text, kit.pdfs))
    for gone in ("Cora", "Mr. Ree", "Higgins", "house", "garden", "Revolver", "Kitchen", " He "):
        assert gone not in words
    assert "At each corner, Miss Okafor searches" in words
    assert "She draws no cards" in words
    assert "picked it up on the Locomotive" in words


@pytest.mark.slow
def test_the_covers_show_every_suspect_and_no_manor_lawn(kit):
    assert {"B", "AB", "S", "Y", "Z", "O"} <= set(kit.page_text("rulebook.pdf", 1).split())
    assert share_of(kit.page_pixels("rulebook.pdf", 1, 2), (0x40, 0x85, 0x70)) < 0.002


@pytest.mark.slow
def test_a_game_may_give_its_own_cover(tmp_path):
    Image.new("RGB", (1600, 1600), (255, 0, 255)).save(tmp_path / "front.png")
    own = built(train(tmp_path, cover="front.png"), tmp_path, "--boxes", warned=True)
    assert share_of(own.page_pixels("rulebook.pdf", 1, 1), (255, 0, 255)) > 0.45
    assert share_of(own.page_pixels("boxes.pdf", 1, 1), (255, 0, 255)) > 0.015
    typo = train(tmp_path, cover="frnt.png")
    said = refused("build", typo, "--only", "rulebook", "--out", tmp_path)
    assert "train.yaml:" in said and "did you mean 'front'" in said


def test_a_redrawn_house_stays_the_cover(tmp_path):
    assert loaded(train(tmp_path)).has_poster
    write(tmp_path / "art/scenes/house.svg", '<svg viewBox="0 0 17 11"><circle r="5"/></svg>')
    assert not loaded(train(tmp_path)).has_poster


@pytest.mark.slow
def test_emblems_differ_in_black_and_white_with_one_colour_for_all(tmp_path):
    person = {"role": "Guest", "relationships": "None.", "motive": "None."}
    people = {f"p{i}": {"name": "Sam", **person} for i in range(7)}
    weapons = {f"w{i}": {"name": "Thing", "starts": "engine"} for i in range(5)}
    cards = yaml.safe_load(TRAIN.read_text("utf-8"))["deck"] | {"murder": {"w0": 1}}
    characters = people | {"okafor": {"name": "Sam", **person}}
    game = train(tmp_path, characters=characters, weapons=weapons, deck=cards)
    mono = built(game, tmp_path, "--ink", "mono", "--only", "character-card,weapon", warned=True)
    portraits = [
        mono.pixels(face, per_mm=2)[16:62, 40:86] for face in mono.faces("character-card").values()
    ]
    chits = [mono.pixels(face, per_mm=4) for face in mono.faces("weapon").values()]
    assert (len(portraits), len(chits)) == (8, 5)
    for pictures, least in ((portraits, 0.08), (chits, 0.01)):
        for a, b in combinations(pictures, 2):
            rows, columns = map(min, a.shape[:2], b.shape[:2])
            change = np.abs(a[:rows, :columns].astype(int) - b[:rows, :columns])
            assert (change > 60).mean() > least


def test_emblems_follow_names_and_the_key(tmp_path):
    emblems = loaded(TRAIN).emblems
    assert emblems["characters"]["sorel"].picture == "toque"
    assert [emblems["places"][k].picture for k in ("engine", "safe", "yard")] == [
        "locomotive",
        "key",
        "",
    ]
    assert [each.picture for each in emblems["weapons"].values()] == ["shovel", "scarf", ""]
    game = extending(tmp_path, "mr-ree", {"weapons": {"knife": {"emblem": "daggar"}}})
    assert "there is no emblem 'daggar'; did you mean 'dagger'?" in refused("check", game)


@pytest.mark.slow
def test_cards_prove_whether_printed_with_emblems_or_before_them(tmp_path, monkeypatch):
    cards = yaml.safe_load(TRAIN.read_text("utf-8"))["deck"]
    cards |= {"go-to": {"engine": 4, "sleeper": 4, "tank": 2, "safe": 1, "view": 1}}
    game = train(tmp_path, deck=cards | {"take-somebody": {"engine": 3}})
    with monkeypatch.context() as patch:
        face = deck.KitBuilder.face

        def without_emblems(builder, name, /, **values):
            is_old = values.get("subject") in ("engine", "scarf")
            return face(builder, name, **values, **({"no_emblems": True} if is_old else {}))

        patch.setattr(deck.KitBuilder, "face", without_emblems)
        old = built(game, tmp_path, warned=True)
    proof = proved(old.folder, "--game", game)
    assert proof.status == 0 and "33 of 33 playing cards" in proof.said, proof.said


@pytest.mark.parametrize("seed", range(20))
def test_the_worked_example_could_be_played(seed):
    chance = random.Random(seed)
    rooms = [f"r{i}" for i in range(chance.randint(8, 16))]
    lines = [chance.sample(rooms, 3) for _ in range(chance.randint(2, 5))]
    starts = dict(zip("abcd", chance.sample(rooms, 4), strict=True))
    weapon, victim, other, killer = work_out(rooms, starts, lines)
    assert other[0] == starts[weapon]
    for turn, place in enumerate((other[0], other[1], killer[2], killer[3])):
        assert place not in lines[turn % len(lines)]
    assert [a == b for a, b in zip(killer, other, strict=True)] == [False, True, False, False]
    assert [a == b for a, b in zip(killer, victim, strict=True)] == [False, False, True, False]
    assert not any(a == b for a, b in zip(other, victim, strict=True))


def test_renaming_keeps_the_manor_and_the_story_follows(tmp_path):
    names = {"cora": "Aunt Agatha", "rhoda": "Niece Cora", "perrin": "Lord Fox", "ree": "Dr. Hu"}
    changes = {"characters": {who: {"name": name} for who, name in names.items()}}
    changes["characters"]["george"] = {"motive": "Cora, of course."}
    source = read_source(str(extending(tmp_path, "mr-ree", changes)))
    game = load(source)
    assert game.board.is_manor and game.board.scenery and not game.has_poster
    assert game.story.startswith("Aunt Agatha is very rich")
    assert "niece, Cora, who is to marry the handsome Lord Fox. Agatha has" in game.story
    assert game.characters["cora"].relationships.endswith("Lord Fox for Cora, and George gone.")
    assert game.characters["george"].motive == "Cora, of course."
    assert "Dr. Hu searches" in game.words["search-key"]
    assert game.cases[-1].title.startswith("Dr. Hu")
    assert load(source).story == game.story


def test_a_new_plan_inherits_no_gardens(tmp_path):
    board = yaml.safe_load(TRAIN.read_text("utf-8"))["board"]
    board["places"] = dict.fromkeys(loaded("mr-ree").board.places) | board["places"]
    game = loaded(extending(tmp_path, "mr-ree", {"board": board}))
    assert game.board.scenery == [] and "garden" not in game.story


@pytest.mark.slow
def test_inquiries_for_a_train_start_at_one_and_have_no_household(tmp_path):
    pack = tmp_path / "pack.yaml"
    options = ("--count", 16, "--difficulty", "beginner", "--seed", 1, "--out", pack)
    assert pnp("generate", train(tmp_path), *options).exit_code == 0
    assert not any(word in pack.read_text("utf-8") for word in ("house", "village", "postman"))
    assert "warning" not in pnp("check", pack).output

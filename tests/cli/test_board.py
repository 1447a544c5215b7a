"""pnp board, and the keys that change a board's ground."""

import pypdfium2
import pytest
import yaml
from PIL import Image

from pnp.pipeline.loading import LoadedGame
from pnp.settings.printer import Settings
from tests.support.commands import built, checked, pnp, refused
from tests.support.games import HAMLET, ROOT, extending, small_pack, write

MARGIN = 16


def changed(folder, **board):
    return extending(folder, "junior-detective", {"board": board})


def previewed(game, status=0):
    """What it said, and the colour at a point of the board."""
    out = game.with_suffix(".png")
    result = pnp("board", game, "--out", out, "--force")
    assert result.exit_code == status, result.output
    image = Image.open(out).convert("RGB")
    return result.stdout, lambda x, y: image.getpixel(((x + MARGIN) * 4, (y + MARGIN) * 4))


def laid_out(game, out, *options):
    result = pnp("board", game, "--lay-out", "--seed", 3, "--out", out, *options)
    assert result.exit_code == 0, result.output
    return yaml.safe_load(out.read_text("utf-8"))


@pytest.mark.slow
def test_a_fault_is_listed_and_ringed_where_it_is(tmp_path):
    game = changed(tmp_path, spaces={"lost": {"at": [70, 350]}})
    said, colour_at = previewed(game, status=1)
    assert said.startswith(f"1. {game}:5:5: no path from HQ leads to lost")
    assert colour_at(84, 350) == (208, 2, 27)
    (mark,) = LoadedGame(str(game)).board_marks()
    assert [area.centre for area in mark.areas] == [(70, 350)]


@pytest.mark.slow
def test_a_wreck_of_a_board_is_still_drawn(tmp_path):
    lots = {
        "chip": None,
        "wise": {"box": [0, 0, 0, 0]},
        "spy": {"box": [9, 9, 9, 9], "card": "off-top"},
    }
    spaces = {"n2": {"at": [195, 149]}, "se9": {"at": [2000, 2000]}}
    paths = [["hq", "chip", "spy", "spy", "n1", "n1", "n2", "se9"]]
    game = changed(tmp_path, lots=lots, spaces=spaces, paths=paths, hq={"radius": 0})
    result = pnp("board", game, "--out", tmp_path / "wreck.pdf")
    assert result.exit_code == 1, result.output
    text = pypdfium2.PdfDocument(tmp_path / "wreck.pdf")[0].get_textpage().get_text_range()
    assert "the Ice Cream Truck is not on the board" in text


def test_check_and_build_point_to_the_preview(tmp_path):
    game = changed(tmp_path, spaces={"nw1": {"kind": "plain"}})
    for command in (["check"], ["build", "--only", "board", "--out", tmp_path]):
        result = pnp(*command, game)
        assert result.exit_code == 1 and f"pnp board {game} --out board.png" in result.output


@pytest.mark.parametrize(
    ("board", "message", "is_fault"),
    [
        ({"lots": {"peppy": {"card": "off-top"}}}, "top edge, which is 184 mm away", True),
        ({"lots": {"spy": {"card": "off-top", "box": [395, 7, 61, 60]}}}, "62 x 50 mm", True),
        (
            {
                "lots": {
                    who: {"card": "off-top", "box": [6, 7, 70, 60]} for who in ("ferris", "spy")
                }
            },
            "would overlap on the table",
            True,
        ),
        ({"sign": [180, 137]}, "x = 180 crosses the words of 'sign'", False),
        ({"hq": {"at": [270, 215]}}, "y = 250 crosses the words of 'hq'", False),
        ({"lots": {"wise": {"box": [140, 7, 208, 100]}}}, "'ferris' and 'wise' overlap", False),
    ],
)
def test_the_check_knows_of_compact_lots_and_of_words_on_seams(tmp_path, board, message, is_fault):
    marks = LoadedGame(str(changed(tmp_path, **board))).board_marks()
    assert [mark.is_fault for mark in marks if message in mark.problem.message] == [is_fault]


@pytest.mark.slow
def test_a_background_shows_where_the_grass_lake_and_hedge_were(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (3600, 2800), (200, 0, 200)).save(tmp_path / "art" / "sand.png")
    grass, water, hedge = (255, 165), (335, 250), (175, 1)
    _, colour_at = previewed(changed(tmp_path, background="sand", scenery=[]))
    assert [colour_at(*at) == (200, 0, 200) for at in (grass, water, hedge)] == [True, False, False]
    _, colour_at = previewed(
        changed(tmp_path, background="sand", scenery=[], lake=False, hedge=False)
    )
    assert {colour_at(*at) for at in (grass, water, hedge)} == {(200, 0, 200)}


@pytest.mark.slow
def test_what_floats_goes_with_the_lake(tmp_path):
    afloat, ashore = [335, 262], [70, 345]
    ducks = [{"picture": "scenery/duck", "at": at, "colour": "red"} for at in (afloat, ashore)]
    _, colour_at = previewed(changed(tmp_path, lake=False, scenery=ducks))
    spots = [colour_at(x, y + 2) for x, y in (afloat, ashore)]
    assert [red > green for red, green, _ in spots] == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_new_board_prints_on_its_sheets_with_each_name_whole(tmp_path, paper):
    game = tmp_path / "small.yaml"
    laid_out("junior-detective", game, "--sheets", 2)
    kit = built(game, tmp_path / "out", "--only", "board", "--paper", paper)
    tiles = [kit.page_text("board.pdf", page) for _, page in kit.pages()]
    assert len(tiles) == 2
    for person in LoadedGame(str(game)).game.people.values():
        assert sum(person.location in text for text in tiles) == 1


@pytest.mark.slow
def test_a_virtual_table_leaves_room_for_the_cards_beside_the_board(tmp_path):
    lots = {"peppy": {"card": "off-left"}}
    loaded = LoadedGame(str(changed(tmp_path, lots=lots)))
    with loaded.kit(Settings(), lambda _: None) as (kit, builder):
        table = loaded.exports().tabletop(builder.game, builder, kit)
        loose = list(table.spots())[1 + len(table.on_board) :]
        assert min(abs(x) - thing.footprint[0] / 2 for thing, (x, _) in loose) > 270 + 63 + 8


def test_a_board_that_no_longer_fits_is_replaced_and_its_dressing_kept(tmp_path):
    cast = yaml.safe_load(HAMLET)
    swapped = [key for key in cast if key not in ("format", "system", "title", "cases")]
    board = {"hq": {"name": "The Den"}, "lake": False}
    changes = {
        "replace": swapped,
        "cases": cast["cases"],
        **{key: cast[key] for key in swapped},
        "board": board,
    }
    game = extending(tmp_path, "junior-detective", changes)
    assert "--lay-out" in refused("board", game, "--out", tmp_path / "old.png")
    new = laid_out(game, tmp_path / "boards" / "new.yaml")
    assert (new["extends"], new["replace"]) == ("../mine.yaml", ["board"])
    assert new["board"]["hq"]["name"] == "The Den" and new["board"]["lake"] is False
    assert new["board"]["lots"]["spy"]["yard"] == "scenery/yards/seesaw"
    assert LoadedGame(str(tmp_path / "boards" / "new.yaml")).check().details["board"]["ok"]


def test_a_game_with_no_board_gets_one(tmp_path):
    game = write(tmp_path / "hamlet.yaml", HAMLET)
    assert "has no board" in refused("board", game, "--out", tmp_path / "none.png")
    laid_out(game, tmp_path / "new.yaml")
    assert checked(tmp_path / "new.yaml")["board"] == {"ok": True}


@pytest.mark.slow
def test_templates_that_cannot_draw_the_board_are_named(tmp_path):
    text = (ROOT / "templates/junior-detective/pieces/board.svg").read_text("utf-8")
    write(tmp_path / "pieces" / "board.svg", text.replace("has_lake", "wet"))
    result = pnp("board", changed(tmp_path, hedge=False), "--out", tmp_path / "old.pdf")
    assert "own pieces/board.svg is older" in result.stderr


def test_nothing_is_overwritten_unasked_and_never_the_game_itself(tmp_path):
    game, out = changed(tmp_path), write(tmp_path / "kept.yaml", "mine")
    assert "use --force" in refused("board", game, "--lay-out", "--out", out)
    assert "use --force" in refused("board", game, "--out", write(tmp_path / "kept.png", "mine"))
    assert "builds on this one" in refused("board", game, "--lay-out", "--out", game, "--force")
    assert out.read_text() == "mine"
    assert "board" in laid_out(game, out, "--sheets", 2, "--force")


def test_what_cannot_be_done_is_refused_with_a_remedy(tmp_path):
    out = tmp_path / "new.yaml"
    hamlet = yaml.safe_load(HAMLET)
    hamlet["hiding-places"] |= {f"h{n}": {"name": "Hole"} for n in range(5)}
    for arguments, said in [
        (["junior-detective"], "add --lay-out"),
        (["junior-detective", "--sheets", 2], "add --lay-out"),
        (["mr-ree", "--lay-out"], "junior-detective"),
        (["cards", "--lay-out"], "junior-detective"),
        ([small_pack(tmp_path), "--lay-out"], "a pack has no board"),
        ([write(tmp_path / "many.yaml", hamlet), "--lay-out"], "2 to 6 hiding places"),
    ]:
        assert said in refused("board", *arguments, "--out", out)
    assert not out.exists()


def test_a_board_is_laid_out_and_shown_before_the_cases_are_dealt(tmp_path):
    changes = {"board": None, "cases": [{"title": "Not Yet"}]}
    laid_out(extending(tmp_path, "junior-detective", changes), town := tmp_path / "town.yaml")
    assert "sound" in previewed(town)[0]

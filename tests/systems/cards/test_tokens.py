"""Round, hexagonal and rectangular tokens: how they are packed, printed, cut and proved."""

import json
import random
from itertools import combinations

import numpy as np
import pytest

from pnp.components.pieces import Piece, ready
from pnp.components.tokens import token_lines
from pnp.drawing.scene import Box, Drawing
from pnp.output.imposition.sheets import impose
from pnp.settings.paper import PAPERS
from pnp.settings.printer import Settings
from tests.output.exported import SavedObject, cutting_lines, exported, picture
from tests.output.test_tts import triangles
from tests.support.commands import built, proved, refused
from tests.systems.cards.decks import game

DECKS = """coin: {shape: circle, size: 10, back: B, back-color: "#0000ff", cards: [{title: 1, color: "#ff0000", count: 3}, {title: 5}]}
sea: {shape: hexagon, size: [60, 52], back: Sea, cards: [{title: Reef, body: Stop., count: 4}]}
hill: {shape: hexagon, size: [26, 30], back: Up, cards: [{title: Hill, count: 2}]}
chit: {size: [24, 12], cards: [{title: Wood, count: 2}]}"""  # noqa: E501
HEXAGON = 30, 25.98


def tokens(shape, size, count, colours=((1, 1, 1),)):
    faces = [Drawing(*size, background=colour) for colour in colours]
    lines = token_lines(shape, size)
    return [Piece("t", str(n), ready(faces[n % len(faces)], lines=lines)) for n in range(count)]


def outline(place):
    return np.array(place.transform.transformPoints(place.piece.lines.outline))


def separation(one, other):
    """Of two convex polygons, across the edge or the axis that parts them best."""
    sides = np.concatenate([np.eye(2), *(np.roll(each, -1, 0) - each for each in (one, other))])
    normals = sides[:, ::-1] * (1, -1) / np.hypot(*sides.T)[:, None]
    a, b = one @ normals.T, other @ normals.T
    return np.maximum(a.min(0) - b.max(0), b.min(0) - a.max(0)).max()


@pytest.mark.parametrize(
    ("shape", "size", "fit"),
    [("circle", (18, 18), 135), ("hexagon", HEXAGON, 76), ("rectangle", (15, 15), 204)],
)
def test_a_sheet_holds_as_many_as_the_manual_says(shape, size, fit):
    settings = Settings(paper=PAPERS["a4"])
    assert [len(impose(tokens(shape, size, n), settings)) for n in (fit, fit + 1)] == [1, 2]


@pytest.mark.parametrize("seed", range(12))
def test_any_mixture_is_all_placed_inside_the_margins_and_apart(seed):
    dice, pieces = random.Random(seed), []
    for _ in range(3):
        shape, side = dice.choice(["circle", "hexagon", "rectangle"]), dice.uniform(14, 90)
        size = (side, side if shape == "circle" else side * dice.uniform(0.8, 1))
        colours = [(1, 0, 0), (0, 0, 1)][: dice.randint(1, 2)]
        pieces += tokens(shape, size[:: dice.choice([1, -1])], dice.randint(2, 16), colours)
    settings = Settings(paper=dice.choice(list(PAPERS.values())), gap=dice.choice([0, 0, 3]))
    sheets = impose(pieces, settings)
    placed = [id(place.piece) for sheet in sheets for place in sheet.placements]
    assert sorted(placed) == sorted(map(id, pieces))
    room = Box(10, 13.7, settings.paper.width - 20, settings.paper.height - 27.4).grown(1e-6)
    for sheet in sheets:
        assert all(room.contains(place.box) for place in sheet.placements)
        for a, b in combinations(sheet.placements, 2):
            if a.box.grown(3).overlaps(b.box):
                differ = a.face.background != b.face.background
                assert separation(outline(a), outline(b)) > max(settings.gap, 2 * differ) - 0.02


def test_no_straight_cut_along_a_hexagons_side_runs_through_another():
    (sheet,) = impose(tokens("hexagon", HEXAGON, 40), Settings(paper=PAPERS["a4"]))
    shapes = np.array([outline(place) for place in sheet.placements])
    for shape in shapes:
        for corner, side in zip(shape, np.roll(shape, -1, 0) - shape, strict=True):
            beyond = (shapes - corner) @ (side[::-1] * (1, -1) / np.hypot(*side))
            assert not ((beyond.min(1) < -0.01) & (beyond.max(1) > 0.01)).any()


def test_small_tokens_fill_the_places_that_large_tiles_leave():
    pieces = tokens("hexagon", (60, 52), 13) + tokens("circle", (18, 18), 18)
    assert len(impose(pieces, Settings(paper=PAPERS["a4"]))) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["--flip short-edge", "--layout fold --ink mono", "--layout single --ink low"]
)
def test_each_back_lies_behind_its_front(tmp_path, options):
    folder = game(tmp_path, DECKS)
    kit = built(folder, tmp_path, *options.split())
    assert kit.text(kit.faces("sea")["1"]) == "Reef Stop."
    proof = proved(kit.folder, "--game", folder)
    assert proof.status == 0 and "12 of 12 pieces" in proof.said


@pytest.mark.slow
def test_a_token_bleeds_and_the_proof_notices_a_swap(tmp_path):
    folder = game(tmp_path, DECKS.splitlines()[0])
    kit = built(folder, tmp_path)
    x, y, width, height = kit.faces("coin", "back")["1"]["box"]
    outside = kit.page_pixels("coin.pdf", 2, 10, (x + width / 2, y + height + 1.4, 0.4, 0.4))
    assert (outside == (0, 0, 255)).all()
    faces = kit.faces("coin")
    faces["1"]["id"], faces["4"]["id"] = "4", "1"
    (kit.folder / "kit.json").write_text(json.dumps(kit.manifest))
    proof = proved(kit.folder, "--game", folder)
    assert proof.status == 1 and "2 of 4 tokens" in proof.said


@pytest.mark.slow
def test_exports_have_the_true_shapes(tmp_path):
    folder = game(tmp_path, DECKS)
    pictures = exported(folder, "png", tmp_path, "--dpi", 100, "--only", "coin,sea")
    for name, share in (("coin", np.pi / 4), ("sea", 0.75)):
        alpha = np.array(picture(pictures / f"{name}-1-front.png"))[..., 3]
        assert alpha.mean() / 255 == pytest.approx(share, abs=0.03)
    (file,) = exported(folder, "cut", tmp_path, "--only", "coin,chit").glob("*.svg")
    cuts = cutting_lines(file)[1]["cut"]
    shared = 12
    length = np.linalg.norm(cuts[:, 0] - cuts[:, 1], axis=1).sum()
    assert length == pytest.approx(4 * np.pi * 10 + 2 * 72 - shared, abs=0.2)
    table = SavedObject(exported(folder, "tts", tmp_path))
    assert len(table.named("sea")["ContainedObjects"]) == 4
    assert not table.named("Reef")["Tooltip"]
    for name, share in (("1", np.pi / 4), ("Reef", 0.75), ("Wood", 1)):
        mesh = triangles(table, table.named(name))
        a, b, c = mesh.transpose(1, 0, 2)
        volume = (np.cross(a, b) * c).sum() / 6  # which is negative if it is inside out
        assert volume / np.ptp(mesh, axis=(0, 1)).prod() == pytest.approx(share, abs=0.01)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("shape: hex", "did you mean 'hexagon'?"),
        ("shape: circle, size: [30, 20]", "write 'size: 30'"),
        ("shape: square, size: 9", "from 10 to 260 mm"),
        ("shape: hexagon, size: [90, 20]", "too narrow"),
    ],
)
def test_a_wrong_shape_or_size_is_refused_at_its_line(tmp_path, keys, said):
    error = refused("check", game(tmp_path, f"t: {{{keys}, cards: [{{title: A}}]}}"))
    assert "game.yaml:5:" in error and said in error

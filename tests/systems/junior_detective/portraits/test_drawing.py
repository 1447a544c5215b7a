"""Portraits, read back from their pixels."""

import random
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from pnp.pipeline.loading import LoadedGame
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.portraits.badges import FRAME, above_figure, beside_photo
from pnp.systems.junior_detective.portraits.parts import parts
from tests.support.commands import built, refused
from tests.support.games import extending, write
from tests.support.portraits import FIRST, TWELVE, cast, changed, dealt, pixels, portraits

MAGENTA = (255, 0, 255)


def is_magenta(picture):
    return np.abs(picture - MAGENTA).max(axis=2) < 50


def drawn_alike(game, count):
    """In grey, and all under one number, so that only what they are given differs."""
    with LoadedGame(str(game)).builder(Settings(ink="mono")) as builder:
        suspects, drawings = builder.game.suspects, []
        for suspect in [suspects[FIRST + n] for n in range(count)]:
            suspects[FIRST] = suspect
            drawings.append(builder.templates.draw("art/frames/suspect.svg", number=FIRST))
        return pixels(drawings, per_mm=3)


@pytest.mark.slow
def test_every_part_changes_the_picture(tmp_path):
    (base,) = dealt([{"hair": "short", "clothes": "jacket", "age": "child"}])
    changes = [(key, name) for key in parts() for name in parts()[key]]
    suspects = [{"look": {"age": "child", **base, key: name}} for key, name in changes]
    pictures = dict(zip(changes, drawn_alike(cast(tmp_path, suspects), len(changes)), strict=True))
    for key, names in parts().items():
        for one, other in combinations(names, 2):
            assert changed(pictures[key, one], pictures[key, other], 0).sum() > 40, (one, other)


@pytest.mark.slow
@pytest.mark.parametrize("build", parts()["build"])
def test_no_trait_hides_another_in_grey(tmp_path, build):
    (look,) = dealt([{"build": build, "pose": "standing"}], seed=len(build) + ord(build[1]))
    sets = [[], TWELVE, *([t] for t in TWELVE), *([o for o in TWELVE if o != t] for t in TWELVE)]
    game = cast(tmp_path, [{"look": look, "traits": each} for each in sets])
    bare, laden, *rest = drawn_alike(game, len(sets))
    # Not the arm that holds it, or its strap.
    itself = {"balloon": slice(90), "ice-cream": slice(90), "camera": slice(140, None)}
    for trait, alone, without in zip(TWELVE, rest[:12], rest[12:], strict=True):
        rows = itself.get(trait, slice(None))
        whole, left = changed(bare, alone)[rows].sum(), changed(laden, without)[rows].sum()
        assert left > 0.75 * whole > 30, trait


@pytest.mark.slow
def test_forty_with_every_trait_fit_one_page(tmp_path):
    game = cast(tmp_path, [{"look": look, "traits": TWELVE} for look in dealt([{}] * 40)])
    row = "{% for n in range(100, 140) %}{{ art('frames/suspect', n, 0, number=n) }}{% endfor %}"
    write(tmp_path / "art" / "all.svg", f'<svg viewBox="0 0 200 60">{row}</svg>')
    with LoadedGame(str(game)).builder(Settings()) as builder:
        assert builder.templates.part("all").extent[0] > 40 * 5000


def test_changing_one_look_changes_no_other(tmp_path):
    before = portraits(cast(tmp_path, [{"look": {}}, {"look": {"skin": "tan"}}]))
    after = portraits(cast(tmp_path, [{"look": {"hair": "bun"}}, {"look": {"skin": "tan"}}]))
    assert changed(before[0], after[0]).any() and (before[1] == after[1]).all()


def test_a_turban_stays_on_and_the_hat_is_a_badge(tmp_path):
    look = {"hair": "turban"}
    game = cast(tmp_path, [{"look": look}, {"look": look, "traits": ["hat"]}])
    bare, hatted = drawn_alike(game, 2)
    rows = np.nonzero(changed(bare, hatted))[0]
    assert len(rows) > 100 and rows.min() > 40 * 3


@pytest.mark.parametrize("layout", [beside_photo, above_figure])
def test_badges_keep_clear_of_the_person_and_of_each_other(layout):
    for count in range(1, 60):
        window, slots = layout(count)
        assert len(slots) == count and all(FRAME.grown(1e-6).contains(b) for b in (window, *slots))
        assert not any(a.overlaps(b) for a, b in combinations((window, *slots), 2))
        assert count > 12 or (slots[0].width > 7.5 and window.width > 28)


def photo(path, size, face):
    image = Image.new("RGB", size, "grey")
    x, y, r = face[0] * size[0], face[1] * size[1], min(size) / 6
    ImageDraw.Draw(image).ellipse((x - r, y - r, x + r, y + r), fill=MAGENTA)
    image.save(path)


@pytest.mark.parametrize(
    ("size", "face", "keys"),
    [
        ((300, 400), (0.5, 0.35), {}),
        ((270, 480), (0.5, 0.25), {}),
        ((400, 300), (0.5, 0.4), {}),
        ((600, 300), (0.12, 0.5), {"focus": "left"}),
    ],
)
def test_a_photo_shows_its_whole_face_beside_twelve_badges(tmp_path, size, face, keys):
    photo(tmp_path / "mia.jpg", size, face)
    (picture,) = portraits(cast(tmp_path, [{"photo": "mia.jpg", "traits": TWELVE, **keys}]))
    rows, columns = np.nonzero(is_magenta(picture))
    height, width = np.ptp(rows) + 1, np.ptp(columns) + 1
    assert width > 40 and abs(width - height) <= 2
    assert len(rows) == pytest.approx(np.pi / 4 * width * height, rel=0.06)


def test_each_trait_has_one_place_beside_a_photo(tmp_path):
    photo(tmp_path / "mia.jpg", (300, 400), (0.5, 0.35))
    some = random.Random(1).sample(TWELVE, 5)
    sets = [[], some, *([trait] for trait in some)]
    game = cast(tmp_path, [{"photo": "mia.jpg", "traits": each} for each in sets])
    bare, together, *alone = drawn_alike(game, len(sets))
    for picture in alone:
        place = changed(bare, picture)
        assert place.sum() > 80 and (together[place] == picture[place]).all()


def test_a_missing_photo_is_named_at_its_line(tmp_path):
    photo(tmp_path / "mia.jpg", (300, 400), (0.5, 0.35))
    game = extending(tmp_path, "junior-detective", {"suspects": {1: {"photo": "mya.jpg"}}})
    error = refused("build", game, "--only", "suspect-board", "--out", tmp_path / "out")
    assert "mine.yaml:5" in error and "did you mean 'mia'?" in error


def own_layer(folder, name, size, patch):
    (folder / "art" / "traits").mkdir(parents=True)
    path = folder / "art" / "traits" / name
    if name.endswith(".svg"):
        shape = '<path d="M{0} {1} H{2} V{3} H{0} Z" fill="#f0f"/>'.format(*patch)
        namespace = 'xmlns="http://www.w3.org/2000/svg"'
        write(path, f'<svg {namespace} viewBox="0 0 {size[0]} {size[1]}">{shape}</svg>')
        return
    image = Image.new("RGBA", size)
    image.paste((*MAGENTA, 255), patch)
    image.convert("RGB" if name.endswith(".jpg") else "RGBA").save(path)


@pytest.mark.parametrize(
    ("name", "size", "patch"),
    [
        ("balloon.jpg", (440, 560), (0, 0, 440, 560)),
        ("balloon.png", (400, 400), (50, 50, 350, 350)),
        ("balloon.png", (400, 400), (160, 0, 240, 400)),
        ("balloon.svg", (440, 560), (40, 40, 400, 520)),
    ],
)
def test_a_picture_that_would_hide_a_face_is_a_badge(tmp_path, name, size, patch):
    own_layer(tmp_path, name, size, patch)
    suspects = [{"picture": "suspects/greta", "traits": ["balloon"]}]
    rows, _ = np.nonzero(is_magenta(portraits(cast(tmp_path, suspects, []))[0]))
    assert len(rows) > 100 and rows.max() < 12 * 4


@pytest.mark.parametrize("name", ["flower.png", "flower.svg"])
def test_a_layer_that_was_drawn_for_the_frame_stays_where_it_was_drawn(tmp_path, name):
    own_layer(tmp_path, name, (440, 560), (120, 180, 320, 240))  # a mask
    suspects = [{"picture": "suspects/greta", "traits": ["flower"]}]
    rows, columns = np.nonzero(is_magenta(portraits(cast(tmp_path, suspects))[0]))
    assert (columns.min(), rows.min()) == pytest.approx((48, 72), abs=1.5)
    assert (columns.max(), rows.max()) == pytest.approx((127, 95), abs=1.5)


def test_a_build_warns_of_a_picture_that_became_a_badge(tmp_path):
    own_layer(tmp_path, "balloon.jpg", (300, 300), (0, 0, 300, 300))
    game = extending(tmp_path, "junior-detective", {})
    kit = built(game, tmp_path / "out", "--only", "suspect-board", warned=True)
    board = kit.pixels(next(iter(kit.faces("suspect-board").values())), per_mm=2)
    assert 6 * 60 < is_magenta(board.astype(int)).sum() / 4 < 8 * 90  # mm2, for six badges


def test_a_picture_that_became_a_badge_is_the_icon_in_the_key_too(tmp_path):
    own_layer(tmp_path, "balloon.jpg", (300, 300), (0, 0, 300, 300))
    with LoadedGame(str(extending(tmp_path, "junior-detective", {}))).builder(Settings()) as made:
        (icon,) = pixels([made.templates.part("trait-icons/balloon")])
    assert is_magenta(icon).mean() > 0.9


@pytest.mark.parametrize(
    ("name", "has", "emblem"),
    [
        ("Crown", "The culprit wore a crown.", "crown"),
        ("Crown", "That culprit wore a crown.", "crown"),
        ("Pirate hat", "The culprit wore a pirate hat.", None),
        ("Hut", "Die Person trug einen Hut.", None),
    ],
)
def test_a_hat_that_is_reworded_as_another_thing_is_shown_as_that(tmp_path, name, has, emblem):
    game = extending(tmp_path, "junior-detective", {"traits": {"hat": {"name": name, "has": has}}})
    assert LoadedGame(str(game)).game.traits["hat"].emblem == emblem


def test_a_trait_with_only_an_icon_is_a_badge_on_any_portrait(tmp_path):
    photo(tmp_path / "mia.png", (30, 40), (9, 9))
    icon = '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#f0f"/></svg>'
    write(tmp_path / "art/trait-icons/kite.svg", icon)
    people = [{"look": {}}, {"photo": "mia.png"}, {"picture": "suspects/otis"}, {}]
    suspects = [{**each, "traits": traits} for each in people for traits in (["kite"], [])]
    shown = [is_magenta(p).sum() > 500 for p in portraits(cast(tmp_path, suspects, ["kite"]))]
    assert shown == [True, False] * 4


def test_a_witness_is_drawn_from_a_photo_or_a_look(tmp_path):
    photo(tmp_path / "chip.jpg", (300, 400), (0.5, 0.35))
    witnesses = {"chip": {"photo": "chip.jpg"}, "dottie": {"look": {"skin": "deep"}}}
    game = extending(tmp_path, "junior-detective", {"witnesses": witnesses})
    with LoadedGame(str(game)).builder(Settings()) as builder:
        chip, dottie = pixels([builder.templates.part("people/person", who=w) for w in witnesses])
    assert is_magenta(chip)[80, 88]
    assert (np.abs(dottie - (0x8F, 0x5A, 0x3A)).max(axis=2) < 4).sum() > 2000

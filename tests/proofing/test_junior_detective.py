import re

import numpy as np
import pytest

from tests.support.commands import built, proved, refused
from tests.support.games import extending, small_pack, write
from tests.support.tampering import edit_manifest, overprint, reorder

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def short_game(junior_data, tmp_path_factory):
    return extending(
        tmp_path_factory.mktemp("short"), "junior-detective", {"cases": junior_data["cases"][:8]}
    )


@pytest.fixture(scope="module")
def short(short_game):
    options = "--paper", "letter", "--back-offset", "1.5,-1", "--red-strength", "50"
    return built(short_game, short_game.parent, "--cases", "1-5", *options)


def failing(folder, game):
    result = proved(folder, "--game", game)
    assert result.status == 1
    return result.said


def cards_lost(said):
    read, needed = re.search(r"(\d+) of (\d+) clue cards", said).groups()
    return int(needed) - int(read)


def test_the_bundled_kit(junior_proved, junior_data):
    assert junior_proved.status == 0
    assert "84 of 84 clue cards" in junior_proved.said
    assert "40 of 40 cases solved from the paper" in junior_proved.said
    assert not any(
        suspect["name"] in junior_proved.said for suspect in junior_data["suspects"].values()
    )


def test_a_designers_game_on_letter_with_an_offset_and_the_faintest_red(
    short, short_game, tmp_path
):
    result = proved(short.copy(tmp_path), "--game", short_game)
    assert (result.status, "5 of 5 cases solved" in result.said) == (0, True)


def test_swapped_sheets(short, short_game, tmp_path):
    folder = short.copy(tmp_path)
    reorder(folder / "cards.pdf", {1: 3, 3: 1})
    said = failing(folder, short_game)
    first = next(iter(short.faces("witness-card")))
    assert f"page 1: witness card {first}: its back is numbered {first}, but its front says" in said
    assert cards_lost(said) >= 12


def test_swapped_solutions_and_a_lost_page(short, short_game, tmp_path):
    folder = short.copy(tmp_path)
    reorder(folder / "case-files.pdf", {2: 4, 4: None})
    said = failing(folder, short_game)
    assert "case file 1: the Solve card does not show the answer that the clues give" in said
    assert "case file 5: page 4 is missing" in said


def test_wrong_mirror_writing_a_grey_panel_and_a_blocked_light(short, short_game, tmp_path):
    folder = short.copy(tmp_path)

    def spoil(face, change):
        zone = face["zones"]["secret"]
        overprint(
            folder, face, zone, change(short.page_pixels(face["file"], face["page"], 12, zone))
        )

    spoil(
        short.faces("wise-card")["77"], lambda pixels: pixels[::-1, ::-1]
    )  # so, flipped left to right
    spoil(short.faces("witness-card")["28"], lambda pixels: pixels.mean(axis=2).astype(np.uint8))
    spoil(short.faces("spy-card")["62"], lambda pixels: 255 - (255 - pixels) // 20)
    said = failing(folder, short_game)
    assert "wise card 77: in the mirror, no message can be made out" in said
    assert "witness card 28: through the red filter, no message can be made out" in said
    assert "spy card 62: against the light," in said
    assert cards_lost(said) == 3
    assert "so case 1, 3, 4, 5 cannot be played" in said


@pytest.mark.parametrize(
    ("listed", "fault"),
    [
        (False, "solve card 1: hole-2 is not printed where"),
        (True, "case file 1: the Solve card does not show"),
    ],
)
def test_a_moved_hole(short, short_game, tmp_path, listed, fault):
    folder, card = short.copy(tmp_path), short.faces("solve-card")["1"]
    x, y, width, height = card["zones"]["hole-2"]
    around = np.array([x - 1, y - 1, width + 2, height + 2])
    hole = short.page_pixels(card["file"], card["page"], 20, tuple(around))
    overprint(folder, card, around, np.full((4, 4, 3), 170, np.uint8))
    overprint(folder, card, around - (0, 10, 0, 0), hole)

    def move(manifest):
        next(f for f in manifest["faces"] if f["component"] == "solve-card")["zones"]["hole-2"][
            1
        ] -= 10

    if listed:
        edit_manifest(folder, move)
    assert fault in failing(folder, short_game)


@pytest.mark.parametrize(
    ("decoders", "absent"),
    [
        ({"witnesses": "flap", "wise": "light", "spy": "mirror"}, ("spyglass", "red film")),
        ({"witnesses": "mirror", "wise": "red", "spy": "red"}, ("flashlight",)),
    ],
)
def test_any_deck_works_with_any_decoder_and_the_rules_follow(
    junior_data, tmp_path, decoders, absent
):
    game = extending(
        tmp_path, "junior-detective", {"decoders": decoders, "cases": junior_data["cases"][:4]}
    )
    kit = built(game, tmp_path, "--cases", "1-2")
    assert kit.manifest["decoders"] == decoders
    everything = " ".join(map(kit.all_text, kit.pdfs)).lower()
    assert not any(word in everything for word in absent)
    cards = " ".join(kit.all_text(file) for file in kit.pdfs if file.endswith("cards.pdf"))
    assert not any(word in cards for word in ("culprit", "lying", "Clown"))
    assert "2 of 2 cases solved" in proved(kit.folder, "--game", game).said


def test_a_pack_is_played_with_its_box(junior, short, tmp_path):
    pack = built(small_pack(tmp_path), tmp_path).folder
    assert "name its box's kit with --with" in refused("proof", pack)
    assert "1 of 1 cases solved" in proved(pack, "--with", junior.folder).said
    other = small_pack(tmp_path, cards=[40, 34, 80, 36, 61, 82, 24, 83])
    said = proved(pack, "--with", short.folder, "--game", other).said
    assert "case file 41: it lists other cards than the game gives it" in said


def test_what_cannot_be_proved_says_why(short, short_game, tmp_path):
    assert "there is no kit.json here" in refused("proof", tmp_path)
    assert f"such as {short.folder}" in refused("proof", short.folder.parent)
    folder = short.copy(tmp_path)
    assert "name its file with --game" in refused("proof", folder)
    assert "but mr-ree is edition" in refused("proof", folder, "--game", "mr-ree")
    write(folder / "cards.pdf", "not a PDF")
    assert "cards.pdf: this PDF is missing or damaged" in refused(
        "proof", folder, "--game", short_game
    )
    edit_manifest(folder, lambda manifest: manifest["faces"][0].update(file="../x.pdf"))
    assert "faces.0.file" in refused("proof", folder)
    edit_manifest(folder, lambda manifest: manifest.update(format=2))
    assert "this is format 2" in refused("proof", folder)
    write(folder / "kit.json", "{\n  oops")
    assert "kit.json:2:3: this is not JSON" in refused("proof", folder)

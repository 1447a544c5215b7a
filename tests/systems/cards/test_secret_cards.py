"""Decks with a decoder: what they hide, from whom, and what is refused."""

import json

import numpy as np
import pytest

from tests.support.commands import built, checked, pnp, proved, refused
from tests.support.tampering import overprint
from tests.systems.cards.decks import game, listed

DECODERS = ("red", "mirror", "light", "flap")
FACE = '<svg viewBox="0 0 63 88" background="navy">%s</svg>'


def deck(tmp_path, decoder, secret="Code 4721", keys="", **files):
    cards = json.dumps([{"title": "Safe", "secret": secret}])
    return game(tmp_path, f"event: {{decoder: {decoder}, cards: {cards}, {keys}}}", **files)


def only(folder, out, *options, **how):
    return built(folder, out, "--only", "event", *options, **how)


def manifest(kit):
    return json.loads((kit.folder / "kit.json").read_text("utf-8"))


def hunt(folder, secret):
    cards = json.dumps([{"title": "Safe", "body": "Ask twice.", "secret": secret}])
    decks = "\n".join(f"by-{name}: {{decoder: {name}, cards: {cards}}}" for name in DECODERS)
    made = game(folder, decks, rules_md="# Rules\n\n" + PICTURES)
    with (made / "game.yaml").open("a") as file:
        file.write("rulebook: rules.md\n")
    return made, built(made, folder / "out", "--boxes")


PICTURES = "\n\n".join(f"![](piece:by-{name})" for name in DECODERS)


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Two kits that differ in one digit of each secret."""
    return [hunt(tmp_path_factory.mktemp("hunt"), code) for code in ("Code 4721", "Code 4751")]


@pytest.mark.slow
def test_each_secret_reads_through_its_decoder_and_lies_on_the_table(twins):
    folder, kit = twins[0]
    proof = proved(kit.folder, "--game", folder)
    assert proof.status == 0 and "4 of 4 secrets read right" in proof.said
    assert all(f"a {name} card shows" in proof.said for name in DECODERS)
    assert all(f'"tool": "{name}"' in proof.page.read_text("utf-8") for name in DECODERS[:3])


@pytest.mark.slow
def test_one_wrong_digit_fails_the_proof_with_every_decoder(twins):
    result = pnp("proof", twins[1][1].folder, "--game", twins[0][0])
    assert result.exit_code == 1
    assert "0 of 4 secrets read right" in result.stdout


@pytest.mark.slow
def test_only_the_decks_own_files_depend_on_the_secrets(twins):
    one, other = (manifest(kit)["files"] for _, kit in twins)
    assert {"00-start-here.pdf", "boxes.pdf", "rulebook.pdf"} < one.keys()
    assert {file for file in one if one[file] != other[file]} == {f"by-{d}.pdf" for d in DECODERS}
    kit = twins[0][1]
    assert not any("4721" in kit.all_text(file) for file in one)
    assert "Code" not in (kit.folder / "kit.json").read_text("utf-8")


@pytest.mark.slow
def test_the_kit_has_the_decoders_their_trials_and_boxes_for_the_shut_cards(twins):
    kit = twins[0][1]
    assert kit.faces("spyglass") and kit.faces("mirror")
    assert all("secret" in kit.faces(f"by-{name}")["1"]["zones"] for name in DECODERS)
    sheet, guide = kit.all_text("01-printer-test.pdf"), kit.all_text("00-start-here.pdf")
    assert "red panel" in sheet and "mirror work" in sheet and "light get through" in sheet
    assert "Lee 106" in guide and "pocket mirror" in guide
    assert [box["size"][:2] for box in manifest(kit)["boxes"]] == [[65, 90]] * 4


@pytest.mark.slow
def test_a_red_panel_that_lost_its_decoys_fails_the_proof(tmp_path):
    folder = deck(tmp_path, "red")
    kit = built(folder, tmp_path / "out")
    face = kit.faces("event")["1"]
    box = face["zones"]["secret"]
    red, green, _ = np.moveaxis(kit.pixels(face, box, per_mm=12).astype(float), -1, 0)
    cyan = np.clip(red + green * 33 / 255, 0, 255)
    bare = np.stack([cyan - 33, *[np.full_like(cyan, 255)] * 2], axis=-1)
    overprint(kit.folder, face, box, bare.astype(np.uint8))
    result = pnp("proof", kit.folder, "--game", folder)
    assert result.exit_code == 1 and "shows without a decoder" in result.output


def test_a_column_is_secret_only_in_a_deck_with_a_decoder(tmp_path):
    rows = "Name,Riddle\n,Under the oak\n"
    folder = listed(tmp_path, rows, "decoder: flap, columns: {secret: Riddle}")
    assert "oak" not in pnp("check", folder).output
    assert "Under the oak" in pnp("check", folder, "--spoilers").stdout
    plain = checked(listed(tmp_path, "title,secret\nMap,Under the oak\n"))
    assert plain["decks"]["event"]["cards"][0]["secret"] == "Under the oak"
    assert "is not printed" in plain["warnings"][0] and "decoder: red" in plain["warnings"][0]


def test_a_card_without_a_secret_is_an_error_unless_the_deck_has_one(tmp_path):
    rows = "title,secret\nMap,Under the oak\nKey,\n"
    said = refused("check", listed(tmp_path, rows, "decoder: red"))
    assert "cards.csv:3" in said and "has no secret" in said
    folder = listed(tmp_path, rows, "decoder: flap, secret: Nothing here")
    assert "Key | Nothing here" in pnp("check", folder, "--spoilers").stdout


@pytest.mark.parametrize("decoder", DECODERS)
def test_a_secret_that_does_not_fit_is_refused_at_its_cell(tmp_path, decoder):
    rows = "title,secret\nMap,Here\nKey," + "very long " * 150
    said = refused("build", listed(tmp_path, rows, f"decoder: {decoder}"), "--out", tmp_path / "o")
    assert "cards.csv:3" in said and "does not fit" in said and " mm" in said


@pytest.mark.parametrize(
    ("decoder", "secret", "keys", "message"),
    [
        ("flap", "Here", "shape: circle, size: 70", "a flap card folds"),
        ("red", "Here", "size: [22, 22]", "'red' needs 20 x 15"),
        ("light", "Here", "size: [120, 80]", "printed open, at 358 x 80"),
        ("red", "One :coin:", "", "cannot show :coin:"),
        ("red", "Here", "secret-size: [40, 40]", "sizes its own panel"),
        ("keyhole", "Here", "", "decoder 'keyhole'"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, decoder, secret, keys, message):
    said = refused("build", deck(tmp_path, decoder, secret, keys), "--out", tmp_path / "o")
    assert "game.yaml:5" in said and message in said


@pytest.mark.parametrize(
    ("svg", "message"),
    [
        ("", "leaves the secret out"),
        ("{{ place(secret, 5, 20, 30) }}", "scales or turns"),
        ("{{ place(secret, 20, 20) }}", "over the edge"),
        ("{{ place(secret, 5, 20) }}<text>{{ card.secret }}</text>", "in the clear"),
    ],
)
def test_a_template_must_place_the_panel_truly(tmp_path, svg, message):
    folder = deck(tmp_path, "mirror", keys="template: own", pieces__own_svg=FACE % svg)
    assert message in refused("build", folder, "--out", tmp_path / "o")


@pytest.mark.slow
@pytest.mark.parametrize("decoder", DECODERS)
def test_one_template_serves_every_decoder(tmp_path, decoder):
    svg, keys = FACE % "{{ place(secret, 4, 30) }}", "template: own, secret-size: [40, 36]"
    folder = deck(tmp_path, "red", "7", keys, pieces__own_svg=svg)
    kit = built(folder, tmp_path / "out", "--decoder", decoder)
    assert manifest(kit)["decoders"] == {"event": decoder}
    assert proved(kit.folder, "--game", folder).status == 0


@pytest.mark.parametrize(
    ("decoder", "options", "used"),
    [
        ("red", ("--ink", "mono"), "flap"),
        ("light", ("--layout", "fold"), "red"),
        ("flap", ("--layout", "fold", "--ink", "mono"), "mirror"),
    ],
)
def test_another_decoder_stands_in_unless_it_was_asked_for(tmp_path, decoder, options, used):
    folder = deck(tmp_path, decoder)
    kit = only(folder, tmp_path / "out", *options, warned=True)
    assert manifest(kit)["decoders"] == {"event": used}
    said = refused("build", folder, "--out", tmp_path / "o", *options, "--decoder", decoder)
    assert f"--decoder {decoder} needs" in said


def test_a_password_with_small_letters_is_warned_of_in_red(tmp_path):
    result = pnp("build", deck(tmp_path, "red", "aB3x"), "--out", tmp_path, "--only", "event")
    assert "capitals only" in result.stderr


def test_a_round_mirror_card_has_its_cut_line_on_the_back(tmp_path):
    kit = only(deck(tmp_path, "mirror", keys="shape: circle, size: 60"), tmp_path / "out")
    back = kit.faces("event", "back")["1"]
    x, y, width, _ = back["box"]
    across_the_cut = kit.pixels(back, [x + width / 2 - 0.5, y - 0.5, 1, 1], per_mm=30)
    assert across_the_cut[..., 0].max() > 200 > across_the_cut[-1, :, 0].max()


@pytest.mark.slow
def test_a_red_card_proves_where_it_lies_half_a_pixel_off(tmp_path):
    cards = [{"title": "Lamp", "secret": "Look under <b> the {{ mat }}"}]
    folder = game(tmp_path, f"lamp: {{decoder: red, cards: {json.dumps(cards)}}}")
    kit = built(folder, tmp_path / "out", "--paper", "letter")
    assert proved(kit.folder, "--game", folder).status == 0

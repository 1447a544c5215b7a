import numpy as np
import pytest

from tests.support.commands import built, pnp
from tests.support.games import small_pack
from tests.support.paper import PaperKit
from tests.support.pictures import ink

FILE = "01-printer-test.pdf"


def calibrated(out, *options):
    result = pnp("calibrate", "--out", out, *options)
    assert (result.exit_code, FILE in result.stdout) == (0, True)
    return PaperKit(out / "calibration")


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    return calibrated(tmp_path_factory.mktemp("calibrate"), "--paper", "letter")


def zone_pixels(sheet, name, per_mm=10):
    face = sheet.faces("calibration")["1"]
    return sheet.pixels(face, face["zones"][name], per_mm)


def test_one_sheet_with_a_true_ruler(sheet):
    assert sheet.pages() == [(FILE, 1), (FILE, 2)]
    x, y, _, height = sheet.faces("calibration")["1"]["zones"]["ruler"]
    ticks = np.flatnonzero(
        ink(sheet.page_pixels(FILE, 1, 20, (x - 3, y + height - 2, 106, 1))).any(axis=0)
    )
    assert (ticks[-1] - ticks[0]) / 20 == pytest.approx(100.2, abs=0.15)
    assert (np.diff(ticks) > 1).sum() == 100


def readings(sheet, drift):
    """What a maker reads against the light, if the printer puts backs `drift` right and down."""
    face, (width, _) = sheet.faces("calibration")["1"], sheet.size(FILE, 1)
    found = []
    for axis, zone in enumerate(("x-line", "y-line")):
        x, y, w, h = face["zones"][zone]
        x, y = (
            width - x - w - drift[0],
            y - drift[1],
        )  # behind the line, on the back as it was drawn
        strip = (x + w / 2 - 0.2, y, 0.4, h) if axis == 0 else (x, y + h / 2 - 0.2, w, 0.4)
        step = (
            np.flatnonzero(ink(sheet.page_pixels(FILE, 2, 10, strip)).any(axis=1 - axis)).mean()
            / 10
        )
        label = (x, y + step - 2, 22, 4) if axis == 0 else (x + step - 4, y, 8, 20)
        found.append(int(sheet.text({"file": FILE, "page": 2}, label)))
    return found


@pytest.mark.parametrize("drift", [(0, 0), (2, -1), (-3, 2)])
def test_the_readings_are_the_offset_that_cancels_the_drift(sheet, tmp_path, drift):
    x, y = readings(sheet, drift)
    assert (x, y) == (-drift[0], -drift[1])
    again = calibrated(tmp_path, "--paper", "letter", "--back-offset", f"{x},{y}")
    assert readings(again, drift) == [0, 0]


def test_flipped_on_the_short_edge_the_readings_cancel_the_drift_too(tmp_path):
    sheet = calibrated(tmp_path, "--flip", "short-edge")
    front, back = (sheet.faces("calibration", side)["1"] for side in ("front", "back"))
    x, y, w, h = front["zones"]["x-line"]
    drift, top = 2, sheet.size(FILE, 1)[1] - y - h
    strip = sheet.page_pixels(FILE, 2, 10, (x + w / 2 - drift - 0.2, top, 0.4, h))
    step = top + np.flatnonzero(ink(strip).any(axis=1)).mean() / 10
    assert int(sheet.text(back, (x - 16, step - 2, 12, 4))) == -drift


def test_a_one_sided_sheet_has_no_step_for_the_back(tmp_path):
    sheet = calibrated(tmp_path, "--layout", "fold")
    assert sheet.pages() == [(FILE, 1)]
    assert "sides" not in sheet.page_text(FILE, 1)


def test_each_red_sample_has_the_strength_of_its_option(sheet):
    for strength in (50, 65, 80, 100):
        assert f"--red-strength {strength}" in sheet.page_text(FILE, 1)
        red = zone_pixels(sheet, f"red-{strength}", 24)[9:-9, 9:-9, 0]
        assert 222 - red.min() == pytest.approx(strength, abs=2)


def test_the_option_sets_that_strength_on_the_cards(junior):
    face = junior.faces("witness-card")["13"]
    assert 222 - junior.pixels(face, face["zones"]["secret"], 24)[
        9:-9, 9:-9, 0
    ].min() == pytest.approx(junior.manifest["red-strength"], abs=2)


def test_the_mirror_and_light_samples_are_there(sheet):
    assert ink(zone_pixels(sheet, "mirror")).mean() > 0.1
    assert "Well done" not in sheet.page_text(FILE, 1)
    assert ink(zone_pixels(sheet, "light")).mean() > 0.1


def test_a_kit_tests_only_the_decoders_that_it_prints(junior, tmp_path):
    samples = {"red-65", "mirror", "light"}
    assert samples < junior.faces("calibration")["1"]["zones"].keys()
    assert (
        not samples
        & built(small_pack(tmp_path), tmp_path).faces("calibration")["1"]["zones"].keys()
    )

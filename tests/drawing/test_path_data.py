import pytest

from pnp.drawing.scene import DrawingError
from pnp.drawing.svg.vectors.path_data import svg_path


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("M007 01L1.e1 2.", "M7 1 L10 2"),
        ("M0 0 L100 1.005 20.0 1e-01", "M0 0 L1e2 1.005 L2e1 .1"),
        ("M0 0A5 5\n0\n0\n1\n10 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M0 0a5 5 0 0110 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M0 0a05 5. 0 0 1 010. 00", "M0 0 A5 5 0 0 1 10 0"),
        ("M0 0A-5 5 0 0 1 10 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M1 1a0 1 0 0 0 1e1 0", "M1 1 L11 1"),
        ("m1 1h4v4z l.5.5", "M1 1 L5 1 L5 5 Z M1 1 L1.5 1.5"),
    ],
)
def test_each_spelling_of_a_path_draws_the_same(typed, plain):
    assert svg_path(typed) == svg_path(plain) != ""


@pytest.mark.parametrize(
    "data",
    [
        *("L1 1", "M1", "M1 1 L", "M1 1 z 2", "M1 1 X2 2", "M1 1 A1 1 0 2 0 3 3", "M1e999 1"),
        *("M1 1 L- 2 2", "M1 1 L None 2 2", "M0 0 L1 . 1", "M0 0 L 1e 1"),
    ],
)
def test_a_malformed_path_is_refused(data):
    with pytest.raises(DrawingError, match="malformed"):
        svg_path(data)

from tests.support.commands import pnp, refused
from tests.support.games import HAMLET, write

MORE = """\
  - {number: 2, title: Fib, cards: [11, 21, 31, 42, 51]}
  - {number: 3, title: Thin, cards: [11, 21, 33, 41, 51]}
"""


def test_each_statement_the_correction_and_who_is_crossed_off(tmp_path):
    result = pnp("explain", write(tmp_path / "h.yaml", HAMLET + MORE), 2)
    steps = [
        "Miller is lying",
        'Smith (card 11) says: "A cape."',
        "Cross off Eve (5), Fay (6) and Guy (7).",
        'Miller (card 21) says: "Boots."',
        'so really: "No boots."',
        "That leaves Cal (3) and Dot (4).",
        "Cross off Dot (4).",
        "It was Cal (3), hiding in the Barrel!",
    ]
    places = [result.stdout.index(step) for step in steps]
    assert (result.exit_code, places) == (0, sorted(places))


def test_a_case_that_does_not_work_or_is_not_there(tmp_path):
    game = write(tmp_path / "h.yaml", HAMLET + MORE)
    result = pnp("explain", game, 3)
    assert result.exit_code == 1
    assert "Cook (card 33) saw no one" in result.stdout
    assert "We cannot choose between Ann (1) and Bob (2)" in result.stdout
    assert "there is no case 9 here; its cases run from 1 to 3" in refused("explain", game, 9)

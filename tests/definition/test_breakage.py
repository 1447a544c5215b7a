"""A change that breaks what is inherited: few errors, at the user's lines, with true remedies."""

import pytest

from pnp.definition.blame import Blame
from pnp.errors import InputError
from pnp.pipeline.loading import LoadedGame
from tests.support.commands import checked, pnp, refused
from tests.support.games import HAMLET, write

JUNIOR, REE = "junior-detective", "mr-ree"
NEW_CAST = """\
replace: [traits, hiding-places, witnesses]
traits:
  crown: {has: A crown., lacks: No crown.}
  cake: {has: Cake., lacks: No cake.}
  socks: {has: Socks., lacks: No socks.}
hiding-places: {sofa: {name: Sofa}, tent: {name: Tent}}
witnesses:
  gran: {name: Gran, location: Kitchen, cards: {101: has crown, 102: lacks crown}}
  dad: {name: Dad, location: Garage, cards: {103: has cake, 104: lacks cake}}
  rex: {name: Rex, location: Garden, cards: {105: has socks, 106: lacks socks}}
cases: [{title: One}, {title: Two}]
"""


def over(folder, base, text):
    return write(folder / "mine.yaml", f"format: 1\nextends: {base}\n{text}\n")


def faults(file):
    try:
        loaded = LoadedGame(str(file))
    except InputError as error:
        return error.problems
    report = loaded.system.check(loaded.game, loaded.source, False)
    return Blame(loaded.source).gathered(report.faults)


@pytest.mark.parametrize(
    ("base", "change", "expected"),
    [
        (
            JUNIOR,
            "traits:\n  hat: null",
            [(4, "suspects > 1, 2, 6, 7, 11, 12)"), (4, "chip > cards > 13, 89;")],
        ),
        (
            JUNIOR,
            "witnesses:\n  chip: null",
            [(4, "wise > cards > 72)"), (4, "cases: null"), (4, "--lay-out")],
        ),
        (JUNIOR, "hiding-places:\n  clown: null", [(4, "spy > cards > 25, 62, 90)")]),
        (JUNIOR, "hiding-places:\n  tent: {name: Tent}", [(4, "--lay-out")]),
        (
            JUNIOR,
            "suspects:\n  3:\n    traits: []",
            [(5, "cases > 1, 4, 5, 7, 12, 20, 34); pnp new")],
        ),
        (JUNIOR, "suspects:\n  1: {name: david}", [(4, "the name 'David' is taken")]),
        (JUNIOR, "witnesses:\n  chip: {cards: {28: null}}", [(4, "29); write 'cases: null'")]),
        (
            JUNIOR,
            "witnesses:\n  jackie:\n    cards: {13: nothing, 15: nothing}",
            [(5, "numbers 13, 15 are taken")],
        ),
        (JUNIOR, "replace: palette\npalette: {ink: '#000'}", [(4, "keep each in 'palette'")]),
        (
            REE,
            "board:\n  places:\n    kitchen: null",
            [(5, "weapons > knife"), (5, "go-to > kitchen"), (5, "patrol > 4")],
        ),
        (
            REE,
            "replace: weapons\nweapons: {rope: {name: Rope, starts: kitchen}}",
            [(4, "add 'deck' to 'replace'")],
        ),
        (REE, "characters:\n  ree: null", [(4, "add 'detective:'")]),
    ],
)
def test_each_broken_part_is_one_error_at_its_cause(tmp_path, base, change, expected):
    file = over(tmp_path, base, change)
    found = faults(file)
    assert [(p.where.file, p.where.line) for p in found] == [(file, line) for line, _ in expected]
    for _, words in expected:
        assert sum(words in problem.message for problem in found) == 1, found


def test_a_fault_that_the_base_has_by_itself_stays_there(tmp_path):
    base = write(tmp_path / "base.yaml", HAMLET.replace("traits: [cane]", "traits: [cain]"))
    (fault,) = faults(over(tmp_path, "base.yaml", "traits: {hat: {has: A hat., lacks: No hat.}}"))
    assert fault.where.file == base and "did you mean 'cane'" in fault.message


def test_the_remedies_lead_from_a_new_cast_to_a_sound_game(tmp_path):
    file = over(tmp_path, JUNIOR, NEW_CAST)
    errors = refused("generate", file, "--out", tmp_path / "pack.yaml").splitlines()
    assert [error.removeprefix(f"{file}:").split(":")[0] for error in errors] == list("4899")

    traits = [[t for i, t in enumerate(("crown", "cake", "socks")) if n >> i & 1] for n in range(8)]
    suspects = {n + 1: {"name": f"Guest {n}", "traits": each} for n, each in enumerate(traits)}
    liars = zip((21, 24, 45, 53, 66, 72), ("gran", "dad", "rex") * 2, strict=True)
    tips = zip((12, 25, 31, 47, 59, 62, 73, 79, 83, 85, 90, 94), ("sofa", "tent") * 6, strict=True)
    wise = {"cards": {number: {"lying": [who]} for number, who in liars}}
    spy = {"cards": {number: {"hiding": place} for number, place in tips}}
    mended = NEW_CAST.replace("replace: [", "replace: [suspects, ")
    over(tmp_path, JUNIOR, f"{mended}suspects: {suspects}\nwise: {wise}\nspy: {spy}\nboard: null")
    assert pnp("generate", file, "--out", tmp_path / "pack.yaml").exit_code == 0

    (error,) = refused("check", file).splitlines()
    assert "no cards yet, like 1 more" in error and "pnp new" in error
    assert pnp("new", tmp_path / "dealt", "--from", file, "--seed", 1).exit_code == 0
    assert [case["fair"] for case in checked(tmp_path / "dealt")["cases"]] == [True, True]

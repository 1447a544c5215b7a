"""What the manual shows or hands out, built as it says."""

from tests.support.commands import built, pnp
from tests.support.games import ROOT, write
from tests.test_manual import BLOCK, file_name

# Not the quick kit's cases, which they would spoil
READY_MADE = {"junior-detective": "3,4,17,18,30", "mr-ree": "1,5,10,16,22"}


def puzzle_book(game, out):
    kit = built(game, out, "--as", "puzzles", "--cases", READY_MADE[game], "--paper", "a4")
    return kit.folder / "puzzles.pdf"


def party(folder):
    for lead, language, code in BLOCK.findall((ROOT / "docs" / "party.md").read_text("utf-8")):
        if language in ("yaml", "csv"):
            write(folder / file_name(lead, code), code)
    result = pnp("design", folder / "brief.yaml", "--out", folder / "birthday", "--seed", 1)
    assert result.exit_code == 0, result.stderr
    return built(folder / "birthday", folder / "kits", "--paper", "a4")

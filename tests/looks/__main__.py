"""Builds both kits, then writes the reference pictures and the manual's, and its PDFs."""

import shutil
import tempfile
from pathlib import Path

from tests.looks import FOLDER, LOOKS, picture
from tests.looks.portraits import line_up
from tests.looks.ready_made import READY_MADE, party, puzzle_book
from tests.looks.spreads import SPREADS, spread
from tests.support.commands import built
from tests.support.games import ROOT

with tempfile.TemporaryDirectory() as scratch:
    games = {"junior": "junior-detective", "ree": "mr-ree"}
    kits = {
        key: built(game, Path(scratch), "--paper", "a4", "--layout", "duplex", "--ink", "color")
        for key, game in games.items()
    }
    for name, (key, *face) in LOOKS.items():
        picture(kits[key], *face).save(FOLDER / f"{name}.png", optimize=True)
    (pictures := ROOT / "docs" / "pictures").mkdir(exist_ok=True)
    for key, game in games.items():
        spread(kits[key], *SPREADS[key]).save(pictures / f"{game}.webp", quality=82, method=6)
    spread(party(Path(scratch)), *SPREADS["party"]).save(
        pictures / "party.webp", quality=82, method=6
    )
    line_up(Path(scratch)).save(pictures / "portraits.webp", quality=82, method=6)
    for game in READY_MADE:
        shutil.copy(puzzle_book(game, Path(scratch)), ROOT / "docs" / f"{game}-puzzles.pdf")
print(f"Wrote {FOLDER} and {pictures}")

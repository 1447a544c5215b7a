"""The PDFs that the README hands out are what the commands make today."""

import pypdfium2
import pytest

from tests.looks.ready_made import READY_MADE, puzzle_book
from tests.support.games import ROOT


def words(path):
    return [page.get_textpage().get_text_range().split() for page in pypdfium2.PdfDocument(path)]


@pytest.mark.slow
@pytest.mark.parametrize("game", READY_MADE)
def test_a_ready_made_book_is_current_and_small(game, tmp_path):
    kept = ROOT / "docs" / f"{game}-puzzles.pdf"
    assert words(kept) == words(puzzle_book(game, tmp_path)), "run python -m tests.looks"
    assert kept.stat().st_size < 500_000

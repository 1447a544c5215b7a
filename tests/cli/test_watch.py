import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.support.games import small_pack, write
from tests.support.paper import PaperKit
from tests.systems.cards.decks import game


@contextmanager
def watching(game, out):
    """Gives a function that waits for the next build, and returns what it said."""
    command = [sys.executable, "-m", "pnp", "build", game, "--watch", "--out", out]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        watchdog = threading.Timer(120, process.kill)  # so that a failure cannot hang the tests
        watchdog.start()

        def next_build():
            lines = []
            for line in process.stderr:
                if line.startswith("Watching"):
                    return "".join(lines)
                lines.append(line)
            raise AssertionError(f"it stopped after: {lines}")

        try:
            yield next_build
        finally:
            watchdog.cancel()
            process.kill()


@pytest.mark.slow
def test_it_rebuilds_on_save_and_survives_errors(tmp_path):
    pack = write(tmp_path / "extra.yaml", "format: 1\npack-for: [")
    with watching(pack, tmp_path / "out") as next_build:
        assert "not valid YAML" in next_build()
        small_pack(tmp_path, title="Saved", picture="mine")
        assert "no template art/mine" in next_build()
        write(tmp_path / "art/mine.svg", '<svg viewBox="0 0 6 3"/>')
        assert "printing case-files.pdf" in next_build()
        small_pack(tmp_path, title="Unsound", answer={"culprit": 1})
        assert "Nothing was printed" in next_build()
    assert "Saved" in PaperKit(tmp_path / "out/extra").all_text("case-files.pdf")


@pytest.mark.slow
def test_a_rulebook_is_watched(tmp_path):
    write(tmp_path / "rules.md", "Before")
    file = write(tmp_path / "g.yaml", "{format: 1, system: cards, title: G, rulebook: rules.md}")
    with watching(file, tmp_path / "out") as next_build:
        next_build()
        write(tmp_path / "rules.md", "After")
        next_build()
    assert "After" in PaperKit(tmp_path / "out/g").all_text("rulebook.pdf")


def test_a_sheet_of_any_kind_is_watched(tmp_path):
    folder = game(tmp_path, "event: {cards: cards.txt}", cards_txt="title\nBefore")
    with watching(folder, folder / "out") as next_build:
        next_build()
        write(folder / "cards.txt", "title\nAfter")
        next_build()
    assert "After" in PaperKit(folder / "out/game").all_text("event.pdf")

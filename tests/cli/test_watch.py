import subprocess
import sys
import threading

from tests.support.games import small_pack, write
from tests.support.paper import PaperKit


def test_it_rebuilds_on_save_and_survives_errors(tmp_path):
    pack = write(tmp_path / "extra.yaml", "format: 1\npack-for: [")
    command = [sys.executable, "-m", "pnp", "build", pack, "--watch", "--out", tmp_path / "out"]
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
            assert "not valid YAML" in next_build()
            small_pack(tmp_path, title="Saved", picture="mine")
            assert "no template art/mine" in next_build()
            write(tmp_path / "art/mine.svg", '<svg viewBox="0 0 6 3"/>')
            assert "printing case-files.pdf" in next_build()
            small_pack(tmp_path, title="Unsound", answer={"culprit": 1})
            assert "Nothing was printed" in next_build()
        finally:
            watchdog.cancel()
            process.kill()
    assert "Saved" in PaperKit(tmp_path / "out/extra").all_text("case-files.pdf")

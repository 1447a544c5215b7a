import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import refused
from tests.support.studio import RunningStudio

pytestmark = pytest.mark.slow
PATHS = ["", "print", "pulse", "scripts/studio.js", "fonts/LilitaOne-Regular.ttf", "print/printer"]


@pytest.mark.parametrize("path", PATHS)
def test_every_route_needs_the_token_and_our_own_host_and_origin(studio, path):
    target = f"/{studio.token}/{path}"
    answer = studio.request("GET", target)
    assert answer.status in (200, 302)
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert "unsafe" not in answer.headers["Content-Security-Policy"]
    assert answer.headers["Referrer-Policy"] == "no-referrer"
    assert "Set-Cookie" not in answer.headers
    refusals = [
        *(
            studio.request("GET", f"{start}/{path}")
            for start in ("", f"/{studio.token[:-1]}", "/%C3%A9")
        ),
        studio.request("GET", target, headers={"Host": f"other.test:{studio.port}"}),
        studio.request("GET", target, headers={"Origin": "http://other.test"}),
        studio.request("POST", target, headers={"Origin": "null"}),
        studio.request("POST", target, headers={"Origin": f"http://127.0.0.1:{studio.port + 1}"}),
    ]
    assert {each.status for each in refusals} == {403}
    assert not any(studio.token.encode() in each.data for each in refusals)


def test_bodies_are_bounded_and_must_be_json(studio):
    target = f"/{studio.token}/extend"
    assert studio.post("extend", {"name": "a" * 2**20}).status == 413
    assert studio.request("POST", target, headers={"Content-Length": str(2**30)}).status == 413
    assert studio.request("POST", target, "name=a", {"Content-Type": "text/plain"}).status == 415
    assert studio.request("POST", target, "{", {"Content-Type": "application/json"}).status == 400
    assert studio.post("extend", {"name": 7}).status == 400


def test_nothing_outside_the_folder_is_read_or_written(studio, tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\nextends: cards\ntitle: Private\n")
    (tmp_path / "list.csv").write_text("title\nPrivate\n")
    way = Path(os.path.relpath(tmp_path, studio.folder)).as_posix()
    (studio.folder / "linked").symlink_to(tmp_path)
    (studio.folder / "link.yaml").symlink_to(tmp_path / "game.yaml")
    own = {
        "up.yaml": f"extends: {way}",
        "through.yaml": "extends: linked",
        "deck.yaml": "extends: cards\ndecks: {more: {cards: linked/list.csv}}",
    }
    for name, text in own.items():
        (studio.folder / name).write_text(f"format: 1\n{text}\n")
    for game in [
        f"{way}/game.yaml",
        str(tmp_path / "game.yaml"),
        "linked/game.yaml",
        "link.yaml",
        "a\0",
        *own,
    ]:
        answer = studio.get("print/offer", game=game)
        assert answer.status == 422 and b"Private" not in answer.data, game
        assert "folder" in answer.json["problems"][0]["message"], answer.json
    for name in [f"{way}/new", "linked/new", str(tmp_path / "new"), ".git/new", "a\\b", ""]:
        assert studio.post("extend", {"name": name}, game="cards").status == 422, name
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "list.csv"]
    listing = studio.get("print", game="cards").data.decode()
    assert "up.yaml" in listing and "link" not in listing.partition("<body")[2]
    assert studio.get("scripts/../../cards/game.yaml").status == 404


def test_a_busy_port_and_a_missing_game_are_clear_errors():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refused("studio", "--port", port, "--no-browser")
    assert said.startswith(f"--port {port}: cannot listen there") and "choose another" in said
    assert "did you mean 'mr-ree'" in refused("studio", "mr-re", "--no-browser")


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_ctrl_c_ends_it_and_its_workers_and_the_terminal_never_had_the_token(tmp_path):
    with RunningStudio(tmp_path) as studio:
        assert studio.address.startswith("http://127.0.0.1:")
        job = studio.post("print/kit", {"choices": {}}, game="junior-detective").json["job"]
        while not studio.get(f"jobs/{job}").json["step"]:
            pass
        tasks = Path(f"/proc/{studio.process.pid}/task").glob("*/children")
        children = [Path("/proc", pid) for task in tasks for pid in task.read_text().split()]
        workers = [each for each in children if b"spawn_main" in (each / "cmdline").read_bytes()]
        said = studio.stop()
    assert studio.process.returncode == 0
    assert said == f"The studio is open for {tmp_path}. Ctrl-C closes it.\n"
    assert workers and not any(each.exists() for each in workers)
    assert list(tmp_path.iterdir()) == []


def test_a_worker_imports_nothing_from_the_games_folder(tmp_path):
    (folder := tmp_path / "game").mkdir()
    (folder / "multiprocessing.py").write_text("raise SystemExit")
    (script := tmp_path / "command.py").write_text(
        "from pnp.studio.jobs import Jobs\n"
        "def work(progress): return 'ours'\n"
        "if __name__ == '__main__': print(Jobs().run('lane', work))\n"
    )
    ran = subprocess.run([sys.executable, script], cwd=folder, capture_output=True, text=True)
    assert ran.stdout == "ours\n", ran.stderr

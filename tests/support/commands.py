"""Running pnp as a user does."""

import json
from pathlib import Path
from types import SimpleNamespace

from click.testing import CliRunner

from pnp.cli import main
from tests.support.paper import PaperKit


def pnp(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def checked(game):
    result = pnp("check", game, "--json")
    assert result.exit_code in (0, 1), result.stderr
    return json.loads(result.stdout)


def built(game, out, *options, warned=False):
    result = pnp("build", game, "--out", out, *options)
    assert result.exit_code == 0, result.stderr
    assert ("warning" in result.stderr) == warned, result.stderr
    folder = Path(result.stdout.split("\n")[1])
    assert folder.parent == out and folder.name.startswith(Path(game).stem)
    return PaperKit(folder)


def proved(folder, *options):
    result = pnp("proof", folder, *options)
    return SimpleNamespace(status=result.exit_code, said=result.stdout, page=folder / "table.html")


def refused(*arguments):
    """The error text of a command that must find its input unusable."""
    result = pnp(*arguments)
    assert result.exit_code == 2, result.output
    assert result.stdout == ""
    return result.stderr


def playtested(game, *options):
    result = pnp("playtest", game, "--seed", 1, "--json", "--no-picture", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)

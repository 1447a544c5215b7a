"""python -m benchmarks.quick"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.work import PNP
from pnp.definition.yaml_writer import as_yaml
from pnp.pipeline.loading import LoadedGame
from pnp.settings.part import WHOLE
from pnp.systems.junior_detective.board.afresh import fresh_board
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.quick.choosing import chosen_cases
from pnp.systems.junior_detective.quick.small_town import SEED
from pnp.systems.junior_detective.town_files import TOWN, bundled


@click.command()
def main() -> None:
    """Playtest the quick kit's five cases on its own board, and on the box's."""
    loaded = LoadedGame(TOWN)
    assert isinstance(loaded.game, Game)
    numbers = {finding.case.number for finding in chosen_cases(loaded.game, WHOLE)}
    cases = [case for case in bundled()["cases"] if case["number"] in numbers]
    boards = {"quick": fresh_board(loaded.game, loaded.source, 2, SEED), "box": bundled()["board"]}
    with TemporaryDirectory() as folder:
        for name, board in boards.items():
            path = Path(folder, f"{name}.yaml")
            path.write_text(as_yaml(bundled() | {"board": board, "cases": cases}), "utf-8")
            options = ["--players=4", "--games=10000", "--seed=1", "--no-picture"]
            subprocess.run([*PNP, "playtest", str(path), *options], check=True)


if __name__ == "__main__":
    main()

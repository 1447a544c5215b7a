"""pnp new"""

from pathlib import Path

import click

from pnp.bundle import GAME_FILE
from pnp.systems import GAMES


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "game",
    metavar="GAME",
    default=GAMES[0],
    show_default=True,
    help="The game to copy: cards is a plain deck, and board-game has every kind of piece.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    help="Deal any Junior Detective edition afresh: other card contents, holes and clues.",
)
@click.option("--language", metavar="CODE", help="What the copy builds in: en, de, es or fr.")
@click.option("--force", is_flag=True, help="Replace files of the same name in DIR.")
def new(folder: Path, game: str, seed: int | None, language: str | None, force: bool) -> None:
    """Start a game of your own in DIR, as a copy that builds at once."""
    from pnp.pipeline.loading import LoadedGame
    from pnp.pipeline.starter import starter
    from pnp.storage.writing import save

    save(folder, starter(LoadedGame(game, drafts=seed is not None), folder, seed, language), force)
    click.echo(f"Edit {folder / GAME_FILE}, then give that path to pnp build.")

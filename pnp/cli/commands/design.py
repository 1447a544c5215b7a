"""pnp design"""

from pathlib import Path

import click

from pnp.cli.summary import progress, warn_at


@click.command()
@click.argument("brief", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    metavar="DIR",
    help="The folder for the game.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), help="The same seed gives the same game.  [default: any]"
)
@click.option("--language", metavar="CODE", help="en, de, es or fr. Default: the brief's own.")
@click.option("--force", is_flag=True, help="Replace files of the same name in DIR.")
def design(brief: Path, out: Path, seed: int | None, language: str | None, force: bool) -> None:
    """Make a whole edition from BRIEF: a title, a guest list, and whatever else you wish."""
    from pnp.pipeline import designing

    made = designing.design(brief, out, seed, force, progress, language)
    warn_at(made.warnings)
    click.echo("\n".join(made.notes))
    click.echo(f"Wrote {made.file}, with seed {made.seed}. Give that path to pnp build.")

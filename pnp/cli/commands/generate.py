"""pnp generate"""

from pathlib import Path

import click

from pnp.cli.options import language_option
from pnp.cli.summary import progress, warn
from pnp.language.english import counted


@click.command()
@click.argument("game")
@click.option(
    "--count",
    type=click.IntRange(min=0),
    default=0,
    help="How many new cases. Cases in GAME that have no cards are completed as well.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="The pack to write.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), help="The same seed gives the same pack.  [default: any]"
)
@click.option(
    "--difficulty", metavar="beginner|easy|medium|hard|expert", help="[default: a spread]"
)
@click.option(
    "--twist", metavar="none|evidence|library-closed|accomplice|mixed", help="[default: none]"
)
@click.option("--culprit", metavar="SUSPECT", help="A suspect's number, id or name.")
@click.option("--hiding", metavar="ID", help="A hiding place's id.")
@click.option("--liar", metavar="ID", help="A witness's id, or none.")
@language_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def generate(
    game: str,
    count: int,
    out: Path,
    seed: int | None,
    language: str | None,
    force: bool,
    **pins: str | None,
) -> None:
    """Make a pack of new fair cases for the cards that GAME already has, or of inquiries."""
    from pnp.pipeline.loading import LoadedGame
    from pnp.systems.protocol import PackOrder

    made = LoadedGame(game, drafts=True).write_pack(
        PackOrder(out, count, pins, seed, force, progress), language
    )
    warn(made.warnings)
    click.echo(f"Wrote {counted(len(made.entries), 'case')} to {out}, with seed {made.seed}.")

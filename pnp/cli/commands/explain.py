"""pnp explain"""

import click

from pnp.cli.summary import UNSOUND


@click.command()
@click.argument("game")
@click.argument("case", type=int)
def explain(game: str, case: int) -> None:
    """Walk through the case numbered CASE, step by step. This spoils it."""
    from pnp.pipeline.loading import LoadedGame

    loaded = LoadedGame(game)
    steps, is_solved = loaded.cases().explain(loaded.game, loaded.source, case)
    click.echo("\n".join(steps))
    if not is_solved:
        raise SystemExit(UNSOUND)

"""pnp schema"""

import json

import click


@click.command()
def schema() -> None:
    """Print a JSON Schema of game files, for editors."""
    from pnp.pipeline.schema import schema as of_game_files

    click.echo(json.dumps(of_game_files(), indent=1))

"""pnp check"""

import json

import click

from pnp.cli.options import language_option
from pnp.cli.summary import UNSOUND, note_at, warn_at


@click.command()
@click.argument("game")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, which names the culprits.")
@click.option("--spoilers", is_flag=True, help="Show each culprit, hiding place, liar and secret.")
@language_option
def check(game: str, as_json: bool, spoilers: bool, language: str | None) -> None:
    """Prove that GAME is sound, without spoiling it."""
    from pnp.pipeline.loading import LoadedGame

    report = LoadedGame(game).check_for_print(spoilers or as_json, language)
    note_at(report.notes)
    warn_at(report.warnings)
    if as_json:
        click.echo(json.dumps(report.as_json()))
    else:
        click.echo("\n".join([*report.lines, *map(str, report.faults), report.summary]))
    if not report.ok:
        raise SystemExit(UNSOUND)

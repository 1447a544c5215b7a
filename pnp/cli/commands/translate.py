"""pnp translate"""

from pathlib import Path
from textwrap import shorten

import click

from pnp.cli.summary import warn, warn_at

_LISTED = 20


@click.command()
@click.argument("game")
@click.option("--language", metavar="CODE", help="Such as it or pt-BR. Default: that of FILE.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="The .po file. One that exists is updated, and loses no translation.",
)
def translate(game: str, language: str | None, out: Path) -> None:
    """Write every phrase that GAME prints to one file, for translating."""
    from pnp.language.english import counted
    from pnp.pipeline import translating
    from pnp.pipeline.loading import LoadedGame

    loaded = LoadedGame(game)
    done = translating.translate(loaded.game, loaded.source, language, out)
    warn_at(done.faults)
    warn([translating.about_own_prose(path) for path in done.own_prose])
    click.echo(f"Wrote {out}, with {counted(done.total, 'phrase')}.")
    if not done.lacking:
        click.echo("Nothing is left to translate.")
    elif len(done.lacking) <= _LISTED:
        click.echo(f"Still English: {len(done.lacking)}")
        for phrase in done.lacking:
            click.echo(f"  {phrase.context}: {shorten(phrase.text, 60, placeholder='…')}")
    else:
        click.echo(f"Still English: {len(done.lacking):,}")
        for file, count in translating.by_file(done.lacking).items():
            click.echo(f"  {count:>5} from {file}")
    click.echo(f"To print it, give pnp build --language {out}")

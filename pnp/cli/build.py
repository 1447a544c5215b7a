"""pnp build"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import GAMES
from pnp.cli.check import UNSOUND
from pnp.cli.options import printing_options
from pnp.errors import InputError, Position
from pnp.printing.paper import Settings

if TYPE_CHECKING:
    from pnp.games import Definition
    from pnp.printing.press import PrintedKit


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--watch", is_flag=True, help="Build again after each save, until Ctrl-C.")
@printing_options
def build(games: tuple[str, ...], watch: bool, out: Path, force: bool, settings: Settings) -> None:
    """Check each GAME, then print its kit. With no GAME, Junior Detective and Mr. Ree!"""
    from pnp.cli import watching
    from pnp.games import Definition

    references = list(dict.fromkeys(games or GAMES))
    folders = {
        path if path.is_dir() else path.parent for path in map(Path, references) if path.exists()
    }

    def attempt() -> bool:
        definitions = [Definition(game) for game in references]
        folders.update(folder for each in definitions for folder in each.source.folders)
        return _build(definitions, out, force, settings)

    def attempt_and_go_on() -> None:
        try:
            attempt()
        except InputError as error:
            click.echo(error, err=True)
            folders.update(
                (at.file if isinstance(at, Position) else at).parent for at, _ in error.problems
            )
        click.echo("Watching for changes. Ctrl-C stops.", err=True)

    if watch:
        with suppress(KeyboardInterrupt):
            watching.watch(folders, attempt_and_go_on)
    elif not attempt():
        raise SystemExit(UNSOUND)


def _build(definitions: Sequence["Definition"], out: Path, force: bool, settings: Settings) -> bool:
    """False if any game is unsound, and then none is printed."""
    from pnp.printing.folder import write_kit

    names = [definition.source.name for definition in definitions]
    if len({name.casefold() for name in names}) < len(names):
        raise click.UsageError(
            "two of these games would share a folder; rename one, or build them apart"
        )
    sound = True
    for name, definition in zip(names, definitions, strict=True):
        report = definition.check()
        warnings = [f"{where}: warning: {message}" for where, message in report.warnings]
        click.echo(
            "\n".join([*warnings, *map(str, report.faults), f"{name}: {report.summary}"]), err=True
        )
        sound &= report.ok
    if not sound:
        click.echo("Nothing was printed: mend the faults above first.", err=True)
        return False
    for name, definition in zip(names, definitions, strict=True):
        printed = definition.print(settings, lambda step: click.echo(f"  {step}", err=True))
        for warning in printed.warnings + write_kit(out / name, printed.files, force):
            click.echo(f"warning: {warning}", err=True)
        _summarise(out / name, printed, settings)
    return True


def _summarise(folder: Path, printed: "PrintedKit", settings: Settings) -> None:
    click.echo(f"\n{folder}")
    for job in printed.jobs:
        count = f"{job.sheets:>3} sheet{'s' * (job.sheets != 1):1} of {job.stock:<5}"
        how = f"{count}  {'both sides' if job.duplex else 'one side'}"
        click.echo(f"  {job.file:<21}{how if job.sheets else '  optional, for a print shop'}")
    click.echo(f"  {'kit.json':<21}  where every piece was printed")
    start = folder / printed.jobs[0].file
    click.echo(f"{printed.sheets} sheets of {settings.paper.name}. Start with {start}")

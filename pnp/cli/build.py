"""pnp build"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import GAMES
from pnp.cli.check import UNSOUND
from pnp.cli.options import printing_options
from pnp.printing.paper import Settings

if TYPE_CHECKING:
    from pnp.printing.press import PrintedKit


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@printing_options
def build(games: tuple[str, ...], out: Path, force: bool, settings: Settings) -> None:
    """Check each GAME, then print its kit. With no GAME, all the bundled ones."""
    from pnp.games import Definition
    from pnp.printing.folder import write_kit

    definitions = [Definition(game) for game in dict.fromkeys(games or GAMES)]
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
        raise SystemExit(UNSOUND)
    for name, definition in zip(names, definitions, strict=True):
        printed = definition.print(settings, lambda step: click.echo(f"  {step}", err=True))
        write_kit(out / name, printed.files, force)
        for warning in printed.warnings:
            click.echo(f"warning: {warning}", err=True)
        _summarise(out / name, printed, settings)


def _summarise(folder: Path, printed: "PrintedKit", settings: Settings) -> None:
    click.echo(f"\n{folder}")
    for job in printed.jobs:
        count = f"{job.sheets:>3} sheet{'s' * (job.sheets != 1):1} of {job.stock:<5}"
        how = f"{count}  {'both sides' if job.duplex else 'one side'}"
        click.echo(f"  {job.file:<21}{how if job.sheets else '  optional, for a print shop'}")
    click.echo(f"  {'kit.json':<21}  where every piece was printed")
    total = sum(job.sheets for job in printed.jobs)
    click.echo(
        f"{total} sheets of {settings.paper.name}. Start with {folder / printed.jobs[0].file}"
    )

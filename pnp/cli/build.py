"""pnp build"""

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import bundled_games
from pnp.cli.check import UNSOUND
from pnp.printing.paper import END_ROOM, PAPERS, Settings

if TYPE_CHECKING:
    from pnp.printing.press import PrintedKit


def _offset(_: click.Context, __: click.Parameter, text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers of mm, right and down, such as 1.5,-1") from None
    if not all(isfinite(value) and abs(value) <= END_ROOM for value in (x, y)):
        raise click.BadParameter(f"that would push pieces off the page; use {END_ROOM} mm or less")
    return x, y


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help="Each kit gets a folder in here.",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper in your printer.",
)
@click.option(
    "--back-offset",
    metavar="X,Y",
    default="0,0",
    callback=_offset,
    help="Move the backs right and down, in mm, to meet their fronts.",
)
@click.option(
    "--force", is_flag=True, help="Replace files in the kit's folder that pnp did not write."
)
def build(
    games: tuple[str, ...], out: Path, paper: str, back_offset: tuple[float, float], force: bool
) -> None:
    """Check each GAME, then print its kit. With no GAME, all the bundled ones."""
    from pnp.games import Definition
    from pnp.printing.folder import write_kit

    settings = Settings(PAPERS[paper], back_offset)
    definitions = [Definition(game) for game in dict.fromkeys(games or bundled_games())]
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
        click.echo(f"  {job.file:<20}{how if job.sheets else '  optional, for a print shop'}")
    click.echo(f"  {'kit.json':<20}  where every piece was printed")
    total = sum(job.sheets for job in printed.jobs)
    click.echo(
        f"{total} sheets of {settings.paper.name}. Start with {folder / printed.jobs[0].file}"
    )

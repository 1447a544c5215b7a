"""pnp build"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.bundle import GAMES
from pnp.cli.check import UNSOUND
from pnp.cli.options import printing_options, reading
from pnp.cli.summary import summarise
from pnp.errors import InputError, Position
from pnp.printing.part import Part, Pick, read_cases, read_only
from pnp.printing.settings import Settings

if TYPE_CHECKING:
    from pnp.games import Definition


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "--only",
    metavar="COMPONENT,...",
    multiple=True,
    callback=reading(read_only),
    help="Print just these, such as board, or witness-card:13 for one lost card.",
)
@click.option(
    "--cases",
    metavar="1-5,9",
    multiple=True,
    callback=reading(read_cases),
    help="A starter kit: these cases, and only the clue cards that they use.",
)
@click.option("--zip", "as_zips", is_flag=True, help="Pack an A4 and a Letter kit, to hand out.")
@click.option("--watch", is_flag=True, help="Build again after each save, until Ctrl-C.")
@printing_options
def build(
    games: tuple[str, ...],
    only: tuple[Pick, ...],
    cases: tuple[range, ...],
    as_zips: bool,
    watch: bool,
    out: Path,
    force: bool,
    settings: Settings,
) -> None:
    """Check each GAME, then print its kit. With no GAME, Junior Detective and Mr. Ree!"""
    from pnp.cli import watching
    from pnp.games import Definition

    settings = replace(settings, part=Part(only, cases))
    references = list(dict.fromkeys(games or GAMES))
    folders = {
        path if path.is_dir() else path.parent for path in map(Path, references) if path.exists()
    }

    def attempt() -> bool:
        definitions = [Definition(game) for game in references]
        folders.update(folder for each in definitions for folder in each.source.folders)
        if cases and not games:
            definitions = [each for each in definitions if each.has_cases]
        if not _are_sound(definitions):
            return False
        (_hand_out if as_zips else _build)(definitions, out, force, settings)
        return True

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


def _are_sound(definitions: Sequence["Definition"]) -> bool:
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
    return sound


def _progress(step: str) -> None:
    click.echo(f"  {step}", err=True)


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        click.echo(f"warning: {warning}", err=True)


def _build(definitions: Sequence["Definition"], out: Path, force: bool, settings: Settings) -> None:
    """Every kit is printed before any is written, so that a refusal leaves nothing behind."""
    from pnp.printing.folder import write_kit

    kits = [definition.print(settings, _progress) for definition in definitions]
    for definition, printed in zip(definitions, kits, strict=True):
        folder = out / settings.part.folder(definition.source.name)
        _warn(printed.warnings + write_kit(folder, printed.files, force))
        summarise(folder, printed, settings)


def _hand_out(
    definitions: Sequence["Definition"], out: Path, force: bool, settings: Settings
) -> None:
    from pnp.printing.folder import write_files
    from pnp.printing.handout import editions, zipped

    for definition in definitions:
        name = settings.part.folder(definition.source.name)
        zips, lines = {}, []
        for edition in editions(settings):
            printed, stem = definition.print(edition, _progress), f"{name}-{edition.paper.key}"
            _warn(printed.warnings)
            data = zips[f"{stem}.zip"] = zipped(stem, printed.files)
            lines.append(
                f"  {stem}.zip  {printed.sheets} sheets of {edition.paper.name}, "
                f"{len(data) / 1e6:.1f} MB"
            )
        write_files(folder := out / f"{name}-zips", zips, force)
        click.echo("\n".join([f"\n{folder}", *lines]))

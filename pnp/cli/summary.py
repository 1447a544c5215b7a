"""What the commands tell the user."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.errors import Problem
from pnp.language.english import counted
from pnp.settings.printer import Settings

if TYPE_CHECKING:
    from pnp.components.pieces import Job
    from pnp.output.printed_kit import PrintedKit
    from pnp.pipeline.loading import LoadedGame


UNSOUND = 1  # the exit code


def are_sound(loaded_games: Sequence["LoadedGame"]) -> bool:
    names = [loaded.source.name for loaded in loaded_games]
    if len({name.casefold() for name in names}) < len(names):
        raise click.UsageError(
            "two of these games would share a folder; rename one, or build them apart"
        )
    sound = True
    for name, loaded in zip(names, loaded_games, strict=True):
        for note in loaded.notes:
            click.echo(note, err=True)
        report = loaded.check()
        note_at(report.notes)
        warn_at(report.warnings)
        click.echo("\n".join([*map(str, report.faults), f"{name}: {report.summary}"]), err=True)
        sound &= report.ok
    if not sound:
        click.echo("Nothing was printed: mend the faults above first.", err=True)
    return sound


def progress(step: str) -> None:
    click.echo(f"  {step}", err=True)


def warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        click.echo(f"warning: {warning}", err=True)


def note_at(notes: Sequence[Problem]) -> None:
    for note in notes:
        click.echo(note, err=True)


def warn_at(problems: Sequence[Problem]) -> None:
    for where, message in problems:
        click.echo(f"{where}: warning: {message}", err=True)


def list_folder(folder: Path, rows: Sequence[tuple[str, str]]) -> None:
    width = max(len(name) for name, _ in rows)
    lines = (f"  {name:<{width}}  {note}".rstrip() for name, note in rows)
    click.echo("\n".join([f"\n{folder}", *lines]))


def summarise(folder: Path, printed: "PrintedKit", settings: Settings) -> None:
    rows = [(file, _how(job, file, settings)) for job in printed.jobs for file in job.files]
    rows.append(("kit.json", "where every piece was printed"))
    list_folder(folder, rows)
    total = printed.total(settings)
    if settings.part.only:
        is_turned = any(job.duplex for job in printed.jobs)
        flip = f", and flip on the {settings.flip.replace('-', ' ')}" if is_turned else ""
        click.echo(f"{total}. Print at actual size{flip}.")
    else:
        click.echo(f"{total}. Start with {folder / printed.jobs[0].file}")


def _how(job: "Job", file: str, settings: Settings) -> str:
    if file != job.file:
        return "then turn those over, and print these on their backs"
    if not job.sheets:
        return "optional, for a print shop"
    amount = counted(job.sheets, "piece" if settings.layout == "single" else "sheet")
    sides = "one side" if not job.duplex else "both sides" if len(job.files) == 1 else "fronts"
    return f"{amount:<9} of {job.stock:<5}  {sides}{', optional' if job.extra else ''}"

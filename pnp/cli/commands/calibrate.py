"""pnp calibrate"""

from dataclasses import replace
from pathlib import Path

import click

from pnp.cli.options import language_option, printing_options
from pnp.cli.summary import warn
from pnp.settings.printer import Settings

FOLDER = "calibration"


@click.command()
@language_option
@printing_options
def calibrate(language: str | None, out: Path, force: bool, settings: Settings) -> None:
    """Write the one sheet that tests a printer. Every kit has it too."""
    from pnp.components.calibration import calibration_kit
    from pnp.output.folder import write_kit
    from pnp.output.printed_kit import print_kit
    from pnp.pipeline.languages import catalogue_for_no_game

    settings = replace(settings, language=language)
    kit = calibration_kit(settings, catalogue_for_no_game(language))
    printed = print_kit(FOLDER, kit, settings, progress=lambda _: None)
    write_kit(out / FOLDER, printed.files, force)
    (job,) = printed.jobs
    files = " and ".join(str(out / FOLDER / file) for file in job.files)
    sheet = f"one sheet of plain {settings.paper.name}, at actual size"
    if job.duplex:
        sheet = f"both sides of {sheet}, flipped on the {settings.flip.replace('-', ' ')}"
    warn(printed.warnings)
    click.echo(f"Print {files} on {sheet}.")

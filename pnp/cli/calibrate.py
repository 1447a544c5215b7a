"""pnp calibrate"""

from pathlib import Path

import click

from pnp.cli.options import printing_options
from pnp.printing.paper import Settings

FOLDER = "calibration"


@click.command()
@printing_options
def calibrate(out: Path, force: bool, settings: Settings) -> None:
    """Write the one sheet that tests a printer. Every kit has it too."""
    from pnp.decoders.calibration import calibration_kit
    from pnp.printing.folder import write_kit
    from pnp.printing.press import print_kit

    printed = print_kit(FOLDER, calibration_kit(settings), settings, progress=lambda _: None)
    write_kit(out / FOLDER, printed.files, force)
    click.echo(
        f"Print {out / FOLDER / printed.jobs[0].file} on both sides of one sheet of plain "
        f"{settings.paper.name}, at actual size, flipped on the long edge."
    )

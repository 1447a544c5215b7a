"""pnp export"""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

import click

from pnp.cli.options import (
    box_options,
    cases_option,
    decoder_option,
    flag,
    language_option,
    only_option,
    printing_options,
    reading,
)
from pnp.cli.summary import UNSOUND, are_sound, list_folder, progress, warn
from pnp.settings.part import Part, Pick
from pnp.settings.printer import READERS, Settings

if TYPE_CHECKING:
    from pnp.output.export import Export
    from pnp.pipeline.loading import LoadedGame

DPI = 300


def _web_folder(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise ValueError("give the address of a folder, such as https://example.org/my-game")
    return text.rstrip("/")


@click.command()
@click.argument("game")
@click.option(
    "--to",
    type=click.Choice(["png", "cut", "dxf", "tts"], case_sensitive=False),
    required=True,
    help="png is a picture of every face; cut is SVG for a cutting machine, and dxf is the "
    "same for Silhouette Studio; tts is a saved object for Tabletop Simulator.",
)
@click.option("--dpi", type=click.IntRange(10, 1200), help=f"For png. Default: {DPI}.")
@click.option(
    "--unique", is_flag=True, help="For png: one file for each different face, not for each copy."
)
@click.option(
    "--url",
    metavar="URL",
    callback=reading(_web_folder),
    help="For tts: where you will host its files. Default: it loads them from this computer.",
)
@only_option
@cases_option
@decoder_option
@language_option
@printing_options
@box_options
def export(
    game: str,
    to: str,
    dpi: int | None,
    unique: bool,
    url: str | None,
    only: tuple[Pick, ...],
    cases: tuple[range, ...],
    decoder: str | None,
    language: str | None,
    out: Path,
    force: bool,
    settings: Settings,
) -> None:
    """Check GAME, then export it. Give all but tts the options that the kit is built with."""
    from pnp.output.folder import write_files
    from pnp.pipeline.loading import LoadedGame

    _refuse_idle_options(to)
    settings = replace(settings, part=Part(only, cases), decoder=decoder, language=language)
    loaded = LoadedGame(game)
    if not are_sound([loaded]):
        raise SystemExit(UNSOUND)
    kit = loaded.folder(settings)
    folder = out / f"{kit}-{to}"
    if to == "tts":
        made = _for_the_screen(loaded, Settings(part=settings.part, language=language), folder, url)
    elif to == "png":
        made = _pictures(loaded, settings, dpi or DPI, unique)
    else:
        made = _cutting_lines(loaded, settings, "svg" if to == "cut" else to, out / kit)
    write_files(folder, made.files, force)
    warn(made.warnings)
    list_folder(folder, made.rows)
    click.echo(made.advice)


def _refuse_idle_options(to: str) -> None:
    idle = [] if to == "png" else ["dpi", "unique"]
    idle += ["only", "decoder", "boxes", *READERS] if to == "tts" else ["url"]
    typed = click.get_current_context().params
    if flags := [flag(name) for name in idle if typed[name]]:
        raise click.UsageError(f"--to {to} has no use for {', '.join(flags)}; leave that out")


def _for_the_screen(
    loaded: "LoadedGame", settings: Settings, folder: Path, url: str | None
) -> "Export":
    from pnp.output.tts.saved_object import saved_object

    def address(file: str) -> str:
        # A local path is not escaped, as in the program's own saves.
        return f"{url}/{quote(file)}" if url else f"file:///{folder.resolve() / file}"

    with loaded.kit(settings, progress) as (kit, builder):
        table = loaded.exports().tabletop(builder.game, builder, kit)
        made = saved_object(loaded.folder(settings), table, address, progress)
    made.warnings += builder.warnings
    made.advice += f" Put the rest at {url}/" if url else " Leave the rest here."
    return made


def _pictures(loaded: "LoadedGame", settings: Settings, dpi: int, unique: bool) -> "Export":
    from pnp.output.png import pictures
    from pnp.output.printed_kit import lay_out_kit

    with loaded.kit(settings, progress) as (kit, builder):
        documents = [document for job in lay_out_kit(kit, settings) for document in job]
        made = pictures(documents, dpi, settings.layout == "single", unique, progress)
        made.warnings += builder.warnings
    return made


def _cutting_lines(loaded: "LoadedGame", settings: Settings, suffix: str, built: Path) -> "Export":
    from pnp.output.cut.files import cutting_files
    from pnp.output.cut.kit_match import unlike_built_kit
    from pnp.output.printed_kit import lay_out_kit

    with loaded.kit(settings, progress) as (kit, _):
        documents = [document for job in lay_out_kit(kit, settings) for document in job]
        made = cutting_files(documents, suffix)
    paper = "" if settings.layout == "single" else f" on {settings.paper.name}"
    made.advice = f"For the {settings.layout} layout{paper}. {made.advice}"
    made.warnings += unlike_built_kit(built, documents, settings)
    return made

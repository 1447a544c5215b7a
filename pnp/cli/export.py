"""pnp export"""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.check import UNSOUND
from pnp.cli.options import cases_option, flag, only_option, printing_options
from pnp.cli.summary import are_sound, progress, warn
from pnp.printing.part import Part, Pick
from pnp.printing.settings import Settings

if TYPE_CHECKING:
    from pnp.exporting.export import Export
    from pnp.games import Definition

DPI = 300


@click.command()
@click.argument("game")
@click.option(
    "--to",
    type=click.Choice(["png", "cut"], case_sensitive=False),
    required=True,
    help="png is a picture of every face; cut is SVG for a cutting machine.",
)
@click.option("--dpi", type=click.IntRange(10, 1200), help=f"For png. Default: {DPI}.")
@only_option
@cases_option
@printing_options
def export(
    game: str,
    to: str,
    dpi: int | None,
    only: tuple[Pick, ...],
    cases: tuple[range, ...],
    out: Path,
    force: bool,
    settings: Settings,
) -> None:
    """Check GAME, then export it. Give png and cut the options that the kit is built with."""
    from pnp.games import Definition
    from pnp.printing.folder import write_files

    if dpi and to != "png":
        raise click.UsageError("--dpi is only for --to png")
    settings = replace(settings, part=Part(only, cases))
    definition = Definition(game)
    if not are_sound([definition]):
        raise SystemExit(UNSOUND)
    kit = settings.part.folder(definition.source.name)
    made = _from_sheets(definition, settings, to, dpi or DPI)
    if to == "cut":
        made.warnings += _unlike_the_kit(out / kit, settings)
    write_files(folder := out / f"{kit}-{to}", made.files, force)
    warn(made.warnings)
    width = max(len(name) for name, _ in made.rows)
    rows = (f"  {name:<{width}}  {note}".rstrip() for name, note in made.rows)
    click.echo("\n".join([f"\n{folder}", *rows, made.advice]))


def _from_sheets(definition: "Definition", settings: Settings, to: str, dpi: int) -> "Export":
    from pnp.exporting.cut import cutting_files
    from pnp.exporting.png import pictures
    from pnp.printing.press import lay_out_kit

    with definition.drawn(settings, progress) as (kit, shop):
        documents = [document for job in lay_out_kit(kit, settings) for document in job]
        if to == "png":
            made = pictures(documents, dpi, settings.layout == "single", progress)
            made.warnings += shop.warnings
            return made
        made = cutting_files(documents)
    paper = f" on {settings.paper.name}" * (settings.layout != "single")
    made.advice = f"For the {settings.layout} layout{paper}. {made.advice}"
    return made


def _unlike_the_kit(folder: Path, settings: Settings) -> Iterator[str]:
    """Lines for other sheets than those that were printed would ruin them."""
    from pnp.printing.manifest import MANIFEST

    ours = {"paper": settings.paper.key, "back_offset": list(settings.back_offset)}
    ours |= {name: getattr(settings, name) for name in ("layout", "ink", "flip", "backs")}
    try:
        record = json.loads((folder / MANIFEST).read_bytes())
        theirs = {name: record[name.replace("_", "-")] for name in ours}
    except (OSError, ValueError, KeyError, TypeError):
        return
    if typed := [
        f"{flag(name)} {','.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in theirs.items()
        if value != ours[name]
    ]:
        yield f"these lines may not fit the kit in {folder}; for that, add {' '.join(typed)}"

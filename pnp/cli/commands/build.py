"""pnp build"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp.cli.options import (
    box_options,
    cases_option,
    decoder_option,
    form_options,
    language_option,
    only_option,
    printing_options,
)
from pnp.cli.summary import UNSOUND, are_sound, progress, summarise, warn
from pnp.errors import InputError
from pnp.settings.form import Form
from pnp.settings.part import Part, Pick
from pnp.settings.printer import Settings
from pnp.systems import GAMES

if TYPE_CHECKING:
    from pnp.pipeline.loading import LoadedGame


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
@form_options
@only_option
@cases_option
@decoder_option
@language_option
@click.option("--zip", "as_zips", is_flag=True, help="Pack an A4 and a Letter kit, to hand out.")
@click.option("--watch", is_flag=True, help="Build again after each save, until Ctrl-C.")
@printing_options
@box_options
def build(
    games: tuple[str, ...],
    form: Form,
    only: tuple[Pick, ...],
    cases: tuple[range, ...],
    decoder: str | None,
    language: str | None,
    as_zips: bool,
    watch: bool,
    out: Path,
    force: bool,
    settings: Settings,
) -> None:
    """Check each GAME, then print its kit. With no GAME, the bundled games."""
    from pnp.pipeline.loading import LoadedGame

    settings = replace(settings, part=Part(only, cases), decoder=decoder, language=language)
    settings = replace(settings, form=form).possible()
    references = list(dict.fromkeys(games or GAMES))

    def attempt() -> bool:
        loaded_games = [LoadedGame(game) for game in references]
        if not games:
            loaded_games = [each for each in loaded_games if each.can_make(settings)]
        if not are_sound(loaded_games):
            return False
        (_hand_out if as_zips else _build)(loaded_games, out, force, settings)
        return True

    def attempt_and_go_on() -> None:
        try:
            attempt()
        except InputError as error:
            click.echo(error, err=True)
        click.echo("Watching for changes. Ctrl-C stops.", err=True)

    if watch:
        from pnp.cli import watching

        with suppress(KeyboardInterrupt):
            watching.watch(references, language, attempt_and_go_on)
    elif not attempt():
        raise SystemExit(UNSOUND)


def _build(
    loaded_games: Sequence["LoadedGame"], out: Path, force: bool, settings: Settings
) -> None:
    """Every kit is printed before any is written, so that a refusal leaves nothing behind."""
    from pnp.output.folder import write_kit

    kits = [loaded.print(settings, progress) for loaded in loaded_games]
    for loaded, printed in zip(loaded_games, kits, strict=True):
        folder = out / loaded.folder(settings)
        warn(printed.warnings + write_kit(folder, printed.files, force))
        summarise(folder, printed, settings)


def _hand_out(
    loaded_games: Sequence["LoadedGame"], out: Path, force: bool, settings: Settings
) -> None:
    from pnp.output.folder import write_files
    from pnp.output.handout import editions, zipped

    for loaded in loaded_games:
        name = loaded.folder(settings)
        zips, lines = {}, []
        for edition in editions(settings):
            printed, stem = loaded.print(edition, progress), f"{name}-{edition.paper.key}"
            warn(printed.warnings)
            data = zips[f"{stem}.zip"] = zipped(stem, printed.files)
            lines.append(
                f"  {stem}.zip  {printed.sheets} sheets of {edition.paper.name}, "
                f"{len(data) / 1e6:.1f} MB"
            )
        write_files(folder := out / f"{name}-zips", zips, force)
        click.echo("\n".join([f"\n{folder}", *lines]))

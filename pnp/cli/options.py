"""The options that say how and where to print."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pnp.settings.form import BOX, FORMS, read_form
from pnp.settings.paper import PAPERS, regional_paper
from pnp.settings.part import read_cases, read_only
from pnp.settings.printer import (
    CHOICES,
    DECODERS,
    NO_SETTINGS,
    READERS,
    Boxes,
    Settings,
    read_boxes,
    read_decoder,
    read_thickness,
)

Command = Callable[..., None]

_HELP = {
    "paper": f"{', '.join(PAPERS)}, or a size such as 220x300 or 9x12in. Default: your region's.",
    "layout": "duplex prints both sides; fold puts each back beside its front, for a one-sided "
    "printer; single is one face to a page, with bleed, for a print shop.",
    "ink": "low uses less than half the ink; mono is black and white.",
    "flip": "The edge that the sheet turns over on.",
    "backs": "To turn the stack by hand: apart puts the backs in files of their own, and "
    "reversed also puts the last one first.",
    "registration": "Print the marks that a Silhouette cutting machine finds a sheet by: the "
    "usual three, or four. Fewer cards fit on a sheet.",
    "back_offset": "Move the backs right and down, in mm, as the test sheet says.",
    "red_strength": "How strongly red-filter text prints, as the test sheet says. Default: "
    f"{Settings.red_strength}.",
    "margin": "Keep pieces and cut marks this far from the page's two short edges, as the test "
    f"sheet says. Default: {Settings.margin}.",
    "gap": "Leave this much between cards, filled with their bleed. Default: they share cuts.",
}
_METAVARS = {
    "paper": "SIZE",
    "back_offset": "X,Y",
    "red_strength": "N",
    "margin": "MM",
    "gap": "MM",
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def reading(read: Callable[..., Any]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """An option's callback, from a function that raises ValueError."""

    def callback(_: click.Context, option: click.Parameter, typed: Any) -> Any:
        try:
            return None if typed is None else read(*typed) if option.multiple else read(typed)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


only_option = click.option(
    "--only",
    metavar="COMPONENT,...",
    multiple=True,
    callback=reading(read_only),
    help="Just these, such as board, or witness-card:13 for one lost card.",
)
cases_option = click.option(
    "--cases",
    metavar="1-5,9",
    multiple=True,
    callback=reading(read_cases),
    help="A starter kit: these cases, and only the clue cards that they use.",
)
decoder_option = click.option(
    "--decoder",
    metavar="|".join(DECODERS),
    callback=reading(read_decoder),
    help="How the witnesses' cards, or a game's own secret cards, are read. "
    "keyhole needs no film, mirror or colour, and is the "
    "default in mono. all-keyhole is for every clue, so that nobody has to read.",
)
language_option = click.option(
    "--language",
    metavar="CODE",
    help="en, de, es, fr, or a .po file from pnp translate. Default: the game's own.",
)


def form_options(command: Command) -> Command:
    """Gives the command `form`."""

    @click.option(
        "--as",
        "name",
        metavar="|".join(FORMS),
        default=BOX,
        help="The whole box; a quick kit; puzzle pages; or a hunt for a party.  [default: box]",
    )
    @click.option("--class-set", type=int, metavar="N", help="Puzzles: one story for N pupils.")
    @click.option("--large-print", is_flag=True, help="Puzzles: text of 16 pt or more.")
    @click.option("--booklet", is_flag=True, help="Puzzles: half-size pages, to fold.")
    @click.option("--children", type=int, metavar="N", help="Hunt: how many are coming.")
    @wraps(command)
    def with_form(
        name: str,
        class_set: int | None,
        large_print: bool,
        booklet: bool,
        children: int | None,
        **others: Any,
    ) -> None:
        try:
            form = read_form(name, class_set, large_print, booklet, children)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        command(form=form, **others)

    return with_form


def printing_options(command: Command) -> Command:
    """Gives the command `out`, `force` and `settings`."""

    @wraps(command)
    def with_settings(printer_file: Path | None, remember: bool, **others: Any) -> None:
        typed = {name: value for name in READERS if (value := others.pop(name)) is not None}
        command(settings=_settings(typed, printer_file, remember), **others)

    options = [
        click.option(
            "--out",
            type=click.Path(file_okay=False, path_type=Path),
            default="output",
            show_default=True,
            help="Each kit gets a folder in here.",
        ),
        *(
            click.option(
                flag(name),
                metavar=_METAVARS.get(name) or "|".join(CHOICES[name]),
                callback=reading(read),
                help=_HELP[name],
            )
            for name, read in READERS.items()
        ),
        click.option("--remember", is_flag=True, help="Keep the options above for next time."),
        click.option(
            "--settings",
            "printer_file",
            type=click.Path(dir_okay=False, path_type=Path),
            help=f"The file that they are kept in, if not the usual one; {NO_SETTINGS} reads none.",
        ),
        click.option(
            "--force", is_flag=True, help="Replace files in the folder that pnp did not write."
        ),
    ]
    decorated: Command = with_settings
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


def box_options(command: Command) -> Command:
    """Adds to the `settings` that `printing_options` gives, so it is listed after that."""

    @click.option("--boxes", is_flag=True, help="Add tuck boxes and dividers, to fit the cards.")
    @click.option("--sleeves", is_flag=True, help="Size the boxes for cards in sleeves.")
    @click.option(
        "--card-thickness",
        metavar="MM",
        callback=reading(read_thickness),
        help=f"Size the boxes for this card stock. Default: {Boxes.card_thickness}.",
    )
    @wraps(command)
    def with_boxes(
        boxes: bool, sleeves: bool, card_thickness: float | None, settings: Settings, **others: Any
    ) -> None:
        try:
            asked = read_boxes(boxes, sleeves, card_thickness)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        command(settings=replace(settings, boxes=asked), **others)

    return with_boxes


def _settings(typed: dict[str, Any], named: Path | None, remember: bool) -> Settings:
    from pnp.pipeline import printer_file

    is_ignored = str(named) == NO_SETTINGS and not Path(NO_SETTINGS).is_file()
    path, kept = named if named and not is_ignored else printer_file.usual_file(), {}
    if remember and not typed:
        raise click.UsageError("--remember needs an option to keep, such as --paper letter")
    if not is_ignored and (os.access(path, os.F_OK) or (named and not remember)):
        kept = printer_file.read_printer(path)
        if used := [flag(name) for name in kept if name not in typed]:
            click.echo(f"Using {', '.join(used)} from {path}", err=True)
    if remember:
        printer_file.remember(path, typed)
        click.echo(f"Remembered in {path}", err=True)
    asked = Settings(**{"paper": regional_paper(), **kept, **typed})
    settings = asked.possible()
    for name in typed:
        if getattr(asked, name) != getattr(settings, name):
            click.echo(f"warning: {flag(name)} does nothing in the {asked.layout} layout", err=True)
    return settings

"""The form's fields to settings, by the command line's own readers, and on to a command."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pnp.errors import refusal
from pnp.pipeline import printer_file
from pnp.settings.command import command_for
from pnp.settings.form import BOX, CLASS_SIZES, PARTY_SIZES, read_form
from pnp.settings.language import LANGUAGE_CODE
from pnp.settings.paper import regional_paper
from pnp.settings.part import Part, read_cases, read_only
from pnp.settings.printer import (
    READERS,
    Settings,
    as_typed,
    read_boxes,
    read_count,
    read_decoder,
    read_thickness,
)

T = TypeVar("T")


def saved_printer() -> dict[str, Any]:
    path = printer_file.usual_file()
    return printer_file.read_printer(path) if os.access(path, os.F_OK) else {}


def typed(saved: Mapping[str, Any]) -> dict[str, str]:
    settings = Settings(**{"paper": regional_paper(), **saved})
    return {name: as_typed(name, getattr(settings, name)) for name in READERS}


def read_choices(choices: Mapping[str, Any], whole: bool = False) -> Settings:
    """A refusal names the field in place of a file. `whole` keeps what this kit has no use for."""

    def read(name: str, reader: Callable[[str], T]) -> T | None:
        text = str(choices.get(name) or "").strip()
        try:
            return reader(text) if text else None
        except ValueError as error:
            raise refusal(Path(name), str(error)) from None

    given = {
        name: value for name, each in READERS.items() if (value := read(name, each)) is not None
    }
    # The test sheet's readings are added to the offset by which it was already moved.
    right, down = given.get("back_offset", Settings.back_offset)
    right, down = right + (read("x", _reading) or 0), down + (read("y", _reading) or 0)
    pupils = read("class_set", partial(read_count, CLASS_SIZES))
    children = read("children", partial(read_count, PARTY_SIZES))
    is_large, is_booklet = bool(choices.get("large_print")), bool(choices.get("booklet"))
    try:
        given["back_offset"] = READERS["back_offset"](f"{round(right, 2)},{round(down, 2)}")
        form = read_form(str(choices.get("as", BOX)), pupils, is_large, is_booklet, children)
        thickness = read("card_thickness", read_thickness)
        boxes = read_boxes(bool(choices.get("boxes")), bool(choices.get("sleeves")), thickness)
    except ValueError as error:
        raise refusal(Path("pnp"), str(error)) from None
    settings = Settings(
        **{"paper": regional_paper(), **given},
        part=Part(read("only", read_only) or (), read("cases", read_cases) or ()),
        decoder=read("decoder", read_decoder),
        form=form,
        boxes=boxes,
        language=read("language", _language),
    )
    return settings if whole else settings.possible()


def _language(text: str) -> str:
    """Never a file, which could lie outside the studio's folder."""
    if not re.fullmatch(LANGUAGE_CODE, text):
        raise ValueError("give a language's code, such as de")
    return text


def _reading(text: str) -> float:
    try:
        return float(text.replace("\N{MINUS SIGN}", "-").replace(",", "."))
    except ValueError:
        raise ValueError("give the number beside the step, such as 2 or -1.5") from None


def command(game: str | None, settings: Settings) -> str:
    """To be run in the studio's folder. With no game, it is for the test sheet."""
    words = ["build", f"./{game}" if game.startswith("-") else game] if game else ["calibrate"]
    return command_for(words, settings, lambda _: True, longest=sys.maxsize)()

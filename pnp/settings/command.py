"""The command line that builds a kit again, for printing on the kit's own pages."""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath

from pnp.settings.form import BOX
from pnp.settings.printer import NO_SETTINGS, READERS, Boxes, Settings, as_typed

_LONGEST_WORD = 70  # that a line of the page holds
CanPrint = Callable[[str], bool]


def command_for(
    words: Sequence[str], settings: Settings, can_print: CanPrint, longest: int = _LONGEST_WORD
) -> Callable[..., str]:
    """`words` are the verb and the game. What is returned takes options to change, as typed.

    Neither the region nor a remembered printer has a say in the command, so it can leave out
    every default but the paper.
    """

    def command(**changes: str) -> str:
        verb, *games = words
        options = dict(_options(settings))
        for name, value in changes.items():
            options.pop(name.replace("_", "-"), None)  # a change comes last, where it is seen
            options[name.replace("_", "-")] = str(value)
        typed = [verb, *(_word(game, "GAME", can_print, longest) for game in games)]
        for name, value in options.items():
            typed += (
                [f"--{name}", _word(value, name.upper(), can_print, longest)]
                if value
                else [f"--{name}"]
            )
        return " ".join(["pnp", *typed])

    return command


def _options(settings: Settings) -> Iterator[tuple[str, str]]:
    if settings.form.name != BOX:
        yield "as", settings.form.name
    for option, given in settings.form.options().items():
        yield option, "" if given is True else str(given)
    if settings.language:
        yield "language", PurePath(settings.language).name
    yield "settings", NO_SETTINGS
    for name in READERS:
        if (value := getattr(settings, name)) != getattr(Settings, name) or name == "paper":
            yield name.replace("_", "-"), as_typed(name, value)
    if settings.decoder:
        yield "decoder", settings.decoder
    yield from settings.part.as_record().items()
    if boxes := settings.boxes:
        yield "boxes", ""
        if boxes.sleeves:
            yield "sleeves", ""
        if boxes.card_thickness != Boxes.card_thickness:
            yield "card-thickness", f"{boxes.card_thickness:.10g}"


def _word(text: str, stand_in: str, can_print: CanPrint, longest: int) -> str:
    """Quoted for a shell. What a page cannot show exactly is left for the reader to fill in."""
    if re.fullmatch(r"[\w.,:/+-]+", text):
        word = text
    else:  # only double quotes work in every shell, but some letters stay live inside them
        word = shlex.quote(text) if re.search(r'["$`!\\]', text) else f'"{text}"'
    is_exact = text.isprintable() and "  " not in text and can_print(word)
    return word if is_exact and len(word) <= longest else stand_in

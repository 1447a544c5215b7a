"""The pictures and fonts that a brief names, which go into the edition's folder."""

import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from pnp.definition.source import Source
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.art_files import KINDS, picture_file
from pnp.errors import InputError, Problem, suggest

_PICTURES = ("photo", "picture", "emblem", "building")
_MOST_LOOKED_AT = 5000


def own_files(brief: Source) -> dict[str, Path]:
    """By their path from the brief, which the game keeps. Only a photo cannot be a bundled one."""
    folder, files, problems = brief.files[0].parent, {}, []
    for path, node in brief.root.walk():
        if not isinstance(name := node.value, str):
            continue
        try:
            if path[:1] == ("fonts",):
                found = find_file([folder], [f"fonts/{name.partition('#')[0]}"])
            elif path[-1] in _PICTURES:
                found = picture_file([folder], f"art/{name}") or picture_file([folder], name)
            else:
                continue
        except DrawingError as error:
            problems.append(Problem(node.at, str(error)))
            continue
        if found:
            files[Path(os.path.relpath(found, folder)).as_posix()] = found
        elif path[-1] == "photo":
            remedy = suggest(name, _nearby(folder), "give its path from the brief's folder")
            problems.append(Problem(node.at, f"there is no photo '{name}'; {remedy}"))
    if problems:
        raise InputError(*problems)
    return files


def _nearby(folder: Path) -> Iterator[str]:
    for path in islice(chain(folder.glob("*"), folder.glob("*/*")), _MOST_LOOKED_AT):
        if path.suffix.lower() in KINDS:
            yield path.relative_to(folder).as_posix()

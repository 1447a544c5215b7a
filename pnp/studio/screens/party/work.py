"""What the Party screen has done in workers."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp.bundle import YAML_SUFFIXES
from pnp.definition.lists.reading import SUFFIXES
from pnp.definition.source import Source
from pnp.definition.source_reader import read_file
from pnp.definition.tree import Node
from pnp.drawing.pictures.photo import Photo
from pnp.errors import InputError, Position, Problem, refusal
from pnp.pipeline.designing import unsaved_design
from pnp.pipeline.languages import language_names
from pnp.progress import Progress
from pnp.studio.folder import Folder, has_key
from pnp.studio.forms import as_tree, drawing_addresses, for_form
from pnp.systems import GAMES, system_named
from pnp.systems.protocol import Parties

_CAST = ("suspects", "traits", "witnesses", "wise", "spy", "hiding-places")
KEYS = ("title", "language", "town", *_CAST, "cases")
_PORTRAIT = 420  # pixels


def _designer() -> tuple[str, Parties]:
    return next((name, found) for name in GAMES if (found := system_named(name).parties))


def _parties() -> Parties:
    return _designer()[1]


def designer(_: Progress, folder: Folder) -> str:
    return _designer()[0]


def briefs(_: Progress, folder: Folder) -> dict[str, Any]:
    found = []
    for name in folder.files():
        with suppress(InputError):
            data = folder.read(name) if name.lower().endswith(YAML_SUFFIXES) else None
            if data and has_key(data, "brief"):
                found.append(name)
    choices = _parties().choices() | {"languages": language_names([])}
    return {"briefs": sorted(found), "choices": choices}


def _read(folder: Folder, name: str) -> Source:
    source = read_file(folder.path(name))
    if not source.root.get("brief"):
        raise refusal(source.locate(), "this is no brief; choose another, or start a new party")
    return source


def opened(_: Progress, folder: Folder, name: str) -> dict[str, Any]:
    source, parties = _read(folder, name), _parties()
    written = {key: for_form(node.plain()) for key in KEYS if (node := source.root.get(key))}
    guests, notes = parties.guests(replace(source, problems=[]))
    problems = list(source.problems)
    try:
        if guests:
            parties.check(source)
    except InputError as error:
        problems = list(error.problems)
    told = list(map(folder.told, problems))
    return {"written": written, "guests": guests, "notes": notes, "problems": told}


def _with(source: Source, file: Path, keys: dict[str, Any]) -> Source:
    """A brief in `file`'s place that says little else."""
    at = Position(file)
    root = as_tree({"brief": source.root.find(["brief"]).value, "title": "-", **keys}, at)
    return Source(source.name, Node(root.value, at), (file,), trees=(root,))


def listed(
    _: Progress, folder: Folder, brief: str, name: str | None, data: bytes
) -> dict[str, Any]:
    """It is read as the spreadsheet of a brief would be."""
    source, suffix = _read(folder, brief), Path(name).suffix.lower() if name else ".csv"
    label = Path(name[:80] if name else "What you pasted")
    if suffix not in SUFFIXES:
        raise refusal(label, "this is no list of names; choose a .csv, .xlsx or .ods file")
    if not name and not re.search(rb"[\t\r\n]", data.strip()):  # names on one line
        data = re.sub(rb"[,;]", b"\n", data)
    traits = node.plain() if (node := source.root.get("traits")) else []
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, f"list{suffix}")).write_bytes(data)
        typed = _with(source, file, {"suspects": file.name, "traits": for_form(traits)})
        try:
            guests, notes = _parties().guests(typed)
        except InputError as error:
            typed.problems.extend(error.problems)
    if typed.problems:
        places = (getattr(each.where, "line", 1) for each in typed.problems)
        found = zip(places, typed.problems, strict=True)
        raise InputError(*(Problem(Position(label, line), each.message) for line, each in found))
    return {"guests": guests, "notes": [note for note in notes if name or "Took" not in note]}


def portrait(
    _: Progress, folder: Folder, name: str, keys: dict[str, Any], number: int
) -> dict[str, Any]:
    """`shape` is that of a photo's crop: its width over its height."""
    source = _read(folder, name)
    try:
        one = _with(source, source.files[0], keys)
        drawing, look = _parties().portrait(one, max(number, 1))
    except InputError as error:
        return {"problem": folder.shortened(error.problems[0].message)}
    crops = (each.part for each in drawing.picture_sizes if isinstance(each, Photo))
    return {
        "picture": drawing_addresses([drawing], _PORTRAIT)[0],
        "look": look,
        "shape": next((crop.width / crop.height for crop in crops), None),
    }


def design(progress: Progress, folder: Folder, name: str, out: str) -> Any:
    made, files = unsaved_design(folder.path(name), folder.path(out), None, progress)
    warnings = list(map(folder.told, made.warnings))
    return {"seed": made.seed, "notes": made.notes, "warnings": warnings}, files

"""What the Cases screen has done in workers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.definition.source import FORMAT
from pnp.definition.yaml_writer import as_yaml, reference
from pnp.errors import InputError, Problem
from pnp.logic.grading import GRADES
from pnp.pipeline.casework import desk_of, virtual_table, without_cases
from pnp.progress import Progress
from pnp.settings.printer import Settings
from pnp.studio.editing.edits import Set, edited
from pnp.studio.folder import Folder
from pnp.studio.forms import drawing_addresses, for_form
from pnp.systems.protocol import PackOrder

NEW_TITLE = "A New Mystery"
_ROW = ("number", "title", "verdict", "difficulty")
_FILE, _PORTRAIT, _PICTURE = 1000, 280, 260  # pixels


def listing(_: Progress, folder: Folder, game: str, spoilers: bool) -> dict[str, Any]:
    source = folder.source(game)
    loaded = without_cases(source)
    told: dict[str, Any] = {
        "title": loaded.title,
        "is-pack": bool(source.pack),
        "has-cases": bool(loaded.system.cases),
        "grades": GRADES,
        "problems": list(map(folder.told, source.problems)),
        "rows": [],
    }
    if desk := loaded.system.case_desk:
        return told | {
            "rows": desk.rows(loaded.game, source),
            "choices": desk.choices(loaded.game, spoilers),
            "new": {"number": desk.next_number(source), "title": NEW_TITLE},
            "is-own": not source.is_bundled and bool(source.trees[0].get("cases")),
        }
    if loaded.system.cases:
        for record in folder.load(game).check().details.get("cases", ()):
            reasons = record["reasons"] if spoilers else []
            told["rows"].append({key: record[key] for key in _ROW} | {"reasons": reasons})
    return told


def judged(_: Progress, folder: Folder, game: str, index: int, spoilers: bool) -> dict[str, Any]:
    loaded = without_cases(folder.source(game))
    told = desk_of(loaded).judged(loaded.game, loaded.source, index, spoilers)
    located = {kind: list(map(folder.told, told[kind])) for kind in ("faults", "warnings")}
    return {key: for_form(value) for key, value in (told | located).items()}


def file(_: Progress, folder: Folder, game: str, index: int, ending: bool) -> dict[str, Any]:
    """A picture with faults, such as a story that is too long, is still shown if it can be."""
    loaded, drawings = without_cases(folder.source(game)), []
    problems: tuple[Problem, ...] = ()
    try:
        with loaded.builder(Settings()) as builder:
            builder.faults.shows_overflow = True
            drawings.append(desk_of(loaded).file(builder.game, builder, index, ending))
    except InputError as error:
        problems = error.problems
    picture = drawing_addresses(drawings, _FILE)[0] if drawings else None
    return {"picture": picture, "problems": list(map(folder.told, problems))}


def portraits(_: Progress, folder: Folder, game: str) -> list[dict[str, Any]]:
    loaded = without_cases(folder.source(game))
    with loaded.builder(Settings()) as builder:
        people = desk_of(loaded).portraits(builder.game, builder)
    pictures = drawing_addresses([drawing for *_, drawing in people], _PORTRAIT)
    return [
        {"number": number, "name": name, "picture": picture}
        for (number, name, _), picture in zip(people, pictures, strict=True)
    ]


def pictures(_: Progress, folder: Folder, game: str) -> dict[str, str]:
    loaded = without_cases(folder.source(game))
    with loaded.builder(Settings()) as builder:
        drawings = desk_of(loaded).pictures(builder)
    return dict(zip(drawings, drawing_addresses([*drawings.values()], _PICTURE), strict=True))


def deal(progress: Progress, folder: Folder, game: str, index: int, pins: Mapping[str, str]) -> Any:
    progress("looking for a fair hand")
    loaded = without_cases(folder.source(game))
    return desk_of(loaded).deal(loaded.game, loaded.source, index, pins)


def pack(
    progress: Progress,
    folder: Folder,
    game: str,
    name: str,
    title: str,
    count: int,
    pins: Mapping[str, str],
) -> tuple[bytes, list[str]]:
    """With a `count` of none, it has one case to write."""
    out, title = folder.path(name), title or Path(name).stem
    if count:
        progress("making the cases")
        kept: list[bytes] = []
        order = PackOrder(out, count, pins, None, False, progress, kept.append)
        warnings = folder.load(game, drafts=True).write_pack(order).warnings
        return edited(kept[0].decode(), [Set(("title",), title)]).encode(), warnings
    loaded = without_cases(source := folder.source(game))
    keys = {
        "format": FORMAT,
        "pack-for": reference(source.files[0], out.parent),
        "edition": loaded.game.edition,
        "title": title,
        "cases": [{"number": desk_of(loaded).next_number(source), "title": NEW_TITLE}],
    }
    return as_yaml(keys).encode(), []


def table(progress: Progress, folder: Folder, game: str, index: int, scratch: Path) -> bytes:
    return virtual_table(folder.source(game), index, scratch, progress)

"""Reads a brief, has its system design a game, proves that, and saves it."""

from pathlib import Path
from typing import NamedTuple

from pnp.bundle import GAME_FILE, TEMPLATES
from pnp.chance import seed_or_any
from pnp.definition.fields import pick
from pnp.definition.source import Source
from pnp.definition.source_reader import read_file
from pnp.errors import InputError, Problem, refusal
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.pipeline.languages import kept_catalogue
from pnp.pipeline.loading import LoadedGame
from pnp.pipeline.starter import SCHEMA_LINE, schema_file
from pnp.progress import Progress
from pnp.storage.writing import refuse_existing, save
from pnp.systems import GAMES, system_named
from pnp.systems.protocol import Designs


class Designed(NamedTuple):
    file: Path
    seed: int
    notes: list[str]
    warnings: list[Problem]


def design(
    brief: Path,
    out: Path,
    seed: int | None,
    force: bool,
    progress: Progress,
    language: str | None = None,
) -> Designed:
    """Nothing is written unless the game would build."""
    refuse_existing([_game_file(brief, out)], force)
    made, files = unsaved_design(brief, out, seed, progress, language)
    save(out, files, force)
    return made


def _game_file(brief: Path, out: Path) -> Path:
    if (out / GAME_FILE).resolve() == brief.resolve():
        raise refusal(brief, "the game would take this brief's place; choose another --out")
    return out / GAME_FILE


def unsaved_design(
    brief: Path, out: Path, seed: int | None, progress: Progress, language: str | None = None
) -> tuple[Designed, dict[str, bytes]]:
    """With the files that `out` lacks."""
    file = _game_file(brief, out)
    seed = seed_or_any(seed)
    source = read_file(brief)
    name, designs = _designs(source)
    catalogue = _catalogue(source, name, language)
    progress("designing the cast, the cards and the board")
    made = designs.design(source, seed, catalogue)
    progress("proving the cases, and trying every piece")
    loaded = LoadedGame(str(brief), source=made.source)
    report = loaded.check()
    if not report.ok:
        raise InputError(*report.faults)
    warnings = [*source.warnings, *report.warnings, *report.advice, *loaded.rehearse()]
    copies = {name: path.read_bytes() for name, path in made.files.items()} | schema_file()
    files = {name: data for name, data in copies.items() if not _holds(out / name, data)}
    files[GAME_FILE] = (SCHEMA_LINE + made.text).encode()
    return Designed(file, seed, [*made.notes, report.summary], warnings), files


def _catalogue(source: Source, game: str, language: str | None) -> Catalogue:
    """Only a bundled one, which the edition will find wherever it is saved."""
    folders, node = [TEMPLATES / game], source.root.get("language")
    if language is not None:
        return kept_catalogue(folders, language, Path("--language"))
    if node is None or not isinstance(node.value, str):  # validation says what is wrong with it
        return ENGLISH
    return kept_catalogue(folders, node.value, node.position)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _designs(source: Source) -> tuple[str, Designs]:
    designers = {name: each for name in GAMES if (each := system_named(name).designs)}
    remedy = " or ".join(f"'brief: {name}'" for name in designers)
    node = source.root.get("brief")
    if node is None:
        message = f"this is no brief; start one with {remedy}, a title and suspects"
        raise InputError(*source.problems, Problem(source.locate(), message))
    try:
        name = pick(str(node.value), designers, "")
    except ValueError:
        message = f"pnp cannot design such a game; write {remedy}"
        raise InputError(*source.problems, Problem(node.position, message)) from None
    return name, designers[name]

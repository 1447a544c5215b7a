"""The files of an editable copy of a game."""

import json
import re
from pathlib import Path

from pnp.bundle import GAME_FILE
from pnp.definition.inheriting.remedies import REMEDIES_FILE
from pnp.definition.source import FORMAT
from pnp.definition.yaml_writer import reference
from pnp.errors import refusal
from pnp.language.english import listed
from pnp.pipeline.languages import kept_catalogue
from pnp.pipeline.loading import LoadedGame
from pnp.pipeline.schema import schema
from pnp.systems import SYSTEMS, system_named

SCHEMA_FILE = "schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
_ADVICE = "# Write only what is to differ: mappings merge, lists replace, and null removes.\n"


def schema_file() -> dict[str, bytes]:
    return {SCHEMA_FILE: json.dumps(schema(), indent=1).encode()}


def starter(
    loaded: LoadedGame, folder: Path, seed: int | None, language: str | None = None
) -> dict[str, bytes]:
    """A bundled game is copied whole. Anyone else's is extended, so that its paths still hold."""
    game, source = loaded.game, loaded.source
    path, editions = source.files[0], loaded.system.editions
    if seed is not None and not editions:
        dealt = listed(name for name in SYSTEMS if system_named(name).editions)
        raise refusal(path, f"--seed deals a new edition of {dealt} only; leave it out")
    if source.pack:
        raise refusal(path, "this is a pack; copy the file itself, or start from its box")
    if (folder / GAME_FILE).resolve() in map(Path.resolve, source.files):
        raise refusal(folder / GAME_FILE, "the new game builds on this file; name another folder")
    code = language and kept_catalogue(source.folders, language, Path("--language")).code
    edition = editions.new_edition(game, source, seed) if editions and seed is not None else ""
    files = schema_file()
    if source.is_bundled:
        files |= {
            p.relative_to(path.parent).as_posix(): p.read_bytes()
            for p in sorted(path.parent.rglob("*"))
            if p.is_file() and p.name != REMEDIES_FILE
        }
        text = edition or path.read_text("utf-8")
    else:
        base = json.dumps(reference(path, folder), ensure_ascii=False)
        text = f"{_ADVICE}format: {FORMAT}\nextends: {base}\n{edition}"
    if code:
        text = re.sub(
            r"(?m)^format:.*\n", lambda line: f"{line[0]}language: {code}\n", text, count=1
        )
    return files | {GAME_FILE: (SCHEMA_LINE + text).encode()}

"""The one folder that a studio may touch, and the games in it."""

import hashlib
import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pnp.bundle import GAME_FILE, TEMPLATES, YAML_SUFFIXES, bundled_games, is_installed
from pnp.definition.decoding import read_bytes
from pnp.definition.source import Source
from pnp.definition.source_reader import read_source
from pnp.errors import MAX_PROBLEMS, Position, Problem, refusal, suggest
from pnp.pipeline.loading import LoadedGame

ABSENT = ""  # the digest of a file that is not there
_MOST_ENTRIES = 3000  # the folder may be somebody's whole home
_KEY = rb"""(?m)(^|[{,] *|\xbb\xbf|\xff\xfe)["']?(%b)["']? *:"""
_NEVER_READ = (".pdf", ".zip", ".log", ".part", ".crdownload", "~")
_HEAD = 2**16


def digest_of(data: bytes | None) -> str:
    return ABSENT if data is None else hashlib.sha256(data).hexdigest()


def has_key(yaml: bytes, *keys: str) -> bool:
    """Whether it seems to have one of them at its top level. It need not be sound."""
    plain = yaml.replace(b"\0", b"")  # which makes do for UTF-16
    return bool(re.search(_KEY % "|".join(keys).encode(), plain))


@dataclass(frozen=True)
class Folder:
    """A file's name is its path from `root`, with slashes. A game's is that, or a bundled name."""

    root: Path

    def path(self, name: str) -> Path:
        """Where the name really leads, which must be in the folder. It need not exist."""
        parts = name.split("/")
        if not name.isprintable() or re.search(r"[\\:]|(^|/)(\.|/|$)", name):
            message = "this is no name for a file in the studio's folder; try one like my-game.yaml"
            raise refusal(Path(repr(name[:80])), message)
        if len(name) > 1000 or any(len(part.encode()) > 200 for part in parts):
            raise refusal(Path(name[:80]), "this name is too long; shorten it")
        real = Path(os.path.realpath(self.root.joinpath(*parts)))
        if not real.is_relative_to(self.root):
            raise refusal(
                Path(name), "this leads out of the studio's folder; copy the file into it"
            )
        return real

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        if path.exists() and not path.is_file():
            raise refusal(Path(name), "this is not a file; choose another name")
        return read_bytes(path) if path.exists() else None

    def digest(self, name: str) -> str:
        """Take it before reading what the page is to show, so that no change slips between."""
        return ABSENT if name in bundled_games() else digest_of(self.read(name))

    def reference(self, game: str) -> str:
        """What the commands' functions take."""
        if game in bundled_games():
            return game
        if not self.path(game).is_file():
            raise refusal(Path(game), "there is no such game now; choose another")
        return str(self.root / game)

    def source(self, game: str, drafts: bool = False) -> Source:
        return read_source(self.reference(game), drafts, self._admit)

    def load(self, game: str, drafts: bool = False) -> LoadedGame:
        return LoadedGame(self.reference(game), source=self.source(game, drafts))

    def _admit(self, file: Path, named_at: Position) -> None:
        for real in (Path(os.path.realpath(each)) for each in (file, file.parent)):
            if not (real.is_relative_to(self.root) or is_installed(real)):
                message = (
                    "this is outside the studio's folder; run `pnp studio` in one that holds both"
                )
                raise refusal(named_at, message)

    def games(self) -> list[str]:
        """Its own, without the bundled ones."""
        files = (entry for entry in _files(self.root) if entry.name.lower().endswith(YAML_SUFFIXES))
        return sorted(self.name_of(Path(file)) for file in files if self._is_game(Path(file)))

    def files(self) -> list[str]:
        return [self.name_of(Path(entry)) for entry in _files(self.root)]

    def _is_game(self, file: Path) -> bool:
        real = Path(os.path.realpath(file))
        if real.is_relative_to(self.root) and real.is_file() and not is_installed(real):
            with suppress(OSError), real.open("rb") as opened:
                head = opened.read(_HEAD)
                return file.name == GAME_FILE or has_key(head, "system", "extends", "pack-for")
        return False

    def stamp(self, game: str) -> str:
        """It changes when any file that the game may read is saved."""
        seen = hashlib.sha256()
        if game not in bundled_games():
            own = self.path(game)
            nearby = (file for top in {own.parent: 0, self.root: 0} for file in _files(top))
            for file in (own, *(each for each in nearby if not each.name.endswith(_NEVER_READ))):
                with suppress(OSError):
                    state = os.lstat(file)
                    facts = os.fspath(file), state.st_mtime_ns, state.st_ctime_ns, state.st_size
                    seen.update(ascii(facts).encode())
        return seen.hexdigest()[:16]

    def name_of(self, path: Path) -> str:
        path = Path(os.path.normpath(path))
        home = next((top for top in (TEMPLATES, self.root) if path.is_relative_to(top)), None)
        return (path.relative_to(home) if home else path).as_posix()

    def told(self, problem: Problem) -> dict[str, object]:
        """As the page shows it."""
        where, message = problem
        file, line = (where.file, where.line) if isinstance(where, Position) else (where, None)
        return {"file": self.name_of(file), "line": line, "message": self.shortened(message)}

    def first_told(self, problems: Sequence[Problem]) -> list[dict[str, object]]:
        return [self.told(problem) for problem in problems[:MAX_PROBLEMS]]

    def shortened(self, message: str) -> str:
        return message.replace(f"{self.root}{os.sep}", "")


def _files(top: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first. It passes over hidden files, printed kits and links to folders."""
    folders, left = deque([str(top)]), _MOST_ENTRIES
    while folders and left > 0:
        entries = []
        with suppress(OSError), os.scandir(folder := folders.popleft()) as listing:
            entries = sorted(islice(listing, left), key=lambda entry: entry.name)
        left -= len(entries)
        if folder != str(top) and any(each.name in ("kit.json", "pyvenv.cfg") for each in entries):
            continue
        for entry in (each for each in entries if not each.name.startswith(".")):
            if entry.is_dir(follow_symlinks=False):
                folders.append(entry.path)
            else:
                yield entry


def folder_for(game: str | None) -> tuple[Folder, str | None]:
    """The folder that `pnp studio GAME` is for, and the game's name in it."""
    if game is None or game in bundled_games():
        return Folder(Path.cwd().resolve()), game
    path = Path(os.path.realpath(game))
    if os.path.isdir(path):  # noqa: PTH112 (Path's fails on a long name)
        return Folder(path), GAME_FILE if (path / GAME_FILE).is_file() else None
    if not os.path.isfile(path):  # noqa: PTH113
        remedy = suggest(game, bundled_games())
        raise refusal(Path(game), f"there is no game here; give a YAML file's path, or {remedy}")
    return Folder(path.parent), path.name

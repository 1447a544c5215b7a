"""The studio's writes. None replaces what it has not seen, and each can be undone."""

import os
import stat
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.bundle import bundled_games, is_installed
from pnp.definition.decoding import MAX_BYTES, read_text
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import InputError, Problem, refusal
from pnp.storage.writing import replace_files, turn_to_write
from pnp.studio.editing.edits import Edit, edited
from pnp.studio.folder import ABSENT, Folder, digest_of

_MOST_STEPS, _MOST_BYTES = 200, 256 * 2**20
_ENCODINGS = ("utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
Contents = dict[str, bytes | None]


class Conflict(InputError):
    """A file is not as the page saw it."""


class _Step(NamedTuple):
    label: str
    before: Contents
    after: Contents

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class History:
    """A label finishes "Undo: ...", as in "move space 4"."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._lock = folder, threading.RLock()
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def edit(self, label: str, name: str, seen: str, edits: Sequence[Edit]) -> str:
        """Changes a YAML file whose digest is still `seen`. Returns the new digest."""
        path = self._writable(name)
        data = self._as_seen(name, seen)
        if data is None:
            raise refusal(path, "there is no such file now; choose another")
        read_yaml(path, [])  # to refuse what is not YAML, in the usual words
        text = read_text(path).removeprefix("\ufeff")
        self._as_seen(name, seen)
        mark, encoding = _encoding(path, data, text)
        try:
            changed = mark + edited(text, edits).encode(encoding)
        except UnicodeEncodeError as error:
            letter = repr(error.object[error.start])
            raise refusal(path, f"this file cannot hold {letter}; save it as UTF-8") from None
        except ValueError as error:
            raise refusal(path, f"{error}; change it in an editor") from None
        return self.write(label, {name: (seen, changed)})[name]

    def write(self, label: str, files: Mapping[str, tuple[str, bytes | None]]) -> dict[str, str]:
        """Each name has the digest that was seen, or ABSENT, and its new bytes; None deletes it.

        All are written or none. Returns the new digests.
        """
        after = {name: data for name, (_, data) in files.items()}
        with self._lock:
            before = self._swap({name: seen for name, (seen, _) in files.items()}, after)
            if before != after:
                self._done.append(_Step(label, before, after))
                self._undone.clear()
            while len(self._done) > 1 and (
                len(self._done) > _MOST_STEPS or sum(step.size for step in self._done) > _MOST_BYTES
            ):
                del self._done[0]
        return _digests(after)

    def undo(self) -> str:
        return self._turn(self._done, self._undone, "undo")

    def redo(self) -> str:
        return self._turn(self._undone, self._done, "redo")

    def labels(self) -> dict[str, str | None]:
        piles = {"undo": self._done[-1:], "redo": self._undone[-1:]}
        return {name: top[0].label if top else None for name, top in piles.items()}

    def _turn(self, start: list[_Step], end: list[_Step], verb: str) -> str:
        with self._lock:
            if not start:
                raise refusal(Path("pnp"), f"there is nothing to {verb}")
            label, before, after = start[-1]
            try:
                self._swap(_digests(after), before)
            except Conflict as error:
                message = f"this has been changed elsewhere since, and to {verb} would lose that"
                raise Conflict(Problem(error.problems[0].where, message)) from None
            end.append(_Step(label, after, before))
            start.pop()
            return label

    def _writable(self, name: str) -> Path:
        if name in bundled_games() or is_installed(path := self._folder.path(name)):
            raise refusal(Path(name), "a bundled game is never changed; start one that extends it")
        if path.exists() and not os.access(path, os.W_OK):
            raise refusal(path, "this file is read-only; allow writing to it, or copy it")
        return path

    def _as_seen(self, name: str, seen: str) -> bytes | None:
        if digest_of(data := self._folder.read(name)) != seen:
            message = "this was changed elsewhere, so nothing was written; look again, then retry"
            if seen == ABSENT:
                message = "this exists already; choose another name"
            raise Conflict(Problem(Path(name), message))
        return data

    def _swap(self, seen: Mapping[str, str], after: Contents) -> Contents:
        root = self._folder.root
        paths = {name: self._writable(name) for name in after}
        for name, data in after.items():
            if len(data or b"") > MAX_BYTES:
                message = f"this is over the limit of {MAX_BYTES // 2**20} MB; make it smaller"
                raise refusal(Path(name), message)
        with turn_to_write(root, "start the studio in another folder"):
            before = {name: self._as_seen(name, seen[name]) for name in after}
            changed = {paths[name]: data for name, data in after.items() if data != before[name]}
            kept = {path: data for path, data in changed.items() if data is not None}
            modes = {path: path.stat().st_mode for path in kept if path.exists()}
            if kept:
                replace_files(root, {str(at.relative_to(root)): data for at, data in kept.items()})
            for path, mode in modes.items():
                path.chmod(stat.S_IMODE(mode))
            for path in changed.keys() - kept.keys():
                path.unlink()
                with suppress(OSError):  # unless they are empty
                    for parent in path.relative_to(root).parents[:-1]:
                        (root / parent).rmdir()
        return before


def _digests(contents: Contents) -> dict[str, str]:
    return {name: digest_of(data) for name, data in contents.items()}


def _encoding(path: Path, data: bytes, text: str) -> tuple[bytes, str]:
    """The byte order mark, if any, and the encoding that give these very bytes."""
    for encoding in _ENCODINGS:
        for start in ("", "\ufeff"):
            with suppress(UnicodeEncodeError):
                if (start + text).encode(encoding) == data:
                    return start.encode(encoding), encoding
    raise refusal(path, "this file's encoding cannot be kept; save it as UTF-8")

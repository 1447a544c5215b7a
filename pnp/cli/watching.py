"""Noticing that a game's files have been saved."""

import os
import time
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path

_INPUTS = {
    ".yaml",
    ".yml",
    ".csv",
    ".tsv",
    ".xlsx",
    ".svg",
    ".jinja",
    ".png",
    ".jpg",
    ".jpeg",
    ".ttf",
}
_MOST_ENTRIES = 5000  # a game may lie in a home folder; what is nearest to it is looked at first
_PAUSE = 0.25  # seconds

Snapshot = dict[Path, tuple[int, int]]


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    folders = [folder]
    for current in folders:
        try:
            entries = list(os.scandir(current))
        except OSError:
            continue
        for entry in entries:
            if entry.name.startswith((".", "~$")):
                continue
            if entry.is_dir(follow_symlinks=False):
                folders.append(Path(entry.path))
            yield entry


def snapshot(folders: Collection[Path]) -> Snapshot:
    found = {}
    for folder in folders:
        for entry in islice(_entries(folder), _MOST_ENTRIES):
            try:
                if (path := Path(entry.path)).suffix.lower() in _INPUTS:
                    found[path] = entry.stat().st_mtime_ns, entry.stat().st_size
            except OSError:  # an editor that saves by renaming has just removed it
                continue
    return found


def watch(folders: set[Path], run: Callable[[], None]) -> None:
    """Runs now and after each save, for ever. `run` may add to `folders`."""
    while True:
        watched = set(folders)
        before = snapshot(watched)
        run()
        before = snapshot(folders - watched) | before
        while (now := snapshot(folders)) == before:
            time.sleep(_PAUSE)
        while now != before:  # wait until the save is over
            time.sleep(_PAUSE)
            before, now = now, snapshot(folders)

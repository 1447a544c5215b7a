"""Finds the files that a game names, and only inside its folders."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from pnp.drawing.scene import DrawingError


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    """Links are followed. Unlike Path.resolve, realpath does not fail on a loop of them."""
    real = _real(path)
    return any(real.startswith(_real(folder)) for folder in folders)


def _real(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path)).rstrip(os.sep) + os.sep


def find_file(
    folders: Sequence[Path], names: Sequence[str], beside: Path | None = None
) -> Path | None:
    """The first of `names` in the nearest folder that has one, or in `beside` alone."""
    for folder in [beside] if beside else folders:
        for name in names:
            relative = name.replace("\\", "/")
            # Merely looking at //host/share would reach the network on Windows.
            is_absolute = relative.startswith("/") or relative[1:2] == ":" or "\0" in relative
            may_leave = is_absolute or ".." in relative
            if not (may_leave or os.path.lexists(f"{folder}/{relative}")):
                continue
            path = folder / relative
            if is_absolute or not is_inside(path, folders):
                raise DrawingError(
                    f"'{name}' lies outside the game's folders; "
                    "copy the file into the game's folder, and name it from there"
                )
            if os.path.isfile(path):  # noqa: PTH113 (Path's fails on a name that is too long)
                return path
    return None

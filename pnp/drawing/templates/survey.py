"""Answers what a template must know of a picture before it decides how to show it."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from pnp.definition.decoding import read_bytes
from pnp.drawing.faults import Faults
from pnp.drawing.scene import Drawing
from pnp.drawing.templates.art_files import picture_file
from pnp.drawing.templates.stand_ins import is_bundled


class Survey:
    """Names are of files in `art/`, and a stand-in does not count."""

    def __init__(
        self, folders: Sequence[Path], part: Callable[[str], Drawing], faults: Faults
    ) -> None:
        self._part, self._faults = part, faults
        self._file = cache(lambda name: picture_file(folders, f"art/{name}"))
        self._is_template = cache(_is_template)
        self._own: dict[str, bool] = {}

    def has(self, name: str) -> bool:
        return self._file(name) is not None

    def is_own(self, name: str) -> bool:
        """Whether the game brought it, and not pnp."""
        if name not in self._own:
            file, folder = self._file(name), f"art/{name}".rpartition("/")[0]
            self._own[name] = file is not None and not is_bundled(file, folder)
        return self._own[name]

    def warn(self, name: str, news: str) -> None:
        """Of the picture's file."""
        self._faults.warn(f"{self._file(name)}: {news}")

    def still(self, name: str) -> Drawing | None:
        """The game's own picture, unless that is a template, whose look depends on its values."""
        if not self.is_own(name) or (file := self._file(name)) is None:
            return None
        return None if self._is_template(file) else self._part(name)


def _is_template(file: Path) -> bool:
    return file.suffix.lower() == ".svg" and bool(re.search(rb"\{[{%]", read_bytes(file)))

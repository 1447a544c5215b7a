"""Running again whenever a game's files are saved."""

from collections.abc import Callable, Sequence
from contextlib import closing
from os.path import realpath
from pathlib import Path

import watchfiles

from pnp.bundle import YAML_SUFFIXES
from pnp.definition.lists.reading import SUFFIXES as SHEETS
from pnp.definition.source_reader import read_source
from pnp.drawing.pictures import SUFFIXES as PICTURES
from pnp.errors import InputError, Position

_INPUTS = {*YAML_SUFFIXES, ".svg", ".jinja", ".ttf", ".md", ".markdown", ".po", *PICTURES}


class _Inputs(watchfiles.DefaultFilter):
    """A sheet counts only if a game names it, so that a log.txt cannot start a build."""

    def __init__(self, references: Sequence[str], language: str | None) -> None:
        super().__init__()
        files = [Path(each) for each in (*references, language or "") if Path(each).is_file()]
        self._sheets: set[str] = set()
        for reference in references:
            try:
                source = read_source(reference)
            except InputError as error:
                files += (at.file if isinstance(at, Position) else at for at, _ in error.problems)
                continue
            files += source.files
            named = (text.lower().replace("\\", "/") for text, _ in source.root.texts())
            self._sheets.update(Path(text).name for text in named if text.endswith(SHEETS))
        # A file may be a link, or in a folder that is not there yet.
        both = (each for file in files for each in (file.absolute(), Path(realpath(file))))
        self.folders = {next(filter(Path.is_dir, file.parents)) for file in both}

    def __call__(self, change: watchfiles.Change, path: str) -> bool:
        is_new_folder = change == watchfiles.Change.added and Path(path).is_dir()
        files = Path(path).rglob("*") if is_new_folder else [Path(path)]
        return super().__call__(change, path) and any(
            file.name.lower() in self._sheets or file.suffix.lower() in _INPUTS
            for file in files
            if not file.name.startswith(".")
        )


def watch(references: Sequence[str], language: str | None, run: Callable[[], None]) -> None:
    """Runs now and after each save, for ever."""
    while True:
        inputs = _Inputs(references, language)
        saves = watchfiles.watch(
            *inputs.folders,
            watch_filter=inputs,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        with closing(saves):
            next(saves)  # from here on, a save during the run is not missed
            run()
            next(filter(None, saves))

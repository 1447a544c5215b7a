"""What `import pnp` offers. Heavy libraries are imported only when a function needs them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.bundle import bundled_games
from pnp.settings.form import read_form
from pnp.settings.part import Part, read_cases, read_only
from pnp.settings.printer import READERS, Settings, read_boxes, read_decoder, read_thickness

if TYPE_CHECKING:
    from pnp.pipeline.loading import LoadedGame

StrPath = str | os.PathLike[str]


class Game:
    """A game or pack that `load` has read. Pass it to `check`, `generate` or `build`."""

    def __init__(self, loaded: "LoadedGame") -> None:
        self._loaded = loaded
        self.name: str = loaded.source.name
        self.title: str = loaded.title
        self.edition: str = loaded.game.edition

    def __repr__(self) -> str:
        return f"<pnp.Game {self.name!r}, edition {self.edition}>"


@dataclass(frozen=True)
class Kit:
    """`files` begins with the one to read first."""

    folder: Path
    files: tuple[Path, ...]
    sheets: int
    warnings: tuple[str, ...]


def _loaded(game: Game | StrPath, drafts: bool = False) -> "LoadedGame":
    from pnp.pipeline.loading import LoadedGame

    return game._loaded if isinstance(game, Game) else LoadedGame(os.fspath(game), drafts)


def _texts(values: str | Iterable[object]) -> list[str]:
    return [values] if isinstance(values, str) else list(map(str, values))


def load(game: StrPath) -> Game:
    """Reads a bundled game by name, a YAML file, or a folder. Raises InputError."""
    # An absolute path still holds if the program changes its folder later.
    return Game(_loaded(game if game in bundled_games() else Path(game).absolute()))


def check(game: Game | StrPath) -> dict[str, Any]:
    """What `pnp check --json` prints, culprits included."""
    return _loaded(game).check_for_print(spoilers=True).as_json()


def generate(
    game: Game | StrPath,
    count: int = 0,
    *,
    out: StrPath,
    seed: int | None = None,
    difficulty: str | None = None,
    culprit: int | str | None = None,
    hiding: str | None = None,
    liar: str | None = None,
    twist: str | None = None,
    language: StrPath | None = None,
    force: bool = False,
) -> Path:
    """Writes a pack of new fair cases, and returns its path."""
    from pnp.systems.protocol import PackOrder

    pins = {"difficulty": difficulty, "culprit": culprit, "hiding": hiding, "liar": liar}
    pins |= {"twist": twist}
    order = PackOrder(Path(out), count, pins, seed, force)
    _loaded(game, drafts=True).write_pack(order, None if language is None else os.fspath(language))
    return Path(out)


def build(
    game: Game | StrPath,
    out: StrPath = "output",
    *,
    paper: str = "a4",
    layout: str = Settings.layout,
    ink: str = Settings.ink,
    flip: str = Settings.flip,
    backs: str = Settings.backs,
    back_offset: tuple[float, float] = (0, 0),
    red_strength: int = Settings.red_strength,
    margin: float = Settings.margin,
    gap: float = Settings.gap,
    registration: str = Settings.registration,
    only: str | Iterable[str] = (),
    cases: str | Iterable[int] = (),
    boxes: bool = False,
    sleeves: bool = False,
    card_thickness: float | None = None,
    decoder: str | None = None,
    as_: str = "box",
    class_set: int | None = None,
    large_print: bool = False,
    booklet: bool = False,
    children: int | None = None,
    language: StrPath | None = None,
    force: bool = False,
) -> Kit:
    """Checks the game and writes its kit under `out`. Raises UnsoundError or InputError.

    The options are those of `pnp build`, but neither the region nor the settings file has a say.
    """
    from pnp.output.folder import write_kit

    typed = {"paper": paper, "layout": layout, "ink": ink, "flip": flip, "backs": backs}
    typed |= {"back_offset": ",".join(_texts(back_offset)), "red_strength": str(red_strength)}
    typed |= {"margin": str(margin), "gap": str(gap), "registration": registration}
    part = Part(read_only(*_texts(only)), read_cases(*_texts(cases)))
    values = {}
    for name, text in typed.items():
        try:
            values[name] = READERS[name](text)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    thickness = None if card_thickness is None else read_thickness(str(card_thickness))
    values["decoder"] = None if decoder is None else read_decoder(decoder)
    values["language"] = None if language is None else os.fspath(language)
    values["form"] = read_form(as_, class_set, large_print, booklet, children)
    settings = Settings(**values, part=part, boxes=read_boxes(boxes, sleeves, thickness)).possible()
    loaded = _loaded(game)
    doubts = loaded.require_sound()
    printed = loaded.print(settings, lambda _: None)
    folder = Path(out) / loaded.folder(settings)
    stale = write_kit(folder, printed.files, force)
    warnings = (*map(str, doubts), *printed.warnings, *stale, *loaded.notes)
    return Kit(folder, tuple(folder / name for name in printed.files), printed.sheets, warnings)

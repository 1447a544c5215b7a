"""What every game's pieces are made with: its studio, and errors that name the piece."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import yaml

from pnp.bundle import FONTS
from pnp.definition.fields import BaseGame
from pnp.definition.source import Source
from pnp.drawing.fonts import Fonts
from pnp.drawing.palette import Palette
from pnp.drawing.scene import Drawing, DrawingError
from pnp.drawing.studio import Studio, fill
from pnp.errors import InputError, Problem
from pnp.printing.pieces import Job, Kit, Piece, Printout

POKER_CARD = (63, 88)
_MARGIN_WORDS = ("page-label", "cut", "fold", "glue")


class Workshop:
    def __init__(self, game: BaseGame, source: Source, edition: str) -> None:
        self.source = source
        self._game, self._edition = game, edition
        self._problems: dict[str, Problem] = {}
        roles = yaml.safe_load((FONTS / "fonts.yaml").read_text("utf-8"))
        fonts = Fonts(roles | game.fonts, source.folders)
        shared = {
            "game": game,
            "edition": edition,
            "say": self.say,
            "pack": source.pack and source.pack.title,
        }
        self.studio = Studio(source.folders, Palette(game.palette), fonts, shared)

    def say(self, key: str, /, **values: object) -> str:
        if key not in self._game.words:
            raise DrawingError(f"'words' has no '{key}'; add it")
        return fill(self._game.words[key], **values)

    def face(self, name: str, /, **values: Any) -> Drawing:
        return self.studio.draw(f"pieces/{name}.svg", **values)

    @contextmanager
    def making(self, piece: str, *path: str | int) -> Iterator[None]:
        """Notes a piece that cannot be drawn, at `path` in the YAML, and goes on to the next."""
        try:
            yield
        except DrawingError as error:
            problem = Problem(self.source.locate(*path), f"{piece}: {error}")
            self._problems.setdefault(str(error), problem)

    def stop_if_failed(self) -> None:
        if self._problems:
            raise InputError(*self._problems.values())

    def booklet(self, name: str, component: str, pages: Sequence[str], **values: Any) -> Printout:
        """Whole pages from `pages/`, two to a sheet."""
        faces: list[Drawing] = []
        for page in pages:
            with self.making(f"the page '{page}'", "words"):
                faces.append(self.studio.draw(f"pages/{page}.svg", **values))
        self.stop_if_failed()
        leaves = [
            Piece(
                component, str(index // 2 + 1), faces[index], next(iter(faces[index + 1 :]), None)
            )
            for index in range(0, len(faces), 2)
        ]
        return Printout(name, "paper", leaves, cut_from=None)

    def kit(
        self, printouts: Sequence[Printout], guide: Callable[[Sequence[Job], str], Printout]
    ) -> Kit:
        self.stop_if_failed()
        title = self.source.pack.title if self.source.pack else self._game.title
        words = {key: self.say(key) for key in _MARGIN_WORDS}
        return Kit(title, self._edition, printouts, guide, self.studio.fonts, words)

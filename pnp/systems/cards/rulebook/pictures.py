"""What a rulebook's picture shows: a file, or some of the game's own pieces."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.definition.tree import Node
from pnp.drawing.scene import Drawing, DrawingError
from pnp.errors import Position, refusal
from pnp.systems.cards.reading.pictures import ListPictures
from pnp.systems.cards.rulebook.blocks import Image
from pnp.systems.cards.rulebook.exhibits import Exhibits
from pnp.systems.cards.rulebook.markdown.inline import WEB

PIECE = "piece:"


class Pictures:
    """One that cannot be shown is noted at its line, and a blank stands in for it."""

    def __init__(self, builder: KitBuilder, file: Path, exhibits: Exhibits) -> None:
        self._builder, self._exhibits = builder, exhibits
        self._files = ListPictures(builder.source.folders, file)

    def shown(self, image: Image) -> Sequence[Drawing]:
        if image.source.startswith("data:"):
            message = "pnp reads no picture written out in the text; save it as a file, and name it"
            raise refusal(image.at, message)
        name = image.source if self._files.has(image.source) else unquote(image.source)
        if not is_piece(image):
            is_web = name.startswith(WEB)
            name = (
                name if is_web else self._files.from_game(Path(os.path.normpath(name)).as_posix())
            )
            return [self.art(name, image.at)]
        try:
            return self._exhibits.named(name[len(PIECE) :], image.at)
        except DrawingError as error:
            with self._builder.faults.about(Subject("", row=Node(name, image.at))):
                self._builder.faults.note(DrawingError(str(error), name.__eq__))
            return [Drawing(10, 10)]

    def art(self, name: str, at: Position) -> Drawing:
        with self._builder.faults.about(Subject("", row=Node(name, at))):
            return self._builder.templates.part(name)


def is_piece(image: Image) -> bool:
    return image.source.lower().startswith(PIECE)

"""Pictures with their captions, side by side in rows."""

from collections.abc import Iterator, Sequence

from pnp.components.flowing.stacking import composed
from pnp.drawing.pictures.photo import photo_of
from pnp.drawing.scene import Drawing, scaled_to
from pnp.systems.cards.rulebook.blocks import Image
from pnp.systems.cards.rulebook.lettering import Lettering, Style
from pnp.systems.cards.rulebook.pictures import Pictures, is_piece

GAP = 4.0
_CAPTION = Style(9.5, "italic", leading=1.25, align=0.5)
_CAPTION_WIDTH = 37.0  # under a small picture
_TALLEST, _TALLEST_PIECE = 88.0, 50.0
_LARGEST_CARD = 130.0
_MOST_ENLARGED = 2  # a photo's own size is at 300 dpi
_MOST_SHRUNK = 0.72  # to keep pieces in one row


class Figures:
    def __init__(self, pictures: Pictures, lettering: Lettering, room: float) -> None:
        self._pictures, self._lettering = pictures, lettering
        self._most = room * 0.8

    def rows(
        self, images: Sequence[Image], width: float, tallest: float = _TALLEST
    ) -> list[Drawing]:
        """Each is as wide as the column. The last of a set of pieces has its caption."""
        rows: list[Drawing] = []
        singles: list[tuple[Drawing, Drawing | None]] = []
        share = max((width + GAP) / len(images) - GAP, min(width, _CAPTION_WIDTH))
        for image in images:
            *above, shown = self._set_out(image, width, share, tallest)
            if above:
                rows += [*_in_rows(singles, width), *above]
                singles = []
            under = width if above or len(images) == 1 else min(share, _CAPTION_WIDTH)
            singles.append((shown, self._caption(image, max(shown.width, under))))
        return [*rows, *_in_rows(singles, width)]

    def _set_out(self, image: Image, width: float, share: float, tallest: float) -> list[Drawing]:
        """One picture, or a set of pieces in as many rows as it needs."""
        drawings = self._pictures.shown(image)
        if len(drawings) == 1:
            return [self._sized(drawings[0], image, width, share, tallest)]
        sized = [self._sized(each, image, width, width, tallest) for each in drawings]
        gaps, across = GAP * (len(sized) - 1), sum(each.width for each in sized)
        scale = 1 if image.width else max(min(1, (width - gaps) / across), _MOST_SHRUNK)
        items = [(_scaled(each, scale), None) for each in sized]
        return list(_in_rows(items, min(width, gaps + across * scale)))

    def _caption(self, image: Image, width: float) -> Drawing | None:
        has_words = any(run.text.strip() for run in image.caption)
        return self._lettering.block(image.caption, width, _CAPTION) if has_words else None

    def _sized(
        self, drawing: Drawing, image: Image, width: float, share: float, tallest: float
    ) -> Drawing:
        if image.width:
            unit = width / 100 if image.width.endswith("%") else 1
            across = min(float(image.width.rstrip("m%")) * unit, width)
            return _scaled(drawing, min(across / drawing.width, self._most / drawing.height))
        scale = min(share / drawing.width, min(tallest, self._most) / drawing.height)
        if is_piece(image):
            is_board = max(drawing.width, drawing.height) > _LARGEST_CARD
            scale = min(scale, 1 if is_board else min(1, _TALLEST_PIECE / drawing.height))
        elif photo_of(drawing):
            scale = min(scale, _MOST_ENLARGED)
        return _scaled(drawing, scale)


def _scaled(drawing: Drawing, scale: float) -> Drawing:
    return scaled_to(drawing, drawing.width * scale, drawing.height * scale)


def _in_rows(items: Sequence[tuple[Drawing, Drawing | None]], width: float) -> Iterator[Drawing]:
    row: list[tuple[Drawing, Drawing | None]] = []
    used = -GAP
    for item in items:
        if row and used + GAP + _width(*item) > width + 1e-6:
            yield _row(row, used, width)
            row, used = [], -GAP
        row.append(item)
        used += GAP + _width(*item)
    if row:
        yield _row(row, used, width)


def _width(picture: Drawing, caption: Drawing | None) -> float:
    return max(picture.width, caption.width if caption else 0)


def _row(items: Sequence[tuple[Drawing, Drawing | None]], used: float, width: float) -> Drawing:
    """Centred, with the pictures standing on one line."""
    floor = max(picture.height for picture, _ in items)
    x, placed = (width - used) / 2, []
    for picture, caption in items:
        across = _width(picture, caption)
        placed.append((picture, (x + (across - picture.width) / 2, floor - picture.height)))
        if caption:
            placed.append((caption, (x, floor + GAP / 2)))
        x += across + GAP
    return composed(width, max(y + each.height for each, (_, y) in placed), placed)

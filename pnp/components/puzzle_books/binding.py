"""Numbers a puzzle book's pages, and makes a kit of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.components.flowing.stacking import composed
from pnp.components.pieces import Kit, Piece, Printout, ready
from pnp.components.puzzle_books.compositor import Compositor
from pnp.components.puzzle_books.format import LARGE_PRINT
from pnp.drawing.scene import Drawing

PUZZLE, ANSWERS = "puzzle", "answers"
CONTINUED = "-continued"  # ends the component of a part's later pages, whose ids are like `7.2`


class Part(NamedTuple):
    """A cover, a puzzle or a page of answers. Its pages are no taller than the format's `room`."""

    component: str
    id: str
    pages: Sequence[Drawing]
    has_folio: bool = True


def each_page(component: str, pages: Iterable[Drawing]) -> list[Part]:
    return [Part(component, str(number), [page]) for number, page in enumerate(pages, 1)]


def bound(builder: KitBuilder, book: Compositor, name: str, parts: Iterable[Part]) -> Printout:
    """In a booklet, a puzzle of several pages starts on the left, after a page for notes."""
    page, pieces = book.page, list[Piece]()

    def add(component: str, id: str, content: Drawing, has_folio: bool = True) -> None:
        placed = [(content, (0.0, 0.0))]
        if has_folio:
            placed.append((book.block("book/folio", number=len(pieces) + 1), (0, page.room)))
        pieces.append(Piece(component, id, ready(composed(page.width, page.height, placed))))

    for component, id, (first, *later), has_folio in parts:
        if page.is_booklet and component == PUZZLE and later and len(pieces) % 2 == 0:
            add("notes", str(len(pieces) + 1), book.block("book/notes"))
        add(component, id, first, has_folio)
        for number, content in enumerate(later, 2):
            if builder.settings.part.only:  # whoever asks for a puzzle wants all of it
                add(component, id, content, has_folio)
            else:
                add(component + CONTINUED, f"{id}.{number}", content, has_folio)
    if page.is_booklet and len(pieces) % 2:
        add("notes", str(len(pieces) + 1), book.block("book/notes"))
    return Printout(name, "paper", pieces, cut_from=None, is_halved=page.is_booklet)


def class_files(
    builder: KitBuilder,
    book: Compositor,
    sheets: Iterable[Sequence[Drawing]],
    key: Sequence[Drawing],
    extras: Mapping[str, Sequence[Drawing]],
) -> list[Printout]:
    """A class set, from the pages of each pupil, of the key, and of each extra component."""
    puzzles = [Part(PUZZLE, str(n), pages, has_folio=False) for n, pages in enumerate(sheets, 1)]
    shared = [Part(component, "1", pages, has_folio=False) for component, pages in extras.items()]
    return [
        bound(builder, book, "puzzles", puzzles),
        bound(builder, book, "key", [Part(ANSWERS, "1", key, has_folio=False)]),
        replace(bound(builder, book, "for-the-class", shared), extra=True),
    ]


def book_kit(builder: KitBuilder, printouts: Sequence[Printout]) -> Kit:
    settings = builder.settings
    if settings.form.booklet and settings.layout == "single":
        builder.faults.warn("with --layout single, a booklet's pages come one by one, not to fold")
    kit = builder.bare_kit(printouts)
    return replace(kit, label_size=LARGE_PRINT) if settings.form.large_print else kit

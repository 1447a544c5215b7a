"""A rulebook in the kit: its strips on the pages that its template draws."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.flowing.paging import Strip, height, paged, tops
from pnp.components.flowing.stacking import composed
from pnp.components.pieces import Piece, Printout, Unlisted, ready
from pnp.definition.tree import Node
from pnp.drawing.colour.palette import Palette
from pnp.drawing.files import find_file
from pnp.drawing.scene import Box, Drawing, DrawingError
from pnp.errors import Position, refusal
from pnp.systems.cards.model import Game
from pnp.systems.cards.rulebook.blocks import Block, Heading, Run, runs_in
from pnp.systems.cards.rulebook.exhibits import Exhibits
from pnp.systems.cards.rulebook.figures import Figures
from pnp.systems.cards.rulebook.lettering import Lettering, Words
from pnp.systems.cards.rulebook.markdown.reading import Rules, read_rules
from pnp.systems.cards.rulebook.model import RULEBOOK, Rulebook
from pnp.systems.cards.rulebook.panels import panels_on
from pnp.systems.cards.rulebook.pictures import Pictures
from pnp.systems.cards.rulebook.setting import Column, Setter, joined

MAX_PAGES = 100
_PALE = 0.8
_LEAST_ZONE = 70, 100


def rulebook_printout(game: Game, rulebook: Rulebook, builder: KitBuilder) -> Printout:
    def leaves() -> list[Piece]:
        pages = _Book(game, rulebook, builder).pages()
        backs = [*pages[1::2], None]
        return [
            Piece(RULEBOOK, str(index + 1), ready(front, backs[index]))
            for index, front in enumerate(pages[::2])
        ]

    listed = builder.later(Subject("the rulebook", RULEBOOK), leaves)
    return Printout(RULEBOOK, "paper", Unlisted(listed), cut_from=None)


class _Book:
    def __init__(self, game: Game, rulebook: Rulebook, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder
        word = builder.catalogue.word if builder.catalogue.entries else None
        self._rules = read_rules(rulebook, builder.source, word)
        self._reached = Position(self._rules.file)
        self._exhibits = Exhibits(game, builder)
        name = f"{(rulebook.template or RULEBOOK).removesuffix('.svg')}.svg"
        self._template = name if find_file(builder.source.folders, [name]) else f"pages/{name}"
        self._colour = rulebook.color or _first_colour(game)
        self._part: Callable[..., Drawing] = cache(partial(self._draw, "pages/rulebook-part.svg"))

    def _draw(self, template: str, part: str = "", /, **values: Any) -> Drawing:
        return self._builder.templates.draw(template, part=part, colour=self._colour, **values)

    def pages(self) -> list[Drawing]:
        zone = self._zone(self._draw(self._template, number=1, pages=1))
        filled = paged(joined(self._strips(zone)), zone.height)
        pages, reached = list(islice(filled, MAX_PAGES)), self._reached
        if next(filled, None):
            message = f"the rulebook passes the limit of {MAX_PAGES} pages here; shorten it"
            raise refusal(reached, message)
        return [self._page(page, number, len(pages)) for number, page in enumerate(pages, 1)]

    def _zone(self, page: Drawing) -> Box:
        zone = page.zones.get("text")
        if zone is None or zone.width < _LEAST_ZONE[0] or zone.height < _LEAST_ZONE[1]:
            raise DrawingError(
                f"{self._template} needs room for the text, of {_LEAST_ZONE[0]} x {_LEAST_ZONE[1]} "
                'mm or more; give it <zone name="text" x="10" y="10" width="170" height="230"/>'
            )
        return zone

    def _strips(self, zone: Box) -> Iterator[list[Strip]]:
        """Block by block, so that the work stops at the limit."""
        pictures = Pictures(self._builder, self._rules.file, self._exhibits)
        lettering = Lettering(self._builder, pictures)
        title, blocks = _titled(self._rules, self._game.title, self._builder.source.locate("title"))
        top_level = min((each.level for each, _ in blocks if isinstance(each, Heading)), default=1)
        setter = Setter(lettering, Figures(pictures, lettering, zone.height), self._part, top_level)
        samples = sorted(self._exhibits.samples(), key=lambda each: each.width / each.height)
        told = {"words": Words(lettering, title.words), "samples": tuple(samples)}
        with self._builder.faults.about(_subject(title, Position(self._rules.file))):
            banner = self._part("title", width=zone.width, **told)
            first = _fitting([Strip(banner, space=zone.height)], zone)
        yield first
        for block, at in blocks:
            first_word = next((run.at for run in runs_in(block)), at)
            self._reached = max(self._reached, first_word)
            with self._builder.faults.about(_subject(block, at)):
                strips = _fitting(setter.strips(block, Column(0, zone.width)), zone)
            yield strips

    def _page(self, strips: Sequence[Strip], number: int, pages: int) -> Drawing:
        page = self._draw(self._template, number=number, pages=pages)
        x, y, _, _ = self._zone(page)
        placed = [(page, (0.0, 0.0))]
        for panel, box in panels_on(strips):
            size = {"width": round(box.width, 3), "height": round(box.height, 3)}
            ground = self._part(panel.kind, is_rtl=panel.is_rtl, **size)
            placed.append((ground, (x + box.x, y + box.y)))
        for strip, top in zip(strips, tops(strips), strict=True):
            placed.append((strip.drawing, (x + strip.x, y + top)))
        nodes = composed(page.width, page.height, placed).nodes
        return Drawing(page.width, page.height, nodes, page.background)


def _fitting(strips: list[Strip], zone: Box) -> list[Strip]:
    if any(height([*strip.header, strip]) > zone.height for strip in strips):
        raise DrawingError("this is taller than a page; shorten it")
    return strips


def _first_colour(game: Game) -> str:
    palette = Palette(game.palette)
    names = (name for name in game.palette if name != "ink" and palette.brightness(name) < _PALE)
    return next(names, "")


def _titled(
    rules: Rules, title: str, at: Position
) -> tuple[Heading, Sequence[tuple[Block, Position]]]:
    """A first heading of the first level is the title. Without one, the game's serves."""
    first, _ = rules.blocks[0]
    if isinstance(first, Heading) and first.level == 1:
        return first, rules.blocks[1:]
    return Heading(1, [Run(title, at)]), rules.blocks


def _subject(block: Block, at: Position) -> Subject:
    """So that a letter which no font has is reported at its own line."""
    return Subject("", row=Node([Node(run.text, run.at) for run in runs_in(block)], at))

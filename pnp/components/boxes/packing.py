"""How large a stack of cards is, and which boxes will hold it on this paper."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, prod

from pnp.components.boxes.tuck_box import HALVES, WHOLE, Size, tuck_box
from pnp.components.nets import Net
from pnp.components.pieces import CAPTION_HEIGHT, Piece
from pnp.drawing.scene import Box, DrawingError, Point
from pnp.settings.paper import END_MARGIN, NARROW_MARGIN, PAPERS, Paper
from pnp.settings.printer import Settings

CLEARANCE = 2.0
SLEEVE = Size(3.5, 4.0, 0.3)  # what one adds to a card
TAB_HEIGHT = 9.0  # of a divider, above the cards
SHALLOWEST, DEEPEST = 6, 80  # between which a box can be folded, and held in one hand
_ROOMY, _SLACK = (48, 68), 2  # the least that a hand can pour loose pieces into, and room to spare
# Loose pieces take this many times their own bulk: solid ones, and flat ones.
_JUMBLE, _HEAP = 1.5, 3
_MOUNT = 0.6  # the cereal-box card that a token or tile may be glued to

_Bundle = Sequence[Piece | str]  # cards, and the ids of dividers


@dataclass(frozen=True)
class Stack:
    """Cards that are kept together. `dividers` has the id of each, and the cards behind it.

    Pieces that lie `loose` in their box have their made-up size there, by component.
    """

    id: str
    name: str
    cards: Sequence[Piece]
    dividers: Mapping[str, Sequence[Piece]] = field(default_factory=dict)
    takes_sleeves: bool = True
    where: tuple[str, ...] = ("title",)  # in the YAML, for an error
    loose: Mapping[str, Size] = field(default_factory=dict)

    @cached_property
    def has_backs(self) -> bool:
        """Then in the fold layout those without one may be folded too."""
        return any(card.back for card in self.cards)


@dataclass(frozen=True)
class TuckBox:
    """Box `number` of the `of` that its stack needs."""

    stack: Stack
    number: int
    of: int
    cards: Sequence[Piece]
    dividers: Sequence[str]
    size: Size
    nets: Sequence[Net]

    @property
    def id(self) -> str:
        return self.stack.id if self.of == 1 else f"{self.stack.id}/{self.number}"


def _shut(card: Piece) -> Point:
    """A card that is printed open is as wide as its first panel."""
    width, height = card.size
    return min((x for (x, _), _ in card.lines.folds), default=width), height


def face_size(stack: Stack, settings: Settings) -> Point:
    """The largest card, in its sleeve, standing on its short edge."""
    assert settings.boxes
    if stack.loose:
        faces = [_ROOMY, *(sorted(size[:2]) for size in stack.loose.values())]
        return max(face[0] for face in faces) + _SLACK, max(face[1] for face in faces) + _SLACK
    width, height = map(max, zip(*(sorted(_shut(card)) for card in stack.cards), strict=True))
    if settings.boxes.sleeves and stack.takes_sleeves:
        return width + SLEEVE.width, height + SLEEVE.height
    return width, height


def _thickness(item: Piece | str, stack: Stack, settings: Settings) -> int:
    """Of a card or a divider, in microns, which add up exactly."""
    assert settings.boxes
    thickness = settings.boxes.card_thickness
    if isinstance(item, Piece):
        # Three plies of plain paper and their glue are about as thick as two of card.
        if item.lines.folds or (settings.layout == "fold" and stack.has_backs):
            thickness *= 2
        if settings.boxes.sleeves and stack.takes_sleeves:
            thickness += SLEEVE.depth
        if size := stack.loose.get(item.component):
            share = size.width * size.height / prod(face_size(stack, settings))
            thickness = size.depth * min(1, _JUMBLE * share) or (thickness + _MOUNT) * _HEAP * share
        elif item.lines.token:
            thickness += _MOUNT
    return ceil(round(thickness * 1000, 6))


def _depth(microns: int) -> float:
    return max(SHALLOWEST, microns / 1000 + CLEARANCE)


def _nets(size: Size, paper: Paper | None, margin: float) -> list[Net]:
    """In as few parts as fit the paper, or none. A print shop has any paper."""
    for parts in (WHOLE, HALVES):
        nets = [tuck_box(size, walls) for walls in parts]
        bounds = (Box.around(net.lines.outline) for net in nets)
        needs = [(box.width, box.height + CAPTION_HEIGHT) for box in bounds]
        if paper is None or all(paper.holds_either_way(each, margin) for each in needs):
            return nets
    return []


def _refusal(size: Size, paper: Paper, margin: float) -> DrawingError:
    larger = [f"--paper {each.key}" for each in PAPERS.values() if _nets(size, each, margin)]
    return DrawingError(
        f"a box of {size.width:g} x {size.height:g} mm does not fit {paper.name} paper, even in "
        f"two parts; use {' or '.join([*larger[:1], '--layout single'])}, or leave out --boxes"
    )


def _runs(amounts: Sequence[int], most: int) -> Iterator[slice]:
    start = total = 0
    for index, amount in enumerate(amounts):
        if total + amount > most:
            yield slice(start, index)
            start, total = index, 0
        total += amount
    yield slice(start, len(amounts))


def _shared_out(amounts: Sequence[int], most: int) -> list[slice]:
    """The fewest runs of at most this much, with the largest as small as can be."""
    fewest, limits = len(list(_runs(amounts, most))), range(max(amounts), most + 1)
    least = bisect_left(limits, True, key=lambda limit: len(list(_runs(amounts, limit))) <= fewest)
    return list(_runs(amounts, limits[least]))


def _sections(stack: Stack) -> list[list[_Bundle]]:
    """A bundle is one card, with any divider that stands just in front of it."""
    return [
        [[id, *cards[:1]], *([card] for card in cards[1:])] for id, cards in stack.dividers.items()
    ] or [[[card] for card in stack.cards]]


def boxes_for(stack: Stack, settings: Settings) -> list[TuckBox]:
    """One box if it can be: in one part, or else two. Failing that, several."""
    paper = None if settings.layout == "single" else settings.paper
    width, height = (side + CLEARANCE for side in face_size(stack, settings))
    height += TAB_HEIGHT if stack.dividers else 0

    shallowest = max((max(size.depth + _SLACK, 15) for size in stack.loose.values()), default=0)

    def size(microns: int) -> Size:
        return Size(width, height, max(_depth(microns), shallowest))

    def thickness(items: _Bundle) -> int:
        return sum(_thickness(item, stack, settings) for item in items)

    sections = _sections(stack)
    thickest = max(thickness(bundle) for section in sections for bundle in section)
    margin = settings.margin
    if margin <= END_MARGIN and not _nets(size(thickest), paper, margin):
        margin = min(margin, NARROW_MARGIN)  # the build warns of it
    if paper and not _nets(size(thickest), paper, margin):
        raise _refusal(size(thickest), paper, settings.margin)
    loads = range(round((DEEPEST - CLEARANCE) * 1000) + 1)
    most = bisect_left(loads, True, key=lambda load: not _nets(size(load), paper, margin)) - 1
    # A divider stays with its cards, unless they alone would overfill a box.
    bundles: list[_Bundle] = []
    for section in sections:
        whole = [item for bundle in section for item in bundle]
        bundles += [whole] if thickness(whole) <= most else section
    runs = _shared_out(list(map(thickness, bundles)), most)
    boxes = []
    for number, run in enumerate(runs, 1):
        items = [item for bundle in bundles[run] for item in bundle]
        cards = [item for item in items if isinstance(item, Piece)]
        dividers = [item for item in items if isinstance(item, str)]
        fitted = size(thickness(items))
        nets = _nets(fitted, paper, margin)
        boxes.append(TuckBox(stack, number, len(runs), cards, dividers, fitted, nets))
    return boxes

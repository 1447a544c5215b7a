"""The Clue Book: every clue and answer under a number of its own, shuffled among decoys.

Only the cards say which numbers count, so neither a card nor the book tells anything alone. No
number serves twice, so a solved case tells nothing of the next.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pnp.components.builder import KitBuilder
from pnp.decoders.outlines import outlined
from pnp.drawing.scene import Drawing, DrawingError
from pnp.logic.clues import Clue as Statement
from pnp.systems.junior_detective.cases.deduction import Finding
from pnp.systems.junior_detective.clues import Meaning, clues, message
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import all_fit
from pnp.systems.junior_detective.pieces.keyhole import sign

Saying = Meaning | int  # a number is a suspect, in an answer
CULPRIT, ACCOMPLICE, HIDING = "culprit", "accomplice", "hiding"
CLUE = "clue"

FIRST_NUMBER = 10
NUMBER_WIDTH, SAYING_WIDTH = 9.0, 52.0
ROW_HEIGHTS = 7.5, 5.0  # the least, with few entries and with many
_COLUMNS, _COLUMN_HEIGHT = 3, 225.01
MOST_ROWS = _COLUMNS * int(_COLUMN_HEIGHT / min(ROW_HEIGHTS))
_SIGN_WIDTH, _LINE, _MOST_LINES = 8.0, 3.2, 12


class Slot(NamedTuple):
    """A place on a card for a number. `card` is a person's id, or None for the Solve card."""

    card: str | None
    case: int
    part: str = CLUE


class Entry(NamedTuple):
    """A decoy has no slot."""

    saying: Saying
    slot: Slot | None = None


class Row(NamedTuple):
    number: int
    saying: Drawing
    column: int
    top: float


class ClueBook(NamedTuple):
    rows: list[Row]
    numbers: dict[Slot, int]


class Sayings:
    """All that a game's book could say, and how each is printed."""

    def __init__(self, game: Game, builder: KitBuilder) -> None:
        self._game, self._builder = game, builder
        meanings = [*(clue.meaning for clue in clues(game)), *game.hiding_places]
        self.all: list[Saying] = [*dict.fromkeys(meanings), *game.suspects]
        self.drawn, self._lines = cache(self._drawn), cache(self._count_lines)

    def height(self, saying: Saying, least: float) -> float:
        return max(least, self._lines(saying) * _LINE + 0.6)

    def _text(self, saying: Saying) -> str:
        if isinstance(saying, int):
            return f"{self._game.suspects[saying].name} ({saying})"
        return message(self._game, self._builder, saying).text

    def _sign(self, saying: Saying) -> Drawing:
        part = self._builder.templates.part
        if isinstance(saying, int):
            return part("frames/suspect", number=saying, small=True)
        if saying in self._game.wordy_statements:
            return part("icons/speech")
        return sign(self._game, self._builder, saying)

    def _count_lines(self, saying: Saying) -> int:
        text, width = [self._text(saying)], SAYING_WIDTH - _SIGN_WIDTH
        role = "bold" if isinstance(saying, int | str) else "body"
        counts = range(1, _MOST_LINES)
        fitting = (n for n in counts if all_fit(self._builder, text, role, width, n * _LINE + 0.2))
        return next(fitting, _MOST_LINES)

    def _drawn(self, saying: Saying, least: float) -> Drawing:
        """As outlines, so that no search of the PDF finds it."""
        return outlined(
            self._builder.templates.draw(
                "quick/saying.svg",
                sign=self._sign(saying),
                text=self._text(saying),
                is_name=isinstance(saying, int | str),
                size=(SAYING_WIDTH, self.height(saying, least)),
                left=_SIGN_WIDTH,
            )
        )


def _true_entries(game: Game, findings: Sequence[Finding]) -> Iterator[Entry]:
    meanings = {clue.number: clue.meaning for clue in clues(game)}
    for finding in findings:
        case = finding.case.number
        for who, card in game.deal(finding.case).items():
            yield Entry(meanings[card], Slot(who, case))
        yield Entry(finding.suspects[0], Slot(None, case, CULPRIT))
        yield from (Entry(each, Slot(None, case, ACCOMPLICE)) for each in finding.accomplices)
        yield Entry(finding.hiding, Slot(None, case, HIDING))


def _places(heights: Sequence[float]) -> list[tuple[int, float]]:
    """The column and the top of each row."""
    places, column, top = [], 0, 0.0
    for height in heights:
        if top + height > _COLUMN_HEIGHT:
            column, top = column + 1, 0
        places.append((column, top))
        top += height
    return places


def _filled(true: Sequence[Entry], sayings: Sayings, least: float, chance: Random) -> list[Entry]:
    """Each decoy says what the book says least, until the page is full. Empty if nothing fits."""

    def fits(entries: Sequence[Entry]) -> bool:
        return _places([sayings.height(each.saying, least) for each in entries])[-1][0] < _COLUMNS

    entries, candidates = chance.sample(true, len(true)), list(sayings.all)
    if not fits(entries):
        return []
    said = Counter(entry.saying for entry in entries)

    def need(saying: Saying) -> tuple[int, bool, bool, float]:
        """Suspects come first: one who was missing would be innocent in every case."""
        is_suspect, is_statement = isinstance(saying, int), isinstance(saying, Statement)
        return said[saying], not is_suspect, is_statement, chance.random()

    while candidates:
        decoy, place = min(candidates, key=need), chance.randint(0, len(entries))
        if fits(more := [*entries[:place], Entry(decoy), *entries[place:]]):
            entries = more
            said[decoy] += 1
        else:
            candidates.remove(decoy)
    heights = [sayings.height(each.saying, least) for each in entries]
    _put_decoys_at_the_ends(entries, heights, chance)
    return entries


def _put_decoys_at_the_ends(entries: list[Entry], heights: Sequence[float], chance: Random) -> None:
    """Whoever cuts the cards out would remember the first or the last number, and its line."""
    for end in (0, -1):
        inner = range(1, len(entries) - 1)
        spare = [n for n in inner if not entries[n].slot and heights[n] == heights[end]]
        if entries[end].slot and spare:
            other = chance.choice(spare)
            entries[end], entries[other] = entries[other], entries[end]


def clue_book(game: Game, builder: KitBuilder, findings: Sequence[Finding]) -> ClueBook:
    sayings, true = Sayings(game, builder), list(_true_entries(game, findings))
    seed = f"{game.edition} {[(each.case.number, sorted(each.case.cards)) for each in findings]}"
    for least in ROW_HEIGHTS:
        entries = _filled(true, sayings, least, Random(seed))
        if not (unsaid := set(sayings.all) - {entry.saying for entry in entries}):
            break
    if unsaid & set(game.suspects):
        raise DrawingError("these cases' clues are too long for one page; name fewer with --cases")
    if not all(isinstance(saying, Statement) for saying in unsaid):
        builder.faults.warn(
            "the Clue Book has little room for decoys, so whoever reads all of it could guess at "
            "a liar or a hiding place; name fewer cases with --cases"
        )
    drawn = [sayings.drawn(entry.saying, least) for entry in entries]
    places = zip(drawn, _places([each.height for each in drawn]), strict=True)
    return ClueBook(
        [Row(number, saying, *at) for number, (saying, at) in enumerate(places, FIRST_NUMBER)],
        {entry.slot: number for number, entry in enumerate(entries, FIRST_NUMBER) if entry.slot},
    )

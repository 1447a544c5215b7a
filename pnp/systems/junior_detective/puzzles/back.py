"""The entries at the back of the book: a hint, a worked answer and an ending for each case."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.components.puzzle_books.hiding import Entry, column_width
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.pieces.names import names_a_suspect
from pnp.systems.junior_detective.puzzles.blocks import Blocks
from pnp.systems.junior_detective.puzzles.layout.statements import zoned
from pnp.systems.junior_detective.puzzles.puzzle import Puzzle
from pnp.systems.junior_detective.puzzles.working import Step, Working, work_out

SECTIONS = HINTS, ANSWERS, ENDINGS = "hints", "answers", "endings"
_LETTERS_TO_A_BLOCK, _LETTERS_TO_A_STEP = 1100, 70  # so that a block fits a page in large print


class Told(NamedTuple):
    """A step, with names and words."""

    kind: str
    witness: str
    words: str
    gone: list[str]
    left: list[str]
    dotted: list[str]
    of_accomplice: bool


def told(blocks: Blocks, step: Step) -> Told:
    game = blocks.game

    def names(numbers: Iterable[int]) -> list[str]:
        return [game.suspects[number].name for number in sorted(numbers)]

    witness = game.witnesses[step.who].name if step.who else ""
    words = blocks.words(step.clue, step.of_accomplice) if step.clue else ""
    suspects = names(step.gone), names(step.left), names(step.dotted)
    return Told(step.kind, witness, words, *suspects, step.of_accomplice)


def entry_zone(section: str, key: int, part: int) -> str:
    return f"{section}-{key}" + (f".{part + 1}" if part else "")


def drawn_entries(blocks: Blocks, puzzle: Puzzle) -> Iterator[tuple[str, Entry]]:
    """Each with its section."""
    assert puzzle.keys
    keys, width = puzzle.keys, column_width(blocks.page)
    working = work_out(blocks.judge.elimination, puzzle.testimony)
    yield HINTS, Entry(keys.hint, [_hint(blocks, puzzle, working, keys.hint, width)])
    is_closed = puzzle.testimony.twist.library_closed
    parts = list(_in_parts([told(blocks, step) for step in working.steps]))
    values = {"key": keys.answer, "width": width, "ending": keys.ending, "hiding": puzzle.hiding}
    answer = [
        blocks.draw(
            "answer",
            steps=steps,
            working=working,
            is_closed=is_closed,
            is_last=n == len(parts),
            **values,
        )
        for n, steps in enumerate(parts, 1)
    ]
    yield ANSWERS, Entry(keys.answer, answer)
    if keys.ending:
        # The picture tells which case this is, so it must not stand beside a name.
        picture = "" if names_a_suspect(blocks.game, puzzle.case) else puzzle.case.picture
        shown = {
            "key": keys.ending,
            "width": width,
            "words": puzzle.case.ending,
            "picture": picture,
        }
        yield ENDINGS, Entry(keys.ending, [blocks.draw("ending", **shown)])


def with_zones(section: str, entry: Entry) -> Entry:
    zones = (entry_zone(section, entry.key, part) for part in range(len(entry.blocks)))
    return Entry(entry.key, list(map(zoned, entry.blocks, zones)))


def _hint(blocks: Blocks, puzzle: Puzzle, working: Working, key: int, width: float) -> Drawing:
    """It turns each lie round, and gives a count to check halfway. It names no suspect."""
    twist, said = puzzle.testimony.twist, dict(puzzle.testimony.said)
    lies = [
        (blocks.game.witnesses[who].name, blocks.words(lie.opposite(), who in twist.saw_accomplice))
        for who in working.liars
        if (lie := said[who])
    ]
    first = [step for step in working.steps if step.clue and not step.of_accomplice]
    start = [] if twist.library_closed else [step for step in first[:2] if len(step.left) > 1]
    values = {"lies": lies, "start": [told(blocks, step) for step in start], "twist": twist}
    return blocks.draw("hint", key=key, width=width, **values)


def _in_parts(steps: Sequence[Told]) -> Iterator[list[Told]]:
    part, letters = list[Told](), 0
    for step in steps:
        more = _LETTERS_TO_A_STEP + len(", ".join([step.words, *step.gone, *step.dotted]))
        if part and letters + more > _LETTERS_TO_A_BLOCK:
            yield part
            part, letters = [], 0
        part.append(step)
        letters += more
    yield part

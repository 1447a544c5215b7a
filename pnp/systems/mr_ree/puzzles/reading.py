"""Reads an inquiry from its pages' pixels.

Each name, fact and statement is told from the others that it might be by how it ought to look.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from fontTools.misc.transform import Transform

from pnp.drawing.scene import Drawing, Group
from pnp.logic.clues import Clue
from pnp.proofing.paper import Unreadable
from pnp.proofing.printed_pages import Pages
from pnp.systems.mr_ree.inquiries.contents import label, speech
from pnp.systems.mr_ree.inquiries.links import MURDERER, Kind, Thing
from pnp.systems.mr_ree.inquiries.model import Inquiry
from pnp.systems.mr_ree.puzzles.blocks import Blocks

T = TypeVar("T")


class Reader:
    """`like` is the inquiry that the pages should hold.

    Any of its clues, or the opposite, is recognised wherever it stands.
    """

    def __init__(self, blocks: Blocks, pages: Pages, like: Inquiry) -> None:
        self._blocks, self._pages, self._like = blocks, pages, like
        own = [*like.facts, *like.spoken.values()]
        self._clues = [*own, *(clue.opposite() for clue in own)]

    def inquiry(self) -> Inquiry:
        """Raises Unreadable."""
        self._check_grid()
        facts = [self._fact(number) for number in self._pages.numbers("fact")]
        statements = dict(self._statement(number) for number in self._pages.numbers("statement"))
        if len(statements) != len(self._like.suspects):
            raise Unreadable("a suspect's statement is missing")
        return self._like.model_copy(update={"facts": facts, "statements": statements})

    def _which(
        self, zone: str, choices: Iterable[T], look: Callable[[T, float, float], Drawing], what: str
    ) -> T:
        """`look` draws a choice, given a width and a size of letters."""
        width = self._pages.box(zone).width
        looks = ((each, look(each, width, size)) for each in choices for size in self._blocks.sizes)
        return self._pages.read(zone, looks, what)

    def _fact(self, number: int) -> Clue:
        def look(clue: Clue, width: float, size: float) -> Drawing:
            return self._blocks.item(f"{number}.", self._blocks.words.sentence(clue), width, size)

        likeliest = self._like.facts[number - 1 : number]
        return self._which(f"fact-{number}", [*likeliest, *self._clues], look, f"fact {number}")

    def _statement(self, number: int) -> tuple[str, Clue | None]:
        blocks, like, zone = self._blocks, self._like, f"speaker-{number}"
        box = self._pages.box(zone)
        plate = partial(blocks.draw, "speaker", width=box.width, height=box.height)
        people = [*like.suspects[number - 1 :], *like.suspects[: number - 1]]
        plates = ((each, plate(who=each)) for each in people)
        who = self._pages.read(zone, plates, f"the name of suspect {number}")

        def look(clue: Clue | None, width: float, size: float) -> Drawing:
            return blocks.said(speech(blocks.game, blocks.words, like, who, clue), width, size)

        choices = [like.spoken.get(who), *self._clues, None]
        what = f"{blocks.game.characters[who].name}'s statement"
        return who, self._which(f"statement-{number}", choices, look, what)

    def _check_grid(self) -> None:
        """A reader learns the places and the weapons from its names."""
        blocks = self._blocks
        for kind, ids in {**self._like.cast, Kind.MURDERER: [MURDERER.id]}.items():
            sides = {Kind.SUSPECT: ["row"], Kind.PLACE: ["column"]}.get(kind, ["row", "column"])
            for number, each in enumerate(ids, 1):
                thing = label(blocks.game, blocks.words, Thing(kind, each))
                for side in sides:
                    zone, is_turned = f"{side}-{kind.word}-{number}", side == "column"
                    box = self._pages.box(zone)
                    size = (box.height, box.width) if is_turned else (box.width, box.height)
                    name = blocks.draw("grid-name", thing=thing, size=size, is_turned=is_turned)
                    if not self._pages.shows(zone, _turned(name) if is_turned else name):
                        raise Unreadable(f"'{thing.name}' cannot be made out in the grid")


def _turned(name: Drawing) -> Drawing:
    """To read upwards."""
    turn = Transform(0, -1, 1, 0, 0, name.width)
    return Drawing(name.height, name.width, (Group(name.nodes, turn),))

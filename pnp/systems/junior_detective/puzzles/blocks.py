"""The blocks that are both printed and looked for by a proof: clues, suspects and their words."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.puzzle_books.compositor import Compositor
from pnp.components.puzzle_books.format import BookFormat
from pnp.drawing.scene import Drawing
from pnp.logic.clues import Clue
from pnp.logic.facts import Fact
from pnp.systems.junior_detective.board.model import WISE
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.clues import message
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.rows import PORTRAIT
from pnp.systems.junior_detective.pieces.twist_panel import closed_place
from pnp.systems.junior_detective.puzzles.accomplice import about_the_accomplice, swaps_of
from pnp.systems.junior_detective.puzzles.puzzle import Keys

Bubble = Callable[[float, float], Drawing]  # given its width, and its least height
SMALL_NAME, LARGE_NAME = 9, 11  # points
_LEAST_FOR_LARGE = 22
_SMALL_PORTRAIT = 26  # a narrower one has bolder freckles and glasses


class Blocks:
    def __init__(self, game: Game, builder: KitBuilder, page: BookFormat) -> None:
        self.game, self.builder, self.page = game, builder, page
        self.book, self.judge = Compositor(builder, page), Judge(game)
        self._say = builder.say
        self._repeated, self._swaps = cache(self.draw), cache(lambda: swaps_of(builder))
        names = [suspect.name for suspect in game.suspects.values()]
        self._room_for_large_names = max(self.longest_word(names, LARGE_NAME), _LEAST_FOR_LARGE)

    def draw(self, name: str, /, **values: Any) -> Drawing:
        return self.book.block(f"puzzles/{name}", say=self._say, **values)

    def heading(self, section: str) -> Drawing:
        return self._repeated("heading", section=section)

    def words(self, clue: Clue, of_accomplice: bool = False) -> str:
        """Of the accomplice, a clue says so, where the game's words let it."""
        said = sentence(self.game, clue, self.builder.say)
        return about_the_accomplice(said, self._swaps()) if of_accomplice else said

    def _bubble(self, template: str, **values: Any) -> Bubble:
        return lambda width, height: self._repeated(
            template, width=round(width, 1), least=round(height, 1), **values
        )

    def statement(self, who: str, said: Clue | None, of_accomplice: bool) -> Bubble:
        words = self.words(said, of_accomplice) if said else self._say("saw-no-one")
        fact = said if isinstance(said, Fact) else None
        return self._bubble("witness", who=who, words=words, fact=fact, masked=of_accomplice)

    def ruling(self, liars: tuple[str, ...]) -> Bubble:
        words = message(self.game, self.builder, frozenset(liars)).text
        return self._bubble("notice", kind=WISE, words=words, liars=len(liars))

    def closed(self) -> Bubble:
        return self._bubble("notice", kind="closed", place_name=closed_place(self.game))

    def accomplice(self) -> Bubble:
        return self._bubble("notice", kind="accomplice")

    def evidence(self, clue: Clue) -> Bubble:
        fact = clue if isinstance(clue, Fact) else None
        return self._bubble("notice", kind="evidence", words=self.words(clue), fact=fact)

    def portrait(self, number: int, width: float) -> Drawing:
        width = round(width, 1)
        values = {"number": number, "small": width < _SMALL_PORTRAIT}
        return self.book.picture("frames/suspect", width, width * PORTRAIT, **values)

    def name(self, number: int, width: float) -> Drawing:
        size = LARGE_NAME if round(width, 1) >= self._room_for_large_names else SMALL_NAME
        return self.book.text(self.game.suspects[number].name, width, size, "bold", "middle", 1.05)

    def place(self, hiding: str, width: float) -> Drawing:
        return self._repeated("place", hiding=hiding, width=round(width, 1))

    def look_up(self, keys: Keys) -> Drawing:
        return self.draw("look-up", hint=keys.hint, answer=keys.answer)

    def longest_word(self, names: list[str], size: float) -> float:
        words = {word for name in names for word in re.findall(r"[^\s-]+-?", name)}
        return max((self.book.length(word, size, "bold") for word in words), default=0)

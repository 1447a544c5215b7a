"""Deals the bundled game afresh, for families who have learnt the card numbers."""

import random
import re

from pnp.definition.source import Source
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.dealing.dealer import Dealer, Pins
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.generate import deal_hands
from pnp.systems.junior_detective.cases.holes import deal_holes
from pnp.systems.junior_detective.model import Game


def new_edition(game: Game, source: Source, seed: int) -> str:
    """The game file's text with other card contents, holes and hands, and all else as it was.

    Each of those stands on a line of its own, which is rewritten after its key.
    """
    assert game.solve_card
    chance = random.Random(seed)
    original = source.files[0].read_text("utf-8").split("\n")
    lines = list(original)

    def value_at(*path: str | int) -> tuple[int, int]:
        at = source.root.find(path).at
        return at.line - 1, at.column - 1

    def rewrite(value: object, *path: str | int) -> None:
        line, column = value_at(*path)
        lines[line] = f"{original[line][:column]}{value}"

    people = {}
    for who, person in game.people.items():
        path = (who, "cards") if who in (WISE, SPY) else ("witnesses", who, "cards")
        takes_from = dict(
            zip(person.cards, sorted(person.cards, key=lambda _: chance.random()), strict=True)
        )
        for number, other in takes_from.items():
            line, column = value_at(*path, other)
            rewrite(original[line][column:], *path, number)
        people[who] = person.model_copy(
            update={"cards": {n: person.cards[other] for n, other in takes_from.items()}}
        )
    rewrite(deal_holes(len(game.solve_card.holes), chance), "solve-card", "holes")

    fields = {name: getattr(game, name) for name in Game.model_fields}
    fields |= {"wise": people.pop(WISE), "spy": people.pop(SPY), "witnesses": people}
    dealt = Game.model_construct(**fields)
    hands = deal_hands(
        Dealer(Judge(dealt), (), chance), dealt, source, len(game.cases), Pins(), chance
    )
    for index, hand in enumerate(hands):
        rewrite(hand.cards, "cases", index, "cards")
    heading = f"# Dealt by `pnp new` with --seed {seed}.\nformat:"
    return re.sub(r"(?m)^format:", heading, "\n".join(lines), count=1)

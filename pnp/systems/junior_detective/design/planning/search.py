"""Looks for a table and decks that have the cases asked for, and plenty more."""

import random
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from math import ceil, log2
from typing import NamedTuple

from pnp.systems.junior_detective import model
from pnp.systems.junior_detective.cases.dealing.dealer import NOBODY, SOMEBODY, Dealer, Hand, Pins
from pnp.systems.junior_detective.cases.deduction import Judge
from pnp.systems.junior_detective.cases.difficulty import BEGINNER, GRADES, Difficulty
from pnp.systems.junior_detective.design.planning.decks import Decks, deal_decks
from pnp.systems.junior_detective.design.planning.sizing import Table

SPARE_CASES = 40  # dealt and thrown away, to prove that later packs can be
_TRIES = 2  # tables and decks for each number of witnesses
_FEWEST_CLUES, _FEW_WITNESSES = 3, 5


class Logic(NamedTuple):
    table: Table
    decks: Decks
    hands: list[Hand]


def witnesses_for_suspects(suspects: int) -> int:
    """At best, each witness halves them."""
    return ceil(log2(suspects))


def witnesses_for_grade(grade: str) -> int:
    """At best, a case needs three witnesses, and among them the one whose lie would matter."""
    witnesses = _FEWEST_CLUES
    while True:
        needed = sum(max(_FEWEST_CLUES, turn + 1) for turn in range(witnesses)) / witnesses
        easiest = Difficulty(needed, witnesses, True, False, False).grade
        if GRADES.index(easiest) <= GRADES.index(grade):
            return witnesses
        witnesses += 1


def find_logic(
    tables: Iterator[Table],
    traits: Sequence[str],
    witnesses: Sequence[str],
    places: Sequence[str],
    wanted: Sequence[Pins],
    chance: random.Random,
) -> Logic | int:
    """For just these witnesses. Failing that, which of the wanted cases could not be dealt."""
    dealt = 0
    for _ in range(_TRIES):
        table, decks = next(tables), deal_decks(witnesses, traits, places, chance)
        dealer = Dealer(Judge(_bare_game(table, traits, decks)), (), chance)
        deals = map(dealer.deal, _with_liars(wanted, len(witnesses), chance))
        hands = list(filter(None, takewhile(bool, deals)))
        dealt = max(dealt, len(hands))
        if len(hands) == len(wanted) and _has_plenty_left(dealer, hands, len(table)):
            return Logic(table, decks, hands)
    return dealt


def _with_liars(wanted: Sequence[Pins], witnesses: int, chance: random.Random) -> list[Pins]:
    """Each grade gets a like share. With few witnesses it is larger, since bots showed that
    skipping Mrs. Wise would else save enough of the walk to be worth the risk."""
    share = Fraction(2, 3) if witnesses <= _FEW_WITNESSES else Fraction(1, 2)
    turn = {grade: chance.random() for grade in GRADES}
    may_lie = [index for index, pins in enumerate(wanted) if pins.difficulty != BEGINNER]
    may_lie.sort(key=lambda index: (turn[wanted[index].difficulty or BEGINNER], chance.random()))
    lying = {index for n, index in enumerate(may_lie) if ceil((n + 1) * share) > ceil(n * share)}
    return [
        pins._replace(liar=SOMEBODY if index in lying else NOBODY)
        for index, pins in enumerate(wanted)
    ]


def _has_plenty_left(dealer: Dealer, hands: Sequence[Hand], suspects: int) -> bool:
    """And whether every suspect can be the culprit."""
    culprits = {hand.culprit for hand in hands}
    for _ in range(SPARE_CASES):
        if (hand := dealer.deal(Pins())) is None:
            return False
        culprits.add(hand.culprit)
    return len(culprits) == suspects


def _bare_game(table: Table, traits: Sequence[str], decks: Decks) -> model.Game:
    """With only what the judge and the dealer read."""
    rulings = {n: model.Ruling.model_construct(lying=liars) for n, liars in decks.wise.items()}
    tips = {n: model.Tip.model_construct(hiding=place) for n, place in decks.spy.items()}
    return model.Game.model_construct(
        traits=dict.fromkeys(traits),
        suspects={n: model.Suspect.model_construct(traits=row) for n, row in enumerate(table, 1)},
        witnesses={
            who: model.Witness.model_construct(cards=cards)
            for who, cards in decks.witnesses.items()
        },
        wise=model.Wise.model_construct(name="", cards=rulings),
        spy=model.Spy.model_construct(cards=tips),
    )

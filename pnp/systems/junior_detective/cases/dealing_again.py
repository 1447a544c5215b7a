"""New hands for cases that are already written."""

import random
from collections.abc import Iterator

from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.systems.junior_detective.cases.dealing.dealer import Dealer, Pins
from pnp.systems.junior_detective.cases.dealing.shortfalls import refuse_too_large
from pnp.systems.junior_detective.cases.deduction import Finding, Judge, Testimony
from pnp.systems.junior_detective.cases.difficulty import grades_near
from pnp.systems.junior_detective.model import Answer, Case, Game


def deal_again(
    old: Game, new: Game, moved: dict[int, int], source: Source, chance: random.Random
) -> list[Case]:
    """The old game's cases, with cards of the new. `moved` has each old card's new number.

    A case for which there is no fair hand keeps the clues that it had.
    """
    if old.cases:
        refuse_too_large(new, source)
    judge = Judge(old)
    before = [judge.judge(case) if case.cards else None for case in old.cases]
    table = _Table(Judge(new), [found.testimony for found in before if found], chance)
    dealt = {}
    # Those that ask the most go first, so that no other takes the only hand that suits them.
    for index, case in sorted(enumerate(old.cases), key=lambda each: each[1].answer == Answer()):
        found = before[index]
        if fresh := table.deal(case, found):
            dealt[index] = fresh
        elif found and found.verdict == "solvable":
            dealt[index] = case.model_copy(update={"cards": [moved[n] for n in case.cards]})
        else:
            message = (
                f"no fair hand was found for case {case.number}; "
                "give the witnesses more cards, or delete this case"
            )
            raise refusal(source.locate("cases", index), message)
    return [dealt[index] for index in sorted(dealt)]


def _wishes(case: Case, grade: str | None) -> Iterator[Pins]:
    """Best first. An ending may rest on the answer, so the grade gives way first."""
    answer = case.answer
    open_ended = Pins(
        twist=case.twist, evidence=tuple(case.evidence), saw_accomplice=tuple(case.saw_accomplice)
    )
    as_stated = open_ended._replace(
        culprit=int(answer.culprit) if answer.culprit else None,
        accomplice=int(answer.accomplice) if answer.accomplice else None,
        hiding=answer.hiding,
    )
    near = grades_near(grade) if grade else []
    for pins in dict.fromkeys((as_stated, open_ended, open_ended._replace(saw_accomplice=()))):
        yield from (pins._replace(difficulty=each) for each in (*near, None))


class _Table:
    """A testimony of the old edition is used again only where no new one will do."""

    def __init__(self, judge: Judge, known: list[Testimony], chance: random.Random) -> None:
        self._judge = judge
        self._dealers = Dealer(judge, known, chance), Dealer(judge, (), chance)
        self._dealt: set[Testimony] = set()

    def deal(self, case: Case, before: Finding | None) -> Case | None:
        for pins in _wishes(case, before.difficulty if before else None):
            for dealer in self._dealers:
                while hand := dealer.deal(pins):
                    play = {"cards": hand.cards, "saw_accomplice": list(hand.twist.saw_accomplice)}
                    found = self._judge.judge(fresh := case.model_copy(update=play))
                    if found.testimony not in self._dealt:
                        self._dealt.add(found.testimony)
                        untrue = {"answer": Answer()} if found.misstated else {}
                        return fresh.model_copy(update=untrue)
        return None

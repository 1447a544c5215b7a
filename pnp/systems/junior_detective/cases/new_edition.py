"""Deals a game afresh, for families who have learnt the card numbers."""

import random
import re
from typing import Any

from pnp.chance import shuffled
from pnp.definition.source import Source
from pnp.definition.tree import Route, patch_between
from pnp.definition.yaml_writer import OneLine, as_yaml
from pnp.errors import refusal
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.dealing_again import deal_again
from pnp.systems.junior_detective.cases.holes import deal_holes
from pnp.systems.junior_detective.model import Case, Game, Ruling, Tip

_MOST_SHUFFLES = 50
Shuffle = dict[int, int]  # for each card, the one whose contents it takes


def new_edition(game: Game, source: Source, seed: int) -> str:
    """The bundled game's whole file, or the keys to lay over any other game."""
    chance = random.Random(seed)
    dealt, takes_from = _shuffled(game, source, chance)
    moved = {old: new for new, old in takes_from.items()}
    cases = deal_again(game, dealt, moved, source, chance)
    heading = f"# Dealt by `pnp new` with --seed {seed}.\n"
    if source.is_bundled:
        text = _rewritten(source, dealt, takes_from, cases)
        return re.sub(r"(?m)^format:", f"{heading}format:", text, count=1)
    for was, case in zip(game.cases, cases, strict=True):
        if was.answer != case.answer:
            heading += f"# No fair hand gives case {case.number} its answer, so it has another.\n"
    return heading + as_yaml(_overlay(source, game, dealt, cases))


def _shuffled(game: Game, source: Source, chance: random.Random) -> tuple[Game, Shuffle]:
    """The last try need not move the holes, as a full grid may have no other place for them."""
    for tries_left in reversed(range(_MOST_SHUFFLES)):
        takes_from: Shuffle = {}
        people = {}
        for who, person in game.people.items():
            order = shuffled(person.cards, chance)
            takes_from |= zip(person.cards, order, strict=True)
            cards = {number: person.cards[takes_from[number]] for number in person.cards}
            people[who] = person.model_copy(update={"cards": cards})
        is_alike = people == game.people
        fields = {name: getattr(game, name) for name in Game.model_fields}
        fields |= {"wise": people.pop(WISE), "spy": people.pop(SPY), "witnesses": people}
        if card := game.solve_card:
            holes = [(c, r) for c, r in deal_holes(len(card.holes), chance, card.grid)]
            fields["solve_card"] = card.model_copy(update={"holes": holes})
            is_alike |= set(holes) == set(card.holes)
        dealt = Game.model_construct(**fields)
        if dealt.edition != game.edition and not (is_alike and tries_left):
            return dealt, takes_from
    message = "each deck's cards all say the same, so there is nothing to deal; add other cards"
    raise refusal(source.locate("witnesses"), message)


def _deck(who: str) -> Route:
    return (who, "cards") if who in (WISE, SPY) else ("witnesses", who, "cards")


def _rewritten(source: Source, dealt: Game, takes_from: Shuffle, cases: list[Case]) -> str:
    """In the bundled file each thing that changes ends a line, so all the comments can stay."""
    assert dealt.solve_card
    original = source.files[0].read_text("utf-8").split("\n")
    lines = list(original)

    def value_at(*path: str | int) -> tuple[int, int]:
        at = source.root.find(path).at
        return at.line - 1, at.column - 1

    def rewrite(value: object, *path: str | int) -> None:
        line, column = value_at(*path)
        lines[line] = f"{original[line][:column]}{value}"

    for number, other in takes_from.items():
        deck = _deck(dealt.holders[number])
        line, column = value_at(*deck, other)
        rewrite(original[line][column:], *deck, number)
    rewrite([list(hole) for hole in dealt.solve_card.holes], "solve-card", "holes")
    for index, case in enumerate(cases):
        rewrite(case.cards, "cases", index, "cards")
    return "\n".join(lines)


def _overlay(source: Source, game: Game, dealt: Game, cases: list[Case]) -> dict[str, Any]:
    def deck(who: str) -> dict[str, Any]:
        cards = {}
        for number, card in dealt.people[who].cards.items():
            if isinstance(card, Ruling | Tip):
                written: object = card.model_dump()
            else:
                written = card.written() if card else "nothing"
            inherited = source.root.find((*_deck(who), number)).plain()
            cards[number] = OneLine(patch_between(inherited, written))
        return {"cards": cards}

    keys: dict[str, Any] = {"witnesses": {who: deck(who) for who in dealt.witnesses}}
    keys |= {WISE: deck(WISE), SPY: deck(SPY)}
    if dealt.solve_card:
        keys["solve-card"] = {"holes": OneLine([list(hole) for hole in dealt.solve_card.holes])}
    for index, case in enumerate(cases):
        entry = _entry(source.root.find(("cases", index)).plain(), case)
        if case.answer != game.cases[index].answer:
            del entry["answer"]
        keys.setdefault("cases", []).append(entry)
    return keys


def _entry(written: object, case: Case) -> dict[str, Any]:
    """A list is never merged, so a case is written out with all that it had."""
    assert isinstance(written, dict)
    play: dict[str, Any] = {"number": case.number, "title": case.title, "cards": case.cards}
    if case.saw_accomplice:
        play["saw-accomplice"] = OneLine(case.saw_accomplice)
    kept = {key: value for key, value in written.items() if key not in play}
    return play | {key: v if isinstance(v, str) else OneLine(v) for key, v in kept.items()}

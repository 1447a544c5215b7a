"""Decides how large a cast the brief needs, and says what it added and why."""

import random
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from pnp.definition.fields import folded, pick
from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.language.english import counted, listed
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.dealing.dealer import Pins
from pnp.systems.junior_detective.cases.difficulty import BEGINNER, EASY, EXPERT, GRADES
from pnp.systems.junior_detective.design import cast
from pnp.systems.junior_detective.design.brief import (
    FEWEST_WITNESSES,
    MOST_WITNESSES,
    Brief,
)
from pnp.systems.junior_detective.design.ids import trait_id
from pnp.systems.junior_detective.design.planning import search
from pnp.systems.junior_detective.design.planning.search import Logic
from pnp.systems.junior_detective.design.planning.sizing import Sizing
from pnp.systems.junior_detective.design.stock import Entries, Stock
from pnp.systems.junior_detective.town_files import bundled

# Few suspects need few clues, and leave gaps between the grades. Past this, more do not help.
_PLENTY_OF_SUSPECTS, _MORE_SUSPECTS = 16, 2


class Plan(NamedTuple):
    traits: Entries
    witnesses: Entries
    places: Entries
    logic: Logic
    notes: list[str]


def plan(brief: Brief, source: Source, stock: Stock, chance: random.Random) -> Plan:
    """An easy case that cannot be dealt wants more witnesses, and a harder one more suspects."""
    _refuse_namesakes(brief, source, stock)
    places, everyone = cast.hiding_places(brief, stock), cast.witnesses(brief, stock)
    wanted = _wanted(brief, places, source)
    sizing = smallest = Sizing(brief, source, stock)
    given = len(brief.witnesses) or min(len(bundled()["witnesses"]), len(everyone))
    count, why = _fewest_witnesses(sizing.suspects, wanted, given)
    while True:
        witnesses, tables = dict(islice(everyone.items(), count)), sizing.tables(chance)
        found = search.find_logic(tables, [*sizing.traits], [*witnesses], [*places], wanted, chance)
        if isinstance(found, Logic):
            break
        is_harder = found < len(wanted) and wanted[found].difficulty not in (BEGINNER, EASY)
        if is_harder and sizing.can_grow and sizing.suspects < _PLENTY_OF_SUSPECTS:
            sizing = Sizing(brief, source, stock, sizing.suspects + _MORE_SUSPECTS)
        elif count < min(len(everyone), MOST_WITNESSES):
            count, why = count + 1, "fewer had too few fair cases."
        else:
            raise refusal(source.locate("cases", found), _shortage(wanted, found))

    notes = list(sizing.notes())
    if sizing.townspeople:
        harm = "two clues could name somebody" if sizing is smallest else "some grades were missing"
        notes.append(
            f"Added {listed(sizing.townspeople)} from the town, "
            f"since with fewer than {sizing.suspects} suspects {harm}."
        )
    if added := _names(witnesses, given):
        notes.append(f"Added {added} to the witnesses, since {why}")
    if brief.hiding_places and (added := _names(places, len(brief.hiding_places))):
        notes.append(f"Added the {added} to the hiding places, since the Spy needs two.")
    labelled = [each.name for each in brief.traits if not (each.has and each.lacks)]
    labelled = [name for name in labelled if trait_id(name) not in stock.traits]
    if labelled and stock.labels_traits:
        notes.append(f"For better sentences about {listed(labelled)}, write 'has' and 'lacks'.")
    informants = {folded(name) for _, name in _informants(brief, stock)}
    if both := [guest.name for guest in brief.suspects if folded(guest.name) in informants]:
        notes.append(f"Kept {listed(both)} among the suspects, though they give clues too.")
    return Plan(sizing.traits, witnesses, places, found, notes)


def _informants(brief: Brief, stock: Stock) -> list[tuple[tuple[str | int, ...], str]]:
    """Each with their place in the brief. The town's own come first, as they cannot be blamed."""
    locals_ = {WISE: brief.wise.name, SPY: brief.spy.name}
    return [
        *(((who,), stock.locals[who]["name"]) for who, name in locals_.items() if not name),
        *(((who, "name"), name) for who, name in locals_.items() if name),
        *((("witnesses", n, "name"), each.name) for n, each in enumerate(brief.witnesses)),
    ]


def _refuse_namesakes(brief: Brief, source: Source, stock: Stock) -> None:
    """The rules and the cards would not say which of the two they mean."""
    first: dict[str, str | int] = {}
    for path, name in _informants(brief, stock):
        if (role := first.setdefault(folded(name), path[0])) != path[0]:
            message = (
                f"{name} is in the game already, as '{role}'; delete this, or rename one of them"
            )
            raise refusal(source.locate(*path), message)


def _names(entries: Entries, start: int) -> str:
    return listed(entry["name"] for entry in islice(entries.values(), start, None))


def _wanted(brief: Brief, places: Entries, source: Source) -> list[Pins]:
    """Cases that name no grade share the brief's, and run from easy to hard."""
    grades = sorted(set(brief.grades), key=GRADES.index)
    spread = sorted(
        islice(cycle(grades), sum(not case.difficulty for case in brief.cases)), key=GRADES.index
    )
    guests = {guest.name: number for number, guest in enumerate(brief.suspects, 1)}
    hidings = {entry["name"]: id for id, entry in places.items()}
    wanted = []
    for index, case in enumerate(brief.cases):
        culprit, hiding = case.answer.culprit, case.answer.hiding
        try:
            pins = Pins(
                case.difficulty or spread.pop(0),
                guests[pick(culprit, guests, "guest")] if culprit else None,
                hiding
                if hiding is None or hiding in places
                else hidings[pick(hiding, hidings, "hiding place")],
            )
        except ValueError as error:
            raise refusal(source.locate("cases", index, "answer"), str(error)) from None
        wanted.append(pins)
    return wanted


def _fewest_witnesses(suspects: int, wanted: Sequence[Pins], given: int) -> tuple[int, str]:
    """And why, if that is more than were given."""
    easiest = min((pins.difficulty or EXPERT for pins in wanted), key=GRADES.index)
    for_suspects = max(search.witnesses_for_suspects(suspects), FEWEST_WITNESSES)
    for_grade = search.witnesses_for_grade(easiest)
    if for_suspects >= for_grade:
        return max(given, for_suspects), f"it takes {for_suspects} to single out one of {suspects}."
    why = f"it takes {for_grade} to make a case {easiest}."
    if given >= for_suspects:
        left = [grade for grade in GRADES[:-1] if search.witnesses_for_grade(grade) <= given]
        why += f" To keep to your {given}, write 'grades: [{', '.join(left)}]'."
    return max(given, for_grade), why


def _shortage(wanted: Sequence[Pins], dealt: int) -> str:
    if dealt == len(wanted):
        return (
            f"no cards were found for {counted(dealt, 'case')} that leave some for later packs, "
            "and let every suspect be the culprit; ask for fewer cases, or fix fewer traits"
        )
    pins = wanted[dealt]
    remedy = "leave its answer open" if pins.culprit else "fix fewer traits"
    return (
        f"even with {MOST_WITNESSES} witnesses, no cards were found to make case {dealt + 1} "
        f"{pins.difficulty}; ask for another grade, or {remedy}"
    )

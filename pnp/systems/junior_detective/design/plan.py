"""Decides how large a cast the brief needs, and says what it added and why."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from pnp.definition.fields import pick
from pnp.definition.source import Source
from pnp.errors import refusal
from pnp.language.english import counted, listed
from pnp.systems.junior_detective.cases.dealing.dealer import Pins
from pnp.systems.junior_detective.cases.difficulty import EXPERT, GRADES
from pnp.systems.junior_detective.design import cast, search
from pnp.systems.junior_detective.design.brief import (
    FEWEST_WITNESSES,
    MOST_SUSPECTS,
    MOST_TRAITS,
    MOST_WITNESSES,
    Brief,
)
from pnp.systems.junior_detective.design.cast import Entries
from pnp.systems.junior_detective.design.conflicts import conflict_in
from pnp.systems.junior_detective.design.search import Logic, Size, Table
from pnp.systems.junior_detective.design.stock import bundled
from pnp.systems.junior_detective.design.trait_table import FEWEST_SUSPECTS, Cell, TraitTables

_SUSPECTS_FOR_AN_EXPERT = 16  # four clues, none of them spare
_USUAL_TRAITS = {16: 6, 24: 7, MOST_SUSPECTS: 8}  # for up to so many suspects


class Plan(NamedTuple):
    traits: Entries
    witnesses: Entries
    places: Entries
    logic: Logic
    notes: list[str]


def plan(brief: Brief, source: Source, chance: random.Random) -> Plan:
    notes: list[str] = []
    places = cast.hiding_places(brief)
    if brief.hiding_places and (added := _names(places, len(brief.hiding_places))):
        notes.append(
            f"Added the {added} as a hiding place, since the Spy needs two to choose from."
        )
    wanted = _wanted(brief, places, source)
    size, traits, fixed = _table_size(brief, wanted, source, notes)
    tables = _tables(size, list(traits), fixed, chance)

    everyone = cast.witnesses(brief)
    given = len(brief.witnesses) or min(len(bundled()["witnesses"]), len(everyone))
    least, why = _fewest_witnesses(size.suspects, wanted, given)
    found: Logic | int = 0
    for count in range(least, min(len(everyone), MOST_WITNESSES) + 1):
        witnesses = dict(islice(everyone.items(), count))
        found = search.find_logic(tables, [*traits], [*witnesses], [*places], wanted, chance)
        if isinstance(found, Logic):
            if added := _names(witnesses, given):
                why = why if count == least else "fewer had too few fair cases."
                kind = "a witness" if count == given + 1 else "witnesses"
                notes.append(f"Added {added} as {kind}, since {why}")
            return Plan(traits, witnesses, places, found, notes)
    assert isinstance(found, int)
    raise refusal(source.locate("cases", found), _shortage(wanted, found))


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


def _table_size(
    brief: Brief, wanted: Sequence[Pins], source: Source, notes: list[str]
) -> tuple[Size, Entries, list[Cell]]:
    guests, own = len(brief.suspects), cast.own_traits(brief)
    fixed = [
        Cell(number, trait, has)
        for number, guest in enumerate(brief.suspects)
        for trait, has in guest.traits.items()
    ]
    unused = [t for t in own if sum(c.trait == t and not c.has for c in fixed) == guests > 7]
    if unused:
        notes.append(f"Left out {listed(own[t]['name'] for t in unused)}, which no guest has.")
        fixed = [cell for cell in fixed if cell.trait not in unused]
    spares = {id: keys for id, keys in cast.spare_traits(brief).items() if id not in own}
    own = {id: keys for id, keys in own.items() if id not in unused}
    if len(own) > MOST_TRAITS:
        message = f"with the guests' own, these make {len(own)} traits; keep {MOST_TRAITS} at most"
        raise refusal(source.locate("traits"), message)
    traits = dict(islice((own | spares).items(), MOST_TRAITS))

    has_expert = any(pins.difficulty == EXPERT for pins in wanted)
    suspects = max(guests, _SUSPECTS_FOR_AN_EXPERT if has_expert else FEWEST_SUSPECTS)
    usual = next(count for most, count in _USUAL_TRAITS.items() if suspects <= most)
    fewest = search.witnesses_for_suspects(suspects) + 1 if brief.traits else usual
    least = Size(suspects, min(max(len(own), fewest), len(traits)))
    room = min(guests + len(cast.townspeople(brief)), MOST_SUSPECTS)
    most = Size(max(room, guests), len(traits))
    if most.suspects < suspects or not (
        size := search.smallest_size(least, most, [*traits], fixed)
    ):
        cells = TraitTables(most.suspects, [*traits], fixed).conflict()
        raise conflict_in(cells, brief, {id: t["name"] for id, t in traits.items()}, source)

    traits = dict(islice(traits.items(), size.traits))
    if added := listed(cast.townspeople(brief)[: size.suspects - guests]):
        why = f"with fewer than {size.suspects} suspects, two clues could name somebody"
        if has_expert and size.suspects == suspects:
            why = f"an expert's case needs {suspects} suspects"
        notes.append(f"Added {added} from the town, since {why}.")
    if added := _names(traits, len(own)):
        notes.append(f"Added traits to tell {size.suspects} suspects apart: {added}.")
    return size, traits, fixed


def _tables(
    size: Size, traits: Sequence[str], fixed: Sequence[Cell], chance: random.Random
) -> Iterator[Table]:
    """Endless. Where the solver finds no other, it is the one that proved this size."""
    while True:
        for luck in (chance, random.Random(0)):
            if table := TraitTables(size.suspects, traits, fixed).draw(luck):
                yield table
                break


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

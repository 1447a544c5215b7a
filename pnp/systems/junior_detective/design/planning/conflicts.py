"""Says which of a brief's fixed traits cannot be kept together."""

from collections.abc import Mapping, Sequence

from pnp.definition.source import Source
from pnp.errors import InputError, refusal
from pnp.language.english import counted, listed
from pnp.systems.junior_detective.design.brief import MOST_SUSPECTS, Brief
from pnp.systems.junior_detective.design.planning.trait_table import Cell

_MOST_NAMED = 5


def conflict_in(
    cells: Sequence[Cell] | None, brief: Brief, traits: Mapping[str, str], source: Source
) -> InputError:
    """`traits` has their names. With no `cells`, the solver found neither a table nor a proof."""
    if not cells:
        message = (
            "no table of traits was found in which everybody differs and nobody can be named "
            "from two clues; fix fewer traits, or list fewer"
        )
        return refusal(source.locate("suspects"), message)
    last = max(cells)
    at = source.locate("suspects", last.suspect, "traits", last.trait)
    guests = sorted({cell.suspect for cell in cells})
    if len(guests) == 2 and len(cells) == 2 * len(traits):
        pair = listed(brief.suspects[n].name for n in guests)
        message = (
            f"{pair} are alike in all {len(traits)} traits, which is as many as a game can have, "
            "so no clue could tell them apart; change this cell, or leave it empty"
        )
        return refusal(at, message)
    stated = [
        f"{name} is {_split([c for c in cells if c.trait == trait], brief)}"
        for trait, name in traits.items()
        if any(cell.trait == trait for cell in cells)
    ]
    message = (
        f"these cannot all be kept: {'. '.join(stated)}. Somebody could be named from two clues, "
        f"or from none, however traits and townspeople are added up to {MOST_SUSPECTS} suspects; "
        "leave this cell or another of those empty"
    )
    return refusal(at, message)


def _split(cells: Sequence[Cell], brief: Brief) -> str:
    def some(has: bool) -> list[str]:
        names = [brief.suspects[cell.suspect].name for cell in sorted(cells) if cell.has == has]
        if len(names) > _MOST_NAMED + 1:
            return [*names[:_MOST_NAMED], counted(len(names) - _MOST_NAMED, "other")]
        return names

    sides = (("yes", some(True)), ("no", some(False)))
    return ", and ".join(f"{answer} for {listed(names)}" for answer, names in sides if names)

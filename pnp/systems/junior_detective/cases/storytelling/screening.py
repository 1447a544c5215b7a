"""Takes out of a plot whatever would name a suspect, or hint at a trait or a hiding place."""

import re
from collections.abc import Callable

from pnp.systems.junior_detective.cases.storytelling.casting import own_secrets, suspects_names
from pnp.systems.junior_detective.cases.storytelling.stems import stems_in
from pnp.systems.junior_detective.cases.storytelling.story_grammar import SLOT, Script, Table
from pnp.systems.junior_detective.model import Game

Screen = Callable[[str], bool]  # true of a text that may be printed


def screen_for(game: Game, code: str) -> Screen:
    stems, suspect = stems_in(code), suspects_names(game)
    secrets = stems.telling(" ".join(own_secrets(game)))

    def passes(text: str) -> bool:
        hints = any(stems.is_among(stem, secrets) for stem in stems.telling(text))
        return not hints and not suspect.search(text)

    return passes


def screened(script: Script, passes: Screen) -> Script | None:
    """The plot with the choices that pass, or None if it cannot be told without the others."""
    plot = script.plot
    text, ending = _kept(plot.text, passes), _kept(plot.ending or "", passes)
    titles = [kept for title in plot.titles if (kept := _kept(title, passes))]
    distinct = {id(table.rows): table for table in script.tables.values()}
    tables = {key: _kept_rows(table, passes) for key, table in distinct.items()}
    if text is None or ending is None or not titles or not passes(" ".join(plot.shows).lower()):
        return None
    if not all(table.rows for table in tables.values()):
        return None
    return Script(
        plot.model_copy(update={"text": text, "ending": ending or None, "titles": titles}),
        {slot: tables[id(table.rows)] for slot, table in script.tables.items()},
    )


def _kept_rows(table: Table, passes: Screen) -> Table:
    """The game's own names stay: the Garden is no hint of the Garden Shed."""
    if not table.at:
        return table
    rows = [[_kept(cell, passes) for cell in row] for row in table.rows]
    return table._replace(rows=[[cell or "" for cell in row] for row in rows if None not in row])


def _kept(text: str, passes: Screen) -> str | None:
    def narrowed(slot: re.Match[str]) -> str:
        if "/" not in slot[1]:
            return slot[0]
        choices = [choice for choice in slot[1].split("/") if passes(choice)]
        # Said twice, a last choice is still a choice and not the name of a rule.
        return "{" + "/".join(choices * 2) + "}"

    kept = SLOT.sub(narrowed, text)
    return kept if "{}" not in kept and passes(SLOT.sub(" ", text)) else None

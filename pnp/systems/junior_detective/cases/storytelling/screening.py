"""Takes out of a plot whatever would name a suspect, or hint at a trait or a hiding place."""

import re
from collections.abc import Callable

from pnp.language.words import plain_words
from pnp.systems.junior_detective.cases.storytelling.casting import own_secrets, suspects_names
from pnp.systems.junior_detective.cases.storytelling.story_grammar import SLOT, Script, Table
from pnp.systems.junior_detective.model import Game

Screen = Callable[[str], bool]  # true of a text that may be printed

# They are in names such as "Under the Big Bed", and give nothing away.
_PLAIN = re.compile(
    r"the|and|has|was|with|for|from|under|behind|inside|beside|near|top|big|little|old|new|long"
    r"|short|one|two|very|out|back|our|his|her"
)


def screen_for(game: Game) -> Screen:
    words = {word for name in own_secrets(game) for word in plain_words(name) if len(word) >= 3}
    stems = {_stem(word) for word in words if not _PLAIN.fullmatch(word)}
    suspect = suspects_names(game)

    def passes(text: str) -> bool:
        said = {_stem(word) for word in plain_words(text)}
        return stems.isdisjoint(said) and not suspect.search(text)

    return passes


def _stem(word: str) -> str:
    """The same for "stripe", "stripes" and "striped". A compound such as "cupcake" is its own."""
    stem = re.sub(r"(?<=\w{3})(ing|ed|ies|es|(?<!s)s|e|y)$", "", word)
    return re.sub(r"(.)\1$", r"\1", stem)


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

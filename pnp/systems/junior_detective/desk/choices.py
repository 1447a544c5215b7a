"""What a case can be made of, in words for a form."""

from typing import Any

from pnp.language.english import listed
from pnp.language.phrases import as_written
from pnp.logic.facts import Named, facts_about
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.clue_fields import ACCOMPLICE, LIBRARY_CLOSED
from pnp.systems.junior_detective.clues import Meaning, clues
from pnp.systems.junior_detective.model import MOST_EVIDENCE, Game


def choices(game: Game, spoilers: bool) -> dict[str, Any]:
    """A twist may do `without` a person's card, or have each witness marked under `marks`."""
    decks: dict[str, list[tuple[int, str]]] = {who: [] for who in game.people}
    for clue in clues(game):
        decks[clue.who].append((clue.number, _says(game, clue.meaning) if spoilers else ""))
    facts = facts_about(game.traits)
    names = {n: _as_typed(n, each.name) for n, each in game.suspects.items()}
    return {
        "people": [
            {"id": who, "name": each.name, "cards": decks[who], "witness": who not in (WISE, SPY)}
            for who, each in game.people.items()
        ],
        "suspects": [(number, each.name) for number, each in game.suspects.items()],
        "clues": [(fact.written(), sentence(game, fact)) for fact in facts]
        + [(f"is {name}", sentence(game, Named(number))) for number, name in names.items()],
        "most-evidence": MOST_EVIDENCE,
        "twists": [
            {"id": LIBRARY_CLOSED, "name": "Library closed", "without": WISE},
            {"id": ACCOMPLICE, "name": "Accomplice", "marks": "saw-accomplice"},
        ],
    }


def _as_typed(number: int, name: str) -> int | str:
    """How evidence names a suspect. The game's file may not know a translated name."""
    return number if name.isdigit() or as_written(name) != name else name


def _says(game: Game, meaning: Meaning) -> str:
    if isinstance(meaning, str):
        return game.hiding_places[meaning].name
    if isinstance(meaning, frozenset):
        names = [each.name for who, each in game.witnesses.items() if who in meaning]
        return f"{listed(names) if names else 'Nobody'} {'are' if names[1:] else 'is'} lying."
    return sentence(game, meaning) if meaning else "Saw no one."

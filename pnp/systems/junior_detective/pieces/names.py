"""The people of this edition: who may be real, and whom an ending names."""

import re

from pnp.systems.junior_detective.model import Case, Game, Suspect

# Thai, Lao and the scripts of East Asia put no space after a name.
_IN_A_WORD = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"


def is_guest(suspect: Suspect) -> bool:
    """Whether this may be a real person."""
    return bool(suspect.photo or suspect.look)


def numbered_names(game: Game) -> list[str]:
    """As they stand under the suspects' portraits."""
    return [f"{number} {suspect.name}" for number, suspect in game.suspects.items()]


def names_a_suspect(game: Game, case: Case) -> bool:
    """Whether its ending names one whom its story does not, and so may give the culprit away."""
    told, ending = f"{case.title} {case.story}", case.ending or ""
    names = (suspect.name for suspect in game.suspects.values() if suspect.name in ending)
    return any(_says(ending, name) and not _says(told, name) for name in names)


def _says(text: str, name: str) -> bool:
    """Ann is not in "Annual"."""
    return bool(re.search(f"(?<!{_IN_A_WORD}){re.escape(name)}(?!{_IN_A_WORD})", text))

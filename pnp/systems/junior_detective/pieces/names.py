"""The people of this edition: who may be real, and the names that phrases mention."""

import re
from collections.abc import Callable

from pnp.components.builder import KitBuilder
from pnp.systems.junior_detective.model import Case, Game, Suspect

# Thai, Lao and the scripts of East Asia put no space after a name.
_IN_A_WORD = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"


def is_guest(suspect: Suspect) -> bool:
    """Whether this may be a real person."""
    return bool(suspect.photo or suspect.look)


def say_with_names(game: Game, builder: KitBuilder) -> Callable[..., str]:
    """Handed to a template as `say`, so that a game's own older template fills the slots too."""
    names = {"wise": game.wise.name, "spy": game.spy.name, "town": game.words.get("town", "")}
    names["hq"] = game.board.hq.name if game.board else ""

    def say(key: str, /, **values: object) -> str:
        return builder.say(key, **{**names, **values})

    return say


def names_a_suspect(game: Game, case: Case) -> bool:
    """Whether its ending names one whom its story does not, and so may give the culprit away."""
    told, ending = f"{case.title} {case.story}", case.ending or ""
    names = (suspect.name for suspect in game.suspects.values() if suspect.name in ending)
    return any(_says(ending, name) and not _says(told, name) for name in names)


def _says(text: str, name: str) -> bool:
    """Ann is not in "Annual"."""
    return bool(re.search(f"(?<!{_IN_A_WORD}){re.escape(name)}(?!{_IN_A_WORD})", text))

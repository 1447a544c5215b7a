"""The people of this edition: who may be real, and the names that phrases mention."""

from collections.abc import Callable

from pnp.components.builder import KitBuilder
from pnp.systems.junior_detective.model import Game, Suspect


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

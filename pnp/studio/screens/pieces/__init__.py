"""Pieces: every face of a game, drawn as it comes into view and again after each save."""

from flask.typing import ResponseReturnValue as Answer

from pnp.studio.screen import Screen, game, sent, studio
from pnp.studio.screens.pieces import looking
from pnp.studio.screens.printing.choices import read_choices

screen = Screen("pieces", "Pieces")


def _version() -> looking.Version:
    folder = studio().folder
    return looking.Version(
        folder, game(), folder.stamp(game()), read_choices(sent("choices", dict))
    )


@screen.post("/look")
def look() -> Answer:
    """`wanted` are ids, most urgent first, each with the likeness of the picture that is shown."""
    wanted = {str(pair[0]): str(pair[1]) for pair in sent("wanted", list, []) if _is_pair(pair)}
    sharpness = min(max(sent("sharpness", int, 4), 1), 16)
    asked = sent("component", str, ""), wanted, sharpness
    return studio().jobs.run("pieces", looking.look, _version(), *asked)


def _is_pair(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2


@screen.post("/sweep")
def sweep() -> Answer:
    return studio().jobs.run("pieces", looking.sweep, _version())

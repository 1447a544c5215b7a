"""The posters and the ending: the pieces that the decoder is laid on."""

from collections.abc import Iterator, Sequence
from typing import Any

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.decoders import tangle
from pnp.decoders.outlines import outlined
from pnp.drawing.scene import PT, Drawing
from pnp.drawing.text.spans import Span
from pnp.drawing.text.wrapping import line_width
from pnp.systems.junior_detective.clues import Meaning, message
from pnp.systems.junior_detective.hunt.mystery import (
    SAID_WIDTH,
    Answer,
    Fork,
    Mystery,
    Station,
    has_sign,
)
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.keyhole import sign

STATION, ENDING = "station", "ending"
_BUBBLE_EDGES = 2.8


def draw(builder: KitBuilder, template: str, /, **values: Any) -> Drawing:
    """The template is given `length`: of words on one line, at a size in points."""

    def length(words: str, size: float, role: str) -> float:
        return line_width([Span(str(words), role)], builder.templates.fonts.shapers[0]) * size * PT

    return builder.templates.draw(f"hunt/{template}.svg", length=length, **values)


def said(game: Game, builder: KitBuilder, meaning: Meaning, lanes: int) -> Drawing:
    """The inside of a speech bubble."""
    return draw(
        builder,
        "said",
        words=message(game, builder, meaning).text,
        sign=sign(game, builder, meaning) if has_sign(game, meaning) else None,
        width=SAID_WIDTH,
        height=lanes * tangle.PITCH - _BUBBLE_EDGES,
    )


def letter(builder: KitBuilder, mystery: Mystery, station: Station, which: int) -> Drawing:
    return draw(
        builder, "letter", letter=mystery.password.letter(station.number, which, mystery.seed)
    )


def verdict(builder: KitBuilder, answer: Answer) -> Drawing:
    return outlined(draw(builder, "verdict", answer=answer))


def _laid_out(fork: Fork[Any], insides: Sequence[Drawing]) -> dict[str, object]:
    """For the templates, measured from the top of the decoder's strings."""
    bubbles = [
        {"top": bubble.lanes[0] * tangle.PITCH, "lanes": len(bubble.lanes), "inside": inside}
        for bubble, inside in zip(fork.bubbles, insides, strict=True)
    ]
    levels = [tangle.level_of(lane) for lane in range(tangle.LANES)]
    return {"start": levels[fork.start], "levels": levels, "bubbles": bubbles}


def posters(game: Game, builder: KitBuilder, mystery: Mystery) -> Iterator[Piece]:
    def sides(station: Station) -> Sides:
        bubbles = station.fork.bubbles
        insides = [said(game, builder, each.says, len(each.lanes)) for each in bubbles]
        face = draw(
            builder,
            STATION,
            mystery=mystery,
            who=station.who,
            number=station.number,
            fork=_laid_out(station.fork, insides),
            letters=[letter(builder, mystery, station, each.letter) for each in bubbles],
        )
        return Sides(face)

    for station in mystery.stations:
        who, name = station.who, game.people[station.who].name
        subject = Subject(
            f"{name}'s poster", *(("witnesses", who) if who in game.witnesses else (who,))
        )
        yield Piece(STATION, str(station.number), builder.later(subject, sides, station), name=name)


def ending(game: Game, builder: KitBuilder, mystery: Mystery) -> Piece:
    def sides() -> Sides:
        insides = [verdict(builder, each.says) for each in mystery.reveal.bubbles]
        fork = _laid_out(mystery.reveal, insides)
        return Sides(draw(builder, ENDING, mystery=mystery, fork=fork))

    subject = Subject("the ending", "cases", mystery.place, "ending")
    return Piece(ENDING, "1", builder.later(subject, sides))

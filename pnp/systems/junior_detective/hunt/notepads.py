"""What a team carries: half a page, from which its decoder is cut, and the suspects."""

from collections.abc import Iterator, Sequence
from math import ceil

from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.decoders import tangle
from pnp.drawing.scene import Drawing
from pnp.systems.junior_detective.cases.wording import sentence
from pnp.systems.junior_detective.hunt.mystery import Mystery
from pnp.systems.junior_detective.hunt.party import Team
from pnp.systems.junior_detective.hunt.posters import draw
from pnp.systems.junior_detective.model import Game
from pnp.systems.junior_detective.pieces.fitting.lettering import ONE_LINE, TWO_LINES, all_fit
from pnp.systems.junior_detective.pieces.fitting.rows import Rows, arrangements
from pnp.systems.junior_detective.pieces.names import numbered_names

NOTEPAD, LINEUP = "notepad", "suspect-board"
UPRIGHT, WIDE = (125, 190), (190, 125)
_PAD_WIDTH, _PAD_ROOM = 136, 62  # for the suspects and the twist
_GAP, _LABEL_GAP = 0.8, 1.2
_BESIDE_NAME = 8.6  # a face, in a poster's box
_WIDE_LABEL = 17  # only a long name overfills it, and that may shrink


def twist_strip(game: Game, builder: KitBuilder, mystery: Mystery) -> Drawing:
    """What teams must know before they start: a twist, or else what to do with a lie."""
    evidence = [sentence(game, clue, builder.say) for clue in mystery.twist.evidence]
    return draw(builder, "rule", twist=mystery.twist, evidence=evidence, width=_PAD_WIDTH)


def portrait(builder: KitBuilder, number: int, width: float) -> Drawing:
    return draw(builder, "portrait", number=number, width=round(width, 1))


def _portraits(game: Game, builder: KitBuilder, rows: Rows | None) -> dict[int, Drawing]:
    return {n: portrait(builder, n, rows.width) for n in game.suspects} if rows else {}


def _lineup(game: Game, builder: KitBuilder, width: float, height: float) -> tuple[Rows, bool]:
    """With whether every name fits. Names get a second line if they need it."""
    names = numbered_names(game)
    choices = [
        (rows, all_fit(builder, names, "bold", rows.across - _GAP, lines))
        for lines in (ONE_LINE, TWO_LINES)
        for rows in arrangements(sorted(game.suspects), width, height, _GAP, lines + _LABEL_GAP)[:2]
    ]
    return max(choices, key=lambda each: each[0].width + 3 * each[1])


def lineup_on_pad(game: Game, builder: KitBuilder, mystery: Mystery) -> Rows | None:
    """None if the names do not fit."""
    room = _PAD_ROOM - twist_strip(game, builder, mystery).height
    rows, fits = _lineup(game, builder, _PAD_WIDTH, room)
    return rows if fits or rows.across >= _WIDE_LABEL else None


def lineup(game: Game, builder: KitBuilder, size: tuple[int, int], id: str) -> Piece:
    def sides() -> Sides:
        rows, _ = _lineup(game, builder, size[0] - 8, size[1] - 17)
        faces = _portraits(game, builder, rows)
        return Sides(draw(builder, "lineup", size=size, lineup=rows, portraits=faces))

    return Piece(LINEUP, id, builder.later(Subject("the line-up", "suspects"), sides))


def _has_room_for_places(game: Game, builder: KitBuilder, mystery: Mystery) -> bool:
    """Whether each poster's box on the notepad can say where to look for it."""
    people = {each.number: game.people[each.who] for each in mystery.stations}
    width = _PAD_WIDTH / ceil(len(people) / 2) - _BESIDE_NAME
    names = [f"{number} {person.name}" for number, person in people.items()]
    places = [person.location for person in people.values()]
    return all_fit(builder, names, "bold", width, ONE_LINE) and all_fit(
        builder, places, "italic", width, ONE_LINE
    )


def notepads(
    game: Game, builder: KitBuilder, mystery: Mystery, teams: Sequence[Team], rows: Rows | None
) -> Iterator[Piece]:
    """Without `rows`, each team's suspects are on half a page of their own."""
    has_places = _has_room_for_places(game, builder, mystery)

    def sides(team: Team) -> Sides:
        rule = twist_strip(game, builder, mystery)
        values = {"team": team, "lineup": rows, "strings": tangle.strings(), "rule": rule}
        faces = _portraits(game, builder, rows)
        return Sides(
            draw(
                builder, NOTEPAD, mystery=mystery, portraits=faces, has_places=has_places, **values
            )
        )

    for team in teams:
        subject = Subject("the notepad", "suspects")
        yield Piece(NOTEPAD, str(team.number), builder.later(subject, sides, team))
        if rows is None:
            yield lineup(game, builder, WIDE, str(team.number))

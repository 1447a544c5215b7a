"""Standees and dice, on the nets that the bundled games use."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from pnp.components import nets
from pnp.components.builder import KitBuilder
from pnp.components.faults import Subject
from pnp.components.pieces import Piece, Sides
from pnp.drawing.paths import rectangle
from pnp.drawing.scene import WHITE, Drawing, Group
from pnp.systems.cards.card import Card
from pnp.systems.cards.faces import Faces
from pnp.systems.cards.model import Game


def _on_net(net: nets.Net, art: Mapping[str, Drawing]) -> Sides:
    """A designer's art may overrun its panel."""
    clipped = {
        name: Drawing(
            each.width,
            each.height,
            (Group((each,), clip=rectangle(each.box)),),
            each.background or WHITE,
        )
        for name, each in art.items()
    }
    return net.piece("", "", clipped).draw()


def standee_pieces(game: Game, key: str, builder: KitBuilder) -> Iterator[Piece]:
    entry = game.standees[key]
    net, faces = nets.tent(*entry.size, entry.base), Faces(key, entry, entry.size, builder)
    ids = count(1)

    def sides(card: Card, number: int) -> Sides:
        front = {**card.columns, "count": str(card.copies)}
        template = front["template"] or "standee"
        behind = {"title": "back", "color": "back_color", "picture": "back_picture"}
        own = {name: front[column] for name, column in behind.items() if front[column]}
        back = front | own if card.has_back else front
        base = net.panels["base"].box
        art = {
            "base": builder.face(
                "standee-base", colour=front["color"], width=base.width, height=base.height
            ),
            "back": faces.draw(back["back_template"] or template, back, side="back", number=number),
            "front": faces.draw(template, front, side="front", number=number),
        }
        return _on_net(net, art)

    for number, card in enumerate(game.cards(key), 1):
        subject = Subject(f"{key} standee '{card.label}'", "standees", key, row=card.row)
        draw = builder.later(subject, sides, card, number)
        yield from (Piece(key, str(next(ids)), draw, name=card.label) for _ in range(card.copies))


def die_faces(rows: Sequence[Card]) -> dict[str, Card]:
    """By panel. Numbers go in order, which puts the lowest opposite the highest."""
    faces = [row for row in rows for _ in range(row.copies)]
    if all(face.columns["title"].isdecimal() for face in faces):
        faces.sort(key=lambda face: float(face.columns["title"]))
    return {str(number): face for number, face in enumerate(faces, 1)}


def die_pieces(game: Game, key: str, builder: KitBuilder) -> Iterator[Piece]:
    die, rows = game.dice[key], die_faces(game.cards(key))
    faces = Faces(key, die, (die.size, die.size), builder)
    titles = tuple(card.columns["title"] for card in rows.values())

    def face(panel: str, card: Card) -> Drawing:
        with builder.faults.about(Subject(f"{key} face '{card.label}'", "dice", key, row=card.row)):
            template = card.columns["template"] or "die-face"
            columns = {**card.columns, "count": str(card.copies)}
            return faces.draw(
                template, columns, number=int(panel), pips=die.has_pips, titles=titles
            )

    def sides() -> Sides:
        return _on_net(nets.die(die.size), {panel: face(panel, row) for panel, row in rows.items()})

    draw = builder.later(Subject(f"the die '{key}'", "dice", key), sides)
    return (Piece(key, str(copy + 1), draw, name=die.name or key) for copy in range(die.count))


def upright_pieces(game: Game, key: str, builder: KitBuilder) -> list[Piece]:
    return list((die_pieces if key in game.dice else standee_pieces)(game, key, builder))

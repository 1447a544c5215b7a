"""What a game's file says of its standees and dice."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from pnp.definition.tree import Blank, Node
from pnp.errors import Problem
from pnp.language.english import counted
from pnp.systems.cards.card import Card
from pnp.systems.cards.reading.listing import Listing, Rows, TwoSided

FACES = 6
MOST_COPIES = 500  # of the standees, or the dice, under one key
PIPS = tuple(map(str, range(10)))
_BASE = 0.45  # of a standee's height
_STEADY = 4  # heights to a width


def _steady(size: tuple[float, float]) -> tuple[float, float]:
    if size[1] > _STEADY * size[0]:
        raise ValueError(
            f"this standee would topple; make it {size[1] / _STEADY:g} mm wide or more"
        )
    return size


def _one_side(size: object) -> object:
    if isinstance(size, list) and (not size or any(side != size[0] for side in size)):
        raise ValueError("a die is a cube; write one length, such as 'size: 20'")
    return size[0] if isinstance(size, list) else size


class Standees(TwoSided):
    size: Annotated[
        tuple[Annotated[float, Field(ge=10, le=120)], Annotated[float, Field(ge=15, le=90)]],
        AfterValidator(_steady),
    ] = (25, 40)

    @property
    def base(self) -> float:
        """How far apart its two sides stand."""
        return max(10, round(_BASE * self.size[1]))


class Dice(Listing):
    faces: Rows = None
    pips: bool = False
    size: Annotated[float, Field(ge=10, le=50), BeforeValidator(_one_side)] = 20
    count: Annotated[int, Field(ge=1, le=MOST_COPIES)] = 1

    @property
    def has_pips(self) -> bool:
        return self.pips or self.faces in (None, "pips")


def _as_row(face: Node) -> Node:
    """A face that is only text has that for its title. The count keeps a blank one."""
    if isinstance(face.value, dict | list):
        return face
    is_blank = not (isinstance(face.value, str) and face.value.strip())
    return Node({"count": Node("1", face.at)} if is_blank else {"title": face}, face.at)


def as_deck(die: Node) -> Node:
    """With its faces as the cards, so that they are read as any list is."""
    if not isinstance(die.value, dict):
        return die
    faces = die.get("faces")
    if faces is None or faces.value in ("pips", Blank.NULL):
        faces = Node([Node(pips, die.at) for pips in PIPS[1 : FACES + 1]], die.at)
    if isinstance(faces.value, list):
        faces = Node(list(map(_as_row, faces.value)), faces.at, faces.key_at)
    kept = {key: node for key, node in die.value.items() if key != "count"}
    return Node(kept | {"cards": faces}, die.at, die.key_at)


def die_faults(die: Dice, faces: Sequence[Card], node: Node) -> Iterator[Problem]:
    if (total := sum(face.copies for face in faces)) != FACES:
        message = f"this die has {counted(total, 'face')}; give it {FACES}, some alike if need be"
        yield Problem(node.find(["faces"]).position, message)
    for face in faces if die.pips else ():
        if (title := face.columns["title"]).isdecimal() and title not in PIPS:
            yield Problem(face.at, f"{title} pips do not fit a face; use 0 to 9, or no 'pips'")


def standee_faults(rows: Sequence[Card], node: Node) -> Iterator[Problem]:
    if (total := sum(row.copies for row in rows)) > MOST_COPIES:
        message = f"{total:,} standees are over the limit of {MOST_COPIES}; print fewer"
        yield Problem(node.find(["cards"]).position, message)

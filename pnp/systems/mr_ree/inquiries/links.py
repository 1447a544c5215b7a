"""An inquiry's atoms. Each says that two things went together: a cell of the grid."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from pnp.definition.fields import folded
from pnp.errors import suggest
from pnp.logic.clues import Atom, Not


class Kind(IntEnum):
    """In the order in which a clue names them."""

    SUSPECT = 0
    MURDERER = 1
    WEAPON = 2
    REFRESHMENT = 3
    PLACE = 4

    @property
    def word(self) -> str:
        return self.name.lower()


class Thing(NamedTuple):
    kind: Kind
    id: str


MURDERER = Thing(Kind.MURDERER, "murderer")
Cast = Mapping[Kind, Sequence[str]]  # the ids of an inquiry's things
_PEOPLE, _HELD = (Kind.SUSPECT, Kind.MURDERER), (Kind.WEAPON, Kind.REFRESHMENT)
_VERBS = {
    "in": ((*_PEOPLE, *_HELD), (Kind.PLACE,)),
    "has": (_PEOPLE, _HELD),
    "with": (_HELD, _HELD),
    "is": (_PEOPLE, _PEOPLE),
}
_FORMS = "'cora in library', 'cora has knife', 'knife in library' or 'cora is murderer'"


class _Link(NamedTuple):
    first: Thing
    second: Thing
    so: bool = True


class Link(_Link, Atom):
    __slots__ = ()

    @classmethod
    def between(cls, one: Thing, other: Thing) -> "Link":
        return cls(min(one, other), max(one, other))

    @property
    def verb(self) -> str:
        return next(
            verb
            for verb, (firsts, seconds) in _VERBS.items()
            if self.first.kind in firsts and self.second.kind in seconds
        )

    def opposite(self) -> "Link":
        return Link(self.first, self.second, not self.so)

    def written(self) -> object:
        return str(self) if self.so else Not(self.opposite()).written()

    def __str__(self) -> str:
        if not self.so:
            return str(Not(self.opposite()))
        return f"{self.first.id} {self.verb} {self.second.id}"


def read_link(text: str, cast: Cast) -> Link:
    """Raises ValueError. An id may have a verb among its own words, so each split is tried."""
    words, faults = text.split(maxsplit=20), []
    for at, verb in list(enumerate(map(folded, words)))[1:-1]:
        if verb in _VERBS:
            try:
                return _link(" ".join(words[:at]), verb, " ".join(words[at + 1 :]), cast)
            except ValueError as fault:
                faults.append(fault)
    raise faults[0] if faults else ValueError(f"'{text[:60]}' is no clue; write one like {_FORMS}")


def _link(subject: str, verb: str, object_: str, cast: Cast) -> Link:
    firsts, seconds = _VERBS[verb]
    one, other = _thing(subject, firsts, cast), _thing(object_, seconds, cast)
    if one.kind == other.kind:
        raise ValueError(f"this joins two of a kind, which never go together; write like {_FORMS}")
    return Link.between(one, other)


def _thing(name: str, kinds: Sequence[Kind], cast: Cast) -> Thing:
    things = [Thing(kind, each) for kind in kinds for each in cast.get(kind, ())]
    if Kind.MURDERER in kinds:
        things.append(MURDERER)
    found = [thing for thing in things if folded(thing.id) == folded(name)]
    if len(found) > 1:
        raise ValueError(f"'{name}' could be two things of this inquiry; give one another id")
    if not found:
        what = " or ".join(kind.word for kind in kinds if kind in cast)
        remedy = suggest(name, [thing.id for thing in things])
        raise ValueError(f"this inquiry has no {what} '{name}'; {remedy}")
    return found[0]

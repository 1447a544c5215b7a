"""Fills in looks so that people differ. It is told no names and no traits."""

import random
from collections.abc import Mapping, Sequence
from functools import cache

from pnp.systems.junior_detective.portraits.looks import Look
from pnp.systems.junior_detective.portraits.parts import parts

# How much sharing a part makes two people alike. Parts are dealt in this order.
_LIKENESS = {
    "age": 0,
    "beard": 0,
    "skin": 3,
    "hair": 5,
    "hair-colour": 3,
    "clothes-colour": 3,
    "clothes": 2,
    "face": 2,
    "pose": 1,
    "build": 1,
}
_USUAL = {"age": "child", "beard": "none"}
_CROWD = 48


def deal_looks(wishes: Sequence[Look], chance: random.Random) -> list[Look]:
    """Keeps what was wished. Each other part is one that makes its wearer least like the rest."""
    looks = [_with_age(wish.written()) for wish in wishes]
    for look in looks:
        others = [other for other in looks if other is not look]
        for key in _LIKENESS:
            if key not in look:
                choices = _suitable(key, look)
                chance.shuffle(choices)
                look[key] = _least_alike(key, choices, look, others)
    return [Look.model_validate(_without_usual(look)) for look in looks]


def completed(wish: Look, place: int) -> Look:
    """Filled in from that place in a fixed crowd, so that changing one look changes no other."""
    look = _with_age(wish.written())
    if _LIKENESS.keys() - _USUAL.keys() <= look.keys():
        return Look.model_validate(look)
    model = _USUAL | _crowd()[place % _CROWD].written()
    for key in _LIKENESS:
        if key not in look:
            choices = _suitable(key, look)
            look[key] = model[key] if model[key] in choices else choices[place % len(choices)]
    return Look.model_validate(look)


@cache
def _crowd() -> list[Look]:
    return deal_looks([Look()] * _CROWD, random.Random(0))


def _suitable(key: str, look: Mapping[str, str]) -> list[str]:
    """The parts that may be dealt to a look, given those that it has."""
    dealt = {name: part for name, part in parts()[key].items() if not part.is_asked}
    held = [parts()[other][name] for other, name in look.items()]
    fitting = [
        name
        for name, part in dealt.items()
        if part.suits(look) and all(each.suits({key: name}) for each in held)
    ]
    return fitting or [name for name, part in dealt.items() if part.suits(look)]


def _with_age(look: dict[str, str]) -> dict[str, str]:
    """Grey hair or a beard is a grown-up's, unless an age is given."""
    if look.get("hair-colour") in ("grey", "white"):
        return {"age": "old"} | look
    if look.get("beard", "none") != "none" or look.get("hair") == "balding":
        return {"age": "adult"} | look
    return look


def _without_usual(look: Mapping[str, str]) -> dict[str, str]:
    """So that a game file need not say that a child has no beard."""
    short = {key: name for key, name in look.items() if _USUAL.get(key) != name}
    return short if _with_age(short) == short else {**short, "age": look["age"]}


def _least_alike(
    key: str, choices: Sequence[str], look: Mapping[str, str], others: Sequence[Mapping[str, str]]
) -> str:
    cost = dict.fromkeys(choices, 0)
    for other in others:
        if other.get(key) in cost:
            shared = sum(_LIKENESS[each] for each in look if other.get(each) == look[each])
            cost[other[key]] += (_LIKENESS[key] + shared) ** 3
    return min(cost, key=cost.__getitem__)

"""Changes to a board's `paths`. Each leaves the lists that it need not touch as they are."""

from collections.abc import Container
from itertools import pairwise

Paths = list[list[str]]


def are_joined(paths: Paths, a: str, b: str) -> bool:
    return any({*step} == {a, b} for path in paths for step in pairwise(path))


def joined(paths: Paths, a: str, b: str, spaces: Container[str]) -> Paths:
    """A street that ends at either space goes on, so that it is painted as one curve."""
    if are_joined(paths, a, b):
        return paths
    for end, new in ((a, b), (b, a)):
        for index, path in enumerate(paths):
            if end in spaces and end in (path[0], path[-1]):
                longer = [*path, new] if path[-1] == end else [new, *path]
                return [*paths[:index], longer, *paths[index + 1 :]]
    return [*paths, [a, b]]


def unjoined(paths: Paths, a: str, b: str) -> Paths:
    pieces: Paths = []
    for path in paths:
        pieces.append(path[:1])
        for step in pairwise(path):
            if {*step} == {a, b}:
                pieces.append([])
            pieces[-1].append(step[1])
    return [piece for piece in pieces if len(piece) > 1]


def with_between(paths: Paths, a: str, b: str, new: str) -> Paths:
    if not are_joined(paths, a, b):
        return [*paths, [a, new, b]]
    longer = []
    for path in paths:
        longer.append(path[:1])
        for step in pairwise(path):
            longer[-1] += [new, step[1]] if {*step} == {a, b} else [step[1]]
    return longer


def without(paths: Paths, space: str, spaces: Container[str]) -> Paths:
    """A street closes up over the gap, unless that would join two locations or repeat a step."""
    pieces: Paths = []
    for path in paths:
        pieces.append([])
        for before, stop in pairwise([space, *path]):
            if stop == space:
                continue
            if before == space and pieces[-1]:
                last = pieces[-1][-1]
                is_street = last != stop and (last in spaces or stop in spaces)
                if not is_street or are_joined(paths, last, stop):
                    pieces.append([])
            pieces[-1].append(stop)
    return [piece for piece in pieces if len(piece) > 1]

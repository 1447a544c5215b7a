"""How far apart a board's stops are."""

from collections.abc import Container, Iterable, Mapping


def steps_from(
    starts: Iterable[str], neighbours: Mapping[str, Iterable[str]], blocked: Container[str]
) -> dict[str, int]:
    """To each stop that can be reached, from the nearest start. No walk passes a blocked stop."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for stop in queue:
        for near in neighbours[stop]:
            if near not in steps:
                steps[near] = steps[stop] + 1
                if near not in blocked:
                    queue.append(near)
    return steps

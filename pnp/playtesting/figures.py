"""Estimates with 95% intervals. With nothing to count, an estimate is None."""

import statistics
from collections.abc import Iterable
from math import ceil, floor, inf, sqrt
from typing import NamedTuple

_Z = 1.96


class Figure(NamedTuple):
    """`key` names it in the JSON. `style` is a format, such as ".1%". `target` is in words."""

    key: str
    label: str
    style: str
    value: float | None = None
    interval: tuple[float, float] | None = None
    target: str = ""

    def aiming_at(self, target: str) -> "Figure":
        return self._replace(target=target)

    @property
    def low(self) -> float:
        """A target is missed only if the whole interval misses it, so that luck raises no alarm."""
        return self.interval[0] if self.interval else -inf

    @property
    def high(self) -> float:
        return self.interval[1] if self.interval else inf

    @property
    def shown(self) -> str:
        return "none" if self.value is None else format(self.value, self.style)

    @property
    def shown_interval(self) -> str:
        return " to ".join(format(end, self.style) for end in self.interval or ())

    def as_json(self) -> dict[str, object]:
        return {
            "label": self.label,
            "value": None if self.value is None else round(self.value, 4),
            "interval": self.interval and [round(end, 4) for end in self.interval],
            "target": self.target or None,
        }


def share(key: str, label: str, trials: Iterable[bool]) -> Figure:
    """Wilson's interval, which holds near 0% and 100% too."""
    results = list(trials)
    if not (count := len(results)):
        return Figure(key, label, ".1%")
    value, pull = sum(results) / count, _Z**2 / count
    middle = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Figure(key, label, ".1%", value, (max(0.0, middle - reach), min(1.0, middle + reach)))


def mean(key: str, label: str, samples: Iterable[float], style: str = ".1f") -> Figure:
    """Of amounts that cannot be negative."""
    found = difference(key, label, samples, style)
    ends = found.interval
    return found._replace(interval=ends and (max(0.0, ends[0]), ends[1]))


def difference(key: str, label: str, samples: Iterable[float], style: str = "+.1f") -> Figure:
    """The mean of changes, which may go either way."""
    values = list(samples)
    if len(values) < 2:
        return Figure(key, label, style, values[0] if values else None)
    value = statistics.fmean(values)
    reach = _Z * statistics.stdev(values) / sqrt(len(values))
    return Figure(key, label, style, value, (value - reach, value + reach))


def median(key: str, label: str, samples: Iterable[float], style: str = "g") -> Figure:
    """The interval is from the ranks, so it assumes no shape. Too few samples have none."""
    values = sorted(samples)
    if not values:
        return Figure(key, label, style)
    middle, reach = len(values) / 2, _Z * sqrt(len(values)) / 2
    low, high = floor(middle - reach + 0.5) - 1, ceil(middle + reach + 0.5) - 1
    interval = (values[low], values[high]) if low >= 0 and high < len(values) else None
    return Figure(key, label, style, statistics.median(values), interval)

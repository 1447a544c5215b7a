"""Which part of a game rests on which, and what to say when a change breaks one.

Each system's rules are in its `remedies.yaml`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.bundle import bundled_yaml, is_installed
from pnp.definition.source import Source
from pnp.definition.tree import Node, Route
from pnp.errors import Position, Problem

REMEDIES_FILE = "remedies.yaml"
_MOST_LISTED = 12


class Rule(NamedTuple):
    """`broken` and `by` are routes, such as `wise/cards/*`, with spaces between them.

    A fault inside `broken` is laid to a change at `by` that removes what the fault names or, if
    the fault's words match `when`, to any change there. `twice` is for what `broken` has twice.
    `unfinished` is for the edition's own entries whose faults have these words. A rule with
    `only` is for no fault but those that match it.
    """

    broken: str
    remedy: str
    by: str = ""
    when: str = ""
    twice: str = ""
    unfinished: str = ""
    only: str = ""


_ANY_GAME = (
    Rule("*/* *", "keep each in 'palette', with any value", by="palette/*"),
    Rule("*/* *", "give those anew, or remove them with null", by="*/* */*/*", only="is no "),
)


class Broken(NamedTuple):
    """`name` is what was removed or is there twice. `entry` is the inherited thing to mend."""

    rule: Rule
    at: Position
    name: str
    entry: Route
    fault: Problem


def rules_of(source: Source) -> list[Rule]:
    file = source.system_folder and source.system_folder / REMEDIES_FILE
    own = bundled_yaml(file)["rules"] if file and file.is_file() else []
    return [*(Rule(**rule) for rule in own), *_ANY_GAME]


def _some(names: Iterable[str]) -> str:
    unique = list(dict.fromkeys(names))
    more = len(unique) - _MOST_LISTED
    return ", ".join(unique[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def told(group: Sequence[Broken], root: Node) -> Problem:
    first = min(group, key=lambda each: (not each.name, each.at))
    if first.rule.unfinished:
        others = f", like {len(group) - 1:,} more" if len(group) > 1 else ""
        return Problem(first.at, f"{first.fault.message}{others}; {first.rule.remedy}")
    names = list(dict.fromkeys(each.name for each in group if each.name))
    plural, verb = ("", "is") if len(names) == 1 else ("s", "are")
    kind = first.rule.twice
    if all(map(str.isdecimal, names)):
        kind, names = kind or "number", sorted(names, key=lambda name: (len(name), name))
    else:
        names = [f"'{name}'" for name in names]
    subject = (f"the {kind}{plural} " if kind else "") + f"{_some(names)} {verb}"
    if first.rule.twice:
        what = f"{subject} taken"
    elif names:
        what = f"{subject} removed here, but still used"
    else:
        more = f", with {len(group) - 1:,} more like it" if len(group) > 1 else ""
        what = f"after this change, {first.fault.message}{more}"
    where = _places((each.entry for each in group), root)
    if names and isinstance(at := first.fault.where, Position) and not is_installed(at.file):
        where += f"; see {first.fault}"  # a file that the user may mend instead
    return Problem(first.at, f"{what} (in the inherited {where}); {first.rule.remedy}")


def _places(entries: Iterable[Route], root: Node) -> str:
    """An item of a list goes by its own number, or else counts from 1."""
    under = defaultdict(list)
    for entry in entries:
        *above, last = entry
        if isinstance(last, int):
            number = root.find(entry).get("number")
            last = str(number.value if number else last + 1)
        under["".join(f"{step} > " for step in above)].append(last)
    places = [above + _some(names) for above, names in under.items()]
    return "; ".join(places[:6]) + ("; and others" if len(places) > 6 else "")

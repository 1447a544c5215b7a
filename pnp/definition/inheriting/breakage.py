"""Tells of all that one change breaks in an inherited game as one fault, at that change."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from pnp.definition.fields import folded
from pnp.definition.inheriting.changes import Change, changes
from pnp.definition.inheriting.remedies import Broken, Rule, rules_of, told
from pnp.definition.source import Source
from pnp.definition.tree import Route
from pnp.errors import Position, Problem


def _matched(patterns: str, route: Route) -> Route:
    """The longest start of the route that fits one of the patterns."""
    fitting = (
        route[: len(steps)]
        for steps in (pattern.split("/") for pattern in patterns.split())
        if len(steps) <= len(route)
        and all(step in ("*", part) for step, part in zip(steps, route, strict=False))
    )
    return max(fitting, key=len, default=())


class Breakage:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._depth = {file: depth for depth, file in enumerate(source.files)}
        self._causes: dict[str, list[Change]] = {}

    @cached_property
    def routes(self) -> dict[Position, Route]:
        nodes = list(self._source.root.walk())
        return {at: path for path, node in nodes for at in (node.at, node.key_at) if at}

    @cached_property
    def _rules(self) -> list[Rule]:
        return rules_of(self._source)

    @cached_property
    def _changes(self) -> list[Change]:
        return list(changes(self._source))

    def gathered(self, problems: Iterable[Problem]) -> list[Problem]:
        """Those that no change explains stay as they are."""
        traced = [(problem, self._traced(problem)) for problem in problems]
        unfinished = {p.where for p, broken in traced if broken and broken.rule.unfinished}
        groups: dict[object, list[Broken] | Problem] = {}
        for index, (problem, broken) in enumerate(traced):
            if broken is None:
                if problem.where in unfinished and " is missing here" in problem.message:
                    continue
                groups[index] = problem
            elif isinstance(group := groups.setdefault((broken.rule, broken.at.file), []), list):
                group.append(broken)
        return [
            each if isinstance(each, Problem) else told(each, self._source.root)
            for each in groups.values()
        ]

    def _traced(self, problem: Problem) -> Broken | None:
        at, message = problem
        if not (self._source.base and isinstance(at, Position) and at in self.routes):
            return None
        fault = message.rpartition("; ")[0] or message
        seen = Problem(at, fault)
        named = {*re.findall(r"'([^']+)'", fault), *re.findall(r"there is no \w+ (\d+)", fault)}
        for rule in self._rules:
            entry = _matched(rule.broken, self.routes[at])
            if not entry or not re.search(rule.only, fault):
                continue
            if rule.unfinished and rule.unfinished in fault and not self._source.pack:
                return Broken(rule, at, "", entry, seen)
            if rule.twice:
                if "is used twice" in fault and (clash := self._clash(rule, entry)):
                    return clash
                continue
            causes = [c for c in self._changes_at(rule.by) if self._is_nearer(c.at, at)]
            if gone := next((c for c in causes if c.is_removal and c.route[-1] in named), None):
                return Broken(rule, gone.at, str(gone.route[-1]), entry, seen)
            if causes and rule.when and re.search(rule.when, fault):
                cause = next((c for c in causes if c.route[-1] in named), causes[0])
                return Broken(rule, cause.at, "", entry, seen)
        return None

    def _changes_at(self, patterns: str) -> list[Change]:
        if patterns not in self._causes:
            found = (c for c in self._changes if _matched(patterns, c.route) == c.route)
            self._causes[patterns] = list(found)
        return self._causes[patterns]

    def _is_nearer(self, one: Position, other: Position) -> bool:
        return self._depth.get(one.file, 0) < self._depth.get(other.file, 0)

    def _name(self, route: Route) -> str:
        """A numbered entry goes by its number, and any other by its text."""
        is_numbered = str(route[-1]).isdecimal()
        return str(route[-1] if is_numbered else self._source.root.find(route).value)

    @cached_property
    def _namesakes(self) -> dict[tuple[Rule, str], list[tuple[Route, Position]]]:
        found = defaultdict(list)
        for route, node in self._source.root.walk():
            for rule in self._rules:
                if rule.twice and route and _matched(rule.broken, route) == route:
                    found[rule, folded(self._name(route))].append((route, node.key_at or node.at))
        return found

    def _clash(self, rule: Rule, entry: Route) -> Broken | None:
        both = self._namesakes[rule, folded(self._name(entry))]
        both = sorted(both, key=lambda each: self._depth.get(each[1].file, 0))
        (_, own), (inherited, theirs) = both[0], both[-1]
        if not self._is_nearer(own, theirs):
            return None
        return Broken(rule, own, self._name(entry), inherited, Problem(theirs, "it is used twice"))

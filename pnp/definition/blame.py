"""Finds the user's own line for a fault that shows somewhere else."""

import re
from collections.abc import Callable, Iterable

from pnp.bundle import TEMPLATES, is_installed
from pnp.definition.inheriting.breakage import Breakage
from pnp.definition.source import Source
from pnp.definition.tree import Route
from pnp.errors import Position, Problem

IsCause = Callable[[str], bool]


def mention(texts: Iterable[tuple[str, Position]], is_cause: IsCause) -> Position | None:
    """The longest is the likeliest."""
    found = [(len(text), at) for text, at in texts if is_cause(text)]
    return max(found, key=lambda each: each[0])[1] if found else None


class Blame:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._own = [tree for tree in source.trees if not is_installed(tree.at.file)]
        self._breakage = Breakage(source)

    def typed_at(self, is_cause: IsCause, near: Route = ()) -> Position | None:
        scopes = [tree.find(near) for tree in self._own] + self._own
        return next(filter(None, (mention(scope.texts(), is_cause) for scope in scopes)), None)

    def gathered(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each at the user's own line, and those with one cause as one."""
        return list(map(self._nearest, self._breakage.gathered(problems)))

    def own(self, problem: Problem) -> Problem:
        return self.gathered([problem])[0]

    def _nearest(self, problem: Problem) -> Problem:
        """One in the installed game moves to the nearest line that the user has changed."""
        at, message = problem
        if not (self._own and isinstance(at, Position) and is_installed(at.file)):
            return problem
        path, last = self._breakage.routes.get(at, ()), self._own[-1]
        quoted = set(re.findall(r"'([^' ]+)'", message))
        changed = (node for tree in self._own if (node := tree.find(path)) is not tree)
        nearest = next(changed, last.get("extends") or last.get("pack-for") or last)
        inherited = (
            " > ".join(map(str, path)) or f"{at.file.relative_to(TEMPLATES)}, line {at.line}"
        )
        return Problem(
            self.typed_at(quoted.__contains__, path) or nearest.position,
            f"{message} (in the inherited {inherited})",
        )

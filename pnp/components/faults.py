"""Gathers all that is wrong with a kit's drawings, each at the line that the user should mend."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pnp.components.pieces import Printout
from pnp.definition.blame import Blame, mention
from pnp.definition.source import Source
from pnp.definition.tree import Node
from pnp.drawing.budget import OverLimit
from pnp.drawing.faults import Faults
from pnp.drawing.scene import DrawingError, Sizes, keep_largest
from pnp.drawing.templates.missing_phrase import MissingProse
from pnp.drawing.templates.runner import Templates
from pnp.errors import MAX_PROBLEMS, InputError, Position, Problem
from pnp.language.catalogue import Catalogue

_NAME_KEYS = ("name", "location", "role", "town")


class Subject:
    """What is being drawn, and where its entry is: at `path` in the game file, or in a `row`."""

    def __init__(self, label: str, *path: str | int, row: Node | None = None) -> None:
        self.label, self.path, self.row = label, path, row


class KitFaults(Faults):
    templates: Templates

    def __init__(self, source: Source, catalogue: Catalogue) -> None:
        self.problems: dict[object, Problem] = {}
        self.warnings: dict[str, None] = {}
        self.doubts: dict[Problem, None] = {}  # of pictures; unlike warnings, a check gives these
        self.printed_pictures: Sizes = {}
        self._source, self._blame, self._catalogue = source, Blame(source), catalogue
        self._subjects = [Subject("")]
        nodes = (
            node
            for tree in source.trees
            for path, node in tree.walk()
            if path and (path[-1] in _NAME_KEYS or path == ("title",))
        )
        typed = {node.value.strip() for node in nodes if isinstance(node.value, str)}
        typed |= {entry.texts[0] for (_, name), entry in catalogue.entries.items() if name in typed}
        self.names = [source.name, *filter(None, typed)]

    def warn(self, message: str) -> None:
        self.warnings[message] = None

    def note(self, error: DrawingError) -> None:
        """A cause is reported once, or once for each row that has it."""
        subject = self._subjects[-1]
        cell = subject.row and error.is_cause and mention(subject.row.texts(), error.is_cause)
        if (key := (str(error), cell)) not in self.problems:
            message = f"{subject.label}: {error}" if subject.label else str(error)
            self.problems[key] = Problem(cell or self._origin(error, subject), message)
        if len(self.problems) > MAX_PROBLEMS:
            raise InputError

    def _origin(self, error: DrawingError, subject: Subject) -> Position:
        if isinstance(error, MissingProse):
            return self.templates.start_of(error.file)
        typed = error.is_cause and (
            mention(self._catalogue.own_texts(), error.is_cause)
            or self._blame.typed_at(error.is_cause, subject.path)
            or mention(self.templates.own_lines(), error.is_cause)
        )
        return typed or (subject.row.at if subject.row else self._source.locate(*subject.path))

    @contextmanager
    def about(self, subject: Subject) -> Iterator[None]:
        self._subjects.append(subject)
        try:
            yield
        except DrawingError as error:
            self.note(error)
            raise InputError from error  # whoever began the kit adds all that was noted
        finally:
            self._subjects.pop()

    def draw_all(self, printouts: Iterable[Printout]) -> None:
        """Goes on after a piece that fails, unless each could take as long as the limit allows."""
        failures: list[InputError] = []
        for printout in printouts:
            with self._going_on(failures):
                for piece in printout.pieces:
                    with self._going_on(failures):
                        for face in filter(None, (piece.front, piece.back)):
                            keep_largest(self.printed_pictures, face.picture_sizes)
        if failures:
            raise InputError(*(problem for each in failures for problem in each.problems))

    @contextmanager
    def _going_on(self, failures: list[InputError]) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if isinstance(error.__cause__, OverLimit) or len(self.problems) > MAX_PROBLEMS:
                raise
            failures.append(error)

"""A kit that is kept open, so that each piece is drawn when it is asked for, faults and all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TypeVar

from pnp.components.pieces import Piece, Unlisted
from pnp.definition.blame import Blame
from pnp.drawing.budget import OverLimit
from pnp.errors import InputError, Problem, in_file_order
from pnp.output.printed_kit import lay_out_kit
from pnp.pipeline.loading import LoadedGame
from pnp.settings.part import Part, Pick
from pnp.settings.printer import Settings
from pnp.systems.report import Report

T = TypeVar("T")
_GUIDE = "guide"


@dataclass
class Entry:
    """A piece and its copies. `problems` is None until it has been tried."""

    piece: Piece
    copies: int = 1
    problems: list[Problem] | None = None
    is_drawn: bool = False
    only_overflows: bool = False


@dataclass
class Component:
    """`find` lists pieces whose number is not known until they are drawn."""

    is_cut_out: bool
    entries: dict[str, Entry] = field(default_factory=dict)
    find: Callable[[], Iterable[Piece]] | None = None
    problems: list[Problem] = field(default_factory=list)
    _firsts: dict[object, Entry] = field(default_factory=dict)

    def add(self, piece: Piece) -> None:
        if first := self._firsts.get(piece.draw):
            first.copies += 1
        else:
            key = f"{piece.id}/{len(self.entries)}" if piece.id in self.entries else piece.id
            self.entries[key] = self._firsts[piece.draw] = Entry(piece)


class OpenKit:
    """The game is checked last, since most saves leave it sound and the picture should not wait."""

    def __init__(self, loaded: LoadedGame, settings: Settings) -> None:
        self.loaded, self._settings, self._blame = loaded, settings, Blame(loaded.source)
        self._stack = ExitStack()
        self._runaways: dict[str, list[Problem]] = {}  # each of their pieces would take as long
        opening = loaded.kit(settings, lambda _: None, shows_overflow=True)
        self._kit, self._builder = self._if_sound(lambda: self._stack.enter_context(opening))
        self._general = self._noted()
        self.components: dict[str, Component] = {}
        for printout in sorted(self._kit.printouts, key=lambda each: each.is_test_sheet):
            is_cut = bool(printout.cut_from)
            if isinstance(printout.pieces, Unlisted):
                find = partial(list[Piece], printout.pieces)
                self.components[printout.name] = Component(is_cut, find=find)
            else:
                for piece in printout.pieces:
                    self.components.setdefault(piece.component, Component(is_cut)).add(piece)
        if self._kit.guide:
            self.components.setdefault(_GUIDE, Component(is_cut_out=False, find=self._guide))
        self.rest = self._rest()

    def close(self) -> None:
        with suppress(InputError):
            self._stack.close()

    @cached_property
    def report(self) -> Report:
        return self.loaded.check()

    def entries(self, name: str) -> dict[str, Entry]:
        component = self.components[name]
        if find := component.find:
            component.find = None
            pieces, component.problems = self._tried(lambda: list(find()), name)
            for piece in pieces or ():
                component.add(piece)
        return component.entries

    def draw(self, entry: Entry) -> None:
        if entry.problems is None and entry.piece.component in self._runaways:
            entry.problems = self._runaways[entry.piece.component]
        elif entry.problems is None:
            before = self._builder.faults.overflows
            sides, entry.problems = self._tried(entry.piece.draw, entry.piece.component)
            entry.is_drawn = sides is not None
            entry.only_overflows = len(entry.problems) <= self._builder.faults.overflows - before

    def problems(self) -> list[Problem]:
        """Those of the check, and of all that has been drawn."""
        found = [*self.report.faults, *self._general]
        for component in self.components.values():
            found += component.problems
            found += (each for entry in component.entries.values() for each in entry.problems or ())
        return in_file_order(found)

    def warnings(self) -> list[Problem]:
        file = self.loaded.source.files[0]
        return [*self.report.warnings, *(Problem(file, each) for each in self._builder.warnings)]

    def _rest(self) -> Iterator[None]:
        """Draws a piece at each step, until all are tried."""
        for name in self.components:
            for entry in self.entries(name).values():
                self.draw(entry)
                yield

    def _guide(self) -> Iterable[Piece]:
        for name in self.components:  # the guide needs them all, and each keeps its own faults
            for entry in self.entries(name).values():
                self.draw(entry)
                if not entry.is_drawn:
                    raise InputError(*entry.problems or ())
        just_that = replace(self._settings, part=Part((Pick(_GUIDE),)))
        return lay_out_kit(self._kit, just_that)[0][0].printout.pieces

    def _tried(self, draw: Callable[[], T], component: str) -> tuple[T | None, list[Problem]]:
        try:
            return self._if_sound(draw), self._noted()
        except InputError as error:
            problems = self._noted(*error.problems)
            if isinstance(error.__cause__, OverLimit):
                self._runaways[component] = problems
            return None, problems

    def _noted(self, *raised: Problem) -> list[Problem]:
        """Takes them out, so that the next piece with the same fault notes it too."""
        noted = [*self._builder.faults.problems.values(), *raised]
        self._builder.faults.problems.clear()
        return in_file_order(map(self._blame.own, noted))

    def _if_sound(self, work: Callable[[], T]) -> T:
        """A system may fail in any way on a game that would not pass its check."""
        try:
            return work()
        except InputError:
            raise
        except Exception:
            if self.report.ok:
                raise
            raise InputError(*self.report.faults) from None

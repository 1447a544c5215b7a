"""A game that has been read, and what can be done with it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pnp.bundle import GAME_FILE, bundled_games
from pnp.components.builder import KitBuilder, NotPrintable
from pnp.components.faults import Subject
from pnp.components.pieces import Kit
from pnp.definition.blame import Blame
from pnp.definition.fields import BaseGame, pick
from pnp.definition.source import Source
from pnp.definition.source_reader import on_first_edition, read_source
from pnp.errors import InputError, Problem, UnsoundError, in_file_order, refusal
from pnp.language.catalogue import ENGLISH_CODE, Catalogue
from pnp.language.game_texts import translated
from pnp.output.manifest import MANIFEST
from pnp.output.pdf.pages import page_nodes
from pnp.output.printed_kit import PrintedKit, lay_out_kit, print_kit
from pnp.pipeline.languages import catalogue_of, recorded_catalogue
from pnp.progress import Progress
from pnp.settings.form import BOX, FORMS, Form
from pnp.settings.paper import PAPERS
from pnp.settings.printer import Settings
from pnp.systems import SYSTEMS, system_named
from pnp.systems.protocol import (
    BoardMark,
    Boards,
    Cases,
    Exports,
    NewCases,
    PackOrder,
    Playtests,
    Printing,
    System,
)
from pnp.systems.report import Report

if TYPE_CHECKING:
    from pnp.proofing.virtual_table import ProofRun

Part = TypeVar("Part")


class LoadedGame:
    def __init__(self, reference: str, drafts: bool = False, source: Source | None = None) -> None:
        self.source = source or read_source(reference, drafts)
        self._reference = reference
        self.system = system_named(_system(self.source))
        self._blame = Blame(self.source)
        self._catalogues: dict[str | None, Catalogue] = {}
        try:
            self.game: BaseGame = self.system.load(self.source)
        except InputError as error:
            raise InputError(*map(self._blame.own, error.problems)) from None

    @property
    def title(self) -> str:
        return self.source.pack.title if self.source.pack else self.game.title

    @property
    def forms(self) -> list[str]:
        """Those that it can be built as."""
        return [name for name in FORMS if self.can_make(Settings(form=Form(name)))]

    @property
    def notes(self) -> list[str]:
        """A shared game can print what it finds there, so its user should know."""
        return [
            f"{self.source.name} also reads from {folder}, which is outside its own folder"
            for folder in self.source.outside_folders
        ]

    def catalogue(self, language: str | None) -> Catalogue:
        """For a code or a .po file. With neither, for the language that the game is written in."""
        if language not in self._catalogues:
            self._catalogues[language] = catalogue_of(self.game, self.source, language)
        return self._catalogues[language]

    def folder(self, settings: Settings) -> str:
        """Its name. Each form and language has its own, so that one never replaces another."""
        name, code = settings.form.folder(self.source.name), self.catalogue(settings.language).code
        return settings.part.folder(name if code == ENGLISH_CODE else f"{name}-{code}")

    def editions(self) -> Iterator["LoadedGame"]:
        """All that these files may have printed: this game, then the one that they first meant."""
        yield self
        if earlier := on_first_edition(self.source):
            with suppress(InputError):  # then they were written since
                yield LoadedGame(self._reference, source=earlier)

    def cases(self) -> Cases[Any]:
        return self._optional(lambda system: system.cases, "has no cases")

    def playtests(self) -> Playtests[Any]:
        return self._optional(lambda system: system.playtests, "has no rules for bots to play by")

    def boards(self) -> Boards[Any]:
        return self._optional(lambda system: system.boards, "has no town to preview or lay out")

    def board_marks(self) -> list[BoardMark]:
        marks = self.boards().marks(self.game, self.source)
        return [mark._replace(problem=self._blame.own(mark.problem)) for mark in marks]

    def exports(self) -> Exports[Any]:
        return self._optional(lambda system: system.exports, "has no virtual table")

    def can_make(self, settings: Settings) -> bool:
        if settings.form.name == BOX:
            return bool(self.system.editions or not settings.part.cases)
        return self.system.short_form(settings.form.name) is not None

    def _printing(self, form: Form) -> Printing[Any]:
        if form.name == BOX:
            return self.system
        lack = f"cannot be built as {form.name}"
        return self._optional(lambda system: system.short_form(form.name), lack)

    def _optional(self, part_of: Callable[[System[Any]], Part | None], lack: str) -> Part:
        if (part := part_of(self.system)) is None:
            others = ", ".join(name for name in SYSTEMS if part_of(system_named(name)))
            message = f"this kind of game {lack}; name {others} or a game made from one"
            raise refusal(self.source.locate("system"), message)
        return part

    def check(self, spoilers: bool = False) -> Report:
        report = self.system.check(self.game, self.source, spoilers)
        report.faults = self._blame.gathered(report.faults)
        report.warnings = [*self.source.warnings, *self._blame.gathered(report.warnings)]
        own = Path(self._reference, GAME_FILE)
        if self._reference in bundled_games() and own.is_file():
            message = (
                f"the bundled game of this name was used; for this one, write ./{self._reference}"
            )
            report.warnings.append(Problem(own, message))
        return report

    def require_sound(self) -> list[Problem]:
        """Returns the warnings and the notes."""
        report = self.check()
        if not report.ok:
            raise UnsoundError(*report.faults)
        return report.warnings + report.notes

    def check_for_print(self, spoilers: bool, language: str | None = None) -> Report:
        """Also draws a sound game, and warns of all that a build would refuse."""
        self.catalogue(language)  # a fault in it is an error, not a warning
        report = self.check(spoilers)
        report.warnings += map(self._blame.own, report.advice)
        try:
            if report.ok:
                report.warnings += self.rehearse(language)
        except NotPrintable:
            pass  # a game can be worked out before it has any art
        except InputError as error:
            report.warnings += error.problems
        return report

    def rehearse(self, language: str | None = None) -> list[Problem]:
        """Draws a sound game, and raises what a build would. Returns the doubts about pictures."""
        settings = Settings(paper=PAPERS["a3"], language=language)  # A3 holds any card
        with self.builder(settings, is_rehearsal=True) as builder:
            kit = self.system.kit(builder.game, builder)
            for document in chain(*lay_out_kit(kit, settings)):
                for number in range(1, len(document.pages) + 1):
                    list(page_nodes(kit, document, number))  # the margins have words too
            return builder.picture_warnings

    def write_pack(self, order: PackOrder, language: str | None = None) -> NewCases:
        order = order._replace(catalogue=self.catalogue(language))
        made = self.cases().write_pack(self.game, self.source, order)
        return made._replace(warnings=[*map(str, self.source.warnings), *made.warnings])

    def print(self, settings: Settings, progress: Progress) -> PrintedKit:
        """Only for a game that has passed its check."""
        with self.kit(settings, progress) as (kit, builder):
            printed = print_kit(self.source.name, kit, settings, progress)
        printed.warnings.extend(builder.warnings)
        return printed

    @contextmanager
    def kit(
        self, settings: Settings, progress: Progress, shows_overflow: bool = False
    ) -> Iterator[tuple[Kit, KitBuilder]]:
        """The pieces, before they are put on paper or exported."""
        if settings.part.cases and not self.system.cases:
            message = "this game has no cases; leave --cases out, or pick pieces with --only"
            raise refusal(self.source.locate("system"), message)
        printing = self._printing(settings.form)
        self._refuse_box_options(settings)
        progress("drawing the pieces")
        with self.builder(settings) as builder:
            builder.faults.shows_overflow = shows_overflow
            kit = printing.kit(builder.game, builder)
            if not builder.catalogue.is_english:
                from pnp.pipeline.translating import shortfalls

                for shortfall in shortfalls(self.game, self.source, builder.catalogue):
                    builder.faults.warn(shortfall)
            if settings.decoder and not kit.record["decoders"]:
                builder.faults.warn(f"--decoder does nothing: {self.source.name} has no clue cards")
            if settings.boxes:
                from pnp.components.boxes.printouts import with_boxes

                kit = with_boxes(kit, builder, self.system.stacks)
            yield kit, builder

    def _refuse_box_options(self, settings: Settings) -> None:
        for option, is_given in (("--decoder", settings.decoder), ("--boxes", settings.boxes)):
            if is_given and (form := settings.form.name) != BOX:
                message = f"{option} is for the whole box; with --as {form}, leave it out"
                raise refusal(self.source.locate(), message)

    def proof(self, run: "ProofRun") -> Report:
        from pnp.proofing.direction import printed_backwards
        from pnp.proofing.table_look import look_of

        record = run.box.record
        settings = Settings(
            layout=record.layout, ink=record.ink, form=record.form, red_strength=record.red_strength
        )
        catalogue = recorded_catalogue(self.source.folders, record, run.box.folder / MANIFEST)
        with self._builder(settings, catalogue) as builder, self._for_pack(run, settings) as own:
            run = run._replace(pack_builder=own)
            if record.lettering == "plain":
                builder.templates.fonts.keep_plain()
            heading_font = builder.templates.fonts.bundled_file("display")
            run.table.look = look_of(self.game.palette, heading_font)
            report = self._printing(record.form).proof(builder.game, builder, run)
        for paper in dict.fromkeys((run.kit, run.box)):
            report.faults += printed_backwards(paper)
        return report

    def _for_pack(
        self, run: "ProofRun", settings: Settings
    ) -> AbstractContextManager[KitBuilder | None]:
        pack, box = run.kit.record, run.box.record
        if (pack.language, pack.translation) == (box.language, box.translation):
            return nullcontext()
        catalogue = recorded_catalogue(self.source.folders, pack, run.kit.folder / MANIFEST)
        return self._builder(settings, catalogue)

    def builder(
        self, settings: Settings, is_rehearsal: bool = False
    ) -> AbstractContextManager[KitBuilder]:
        """On the way out, raises all the faults that were noted."""
        return self._builder(settings, self.catalogue(settings.language), is_rehearsal)

    @contextmanager
    def _builder(
        self, settings: Settings, catalogue: Catalogue, is_rehearsal: bool = False
    ) -> Iterator[KitBuilder]:
        game = translated(self.game.as_printed(self.source, settings), catalogue)
        builder = KitBuilder(game, self.source, settings, is_rehearsal, catalogue)
        try:
            with builder.faults.about(Subject("")):
                yield builder
            if builder.faults.problems:
                raise InputError
        except NotPrintable:
            raise
        except InputError as error:
            problems = (*builder.faults.problems.values(), *error.problems)
            raise InputError(*in_file_order(map(self._blame.own, problems))) from None


def _system(source: Source) -> str:
    node = source.root.get("system")
    message = f"'system' is missing; add 'system: {SYSTEMS[0]}', 'extends' or 'pack-for'"
    if source.root.get("brief") and not node:
        message = "this is a brief; make a game of it with `pnp design BRIEF --out DIR`"
    if node and isinstance(node.value, str):
        try:
            return pick(node.value, SYSTEMS, "system")
        except ValueError as error:
            message = str(error)
    raise InputError(*source.problems, Problem(source.locate("system"), message))

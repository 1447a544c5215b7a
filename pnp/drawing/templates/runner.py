"""Runs a game's templates in a sandbox and hands back drawings."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from traceback import walk_tb
from typing import Any

from jinja2 import FunctionLoader, TemplateNotFound, TemplateSyntaxError
from markupsafe import Markup

from pnp.bundle import COMMON, FONTS, bundled_yaml, is_installed
from pnp.definition.decoding import read_text
from pnp.definition.fields import Framing
from pnp.drawing.budget import MAX_SIZE, STEP, Budget
from pnp.drawing.colour.paints import Paints
from pnp.drawing.colour.palette import Palette
from pnp.drawing.faults import Faults
from pnp.drawing.files import find_file
from pnp.drawing.geometry import FOR_TEMPLATES
from pnp.drawing.pictures.framer import Framer
from pnp.drawing.scene import Drawing, DrawingError
from pnp.drawing.templates.art_files import ArtFiles
from pnp.drawing.templates.placing import Placing
from pnp.drawing.templates.prose import Prose, prose_name
from pnp.drawing.templates.sandbox import Sandbox
from pnp.drawing.templates.stand_ins import INSTRUCTIONS, StandIns
from pnp.drawing.templates.survey import Survey
from pnp.drawing.templates.svg_files import SvgFiles
from pnp.drawing.text.fonts import Fonts
from pnp.drawing.text.markup import rich
from pnp.errors import InputError, Position, Problem, refusal
from pnp.language.catalogue import ENGLISH, Catalogue
from pnp.language.phrases import as_written, fill


def _paragraphs(text: str) -> Markup:
    return Markup().join(Markup("<p>{}</p>").format(part) for part in re.split(r"\n\s*\n", text))


def _line_of(error: Exception) -> Position | None:
    """Jinja puts each template's own file and line in the traceback."""
    lines = [
        Position(Path(frame.f_code.co_filename), line)
        for frame, line in walk_tb(error.__traceback__)
        if "__jinja_exception__" in frame.f_globals
    ]
    return lines[-1] if lines else None


class Templates:
    """Templates are looked for in each of `folders`, then the common ones, and nowhere else."""

    def __init__(
        self,
        folders: Sequence[Path],
        colours: Mapping[str, str],
        fonts: Mapping[str, Sequence[str]],
        shared: Mapping[str, Any],
        ink: str = "color",
        faults: Faults | None = None,
        pictures: Mapping[str, Framing] | None = None,
        catalogue: Catalogue = ENGLISH,
        names: Mapping[str, str] | None = None,
    ) -> None:
        roles = {**bundled_yaml(FONTS / "fonts.yaml"), **fonts}
        self.fonts = Fonts(roles, folders, faults, catalogue)
        palette = Palette(colours)
        self._paints = Paints(palette, ink)
        self._folders = [*folders, COMMON]
        self.prose = Prose(self._folders, catalogue, names or {})
        self._stand_ins = StandIns(self._tell_stand_ins)
        self._art_files = ArtFiles(self._folders, self._paints.ink, self._stand_ins)
        self.framer = Framer(pictures or {}, self.fonts.faults)
        self.undrawn = self._art_files.undrawn
        self._read: dict[Path, str] = {}
        self._parts: dict[str, Drawing] = {}
        self._placing = Placing(self.part, self.framer, self._art_files.shapes)
        self.budget = Budget()
        self._svg_files = SvgFiles(
            self._folders, self.fonts, self._paints, self.budget, self._render, self._placing.placed
        )
        filters: dict[str, Callable[..., Any]] = {
            "as_written": as_written,
            "fill": fill,
            "listed": self.prose.listed,
            "number": catalogue.number,
            "paragraphs": _paragraphs,
            "rich": lambda text: rich(str(text), self._icon),
            "tint": lru_cache(1024)(palette.tint),
            "brightness": lru_cache(1024)(palette.brightness),
        }
        self._sandbox = Sandbox(
            FunctionLoader(self._source), self.budget, filters, self.fonts.faults, self.prose
        )
        self._sandbox.globals.update(
            shared, geometry=FOR_TEMPLATES, ink=ink, **self._placing.for_templates
        )
        self._sandbox.globals.update(
            phrases=self.prose.phrases,
            survey=Survey(self._folders, self.part, self.fonts.faults),
            has_art=lambda name: self._art_files.has(str(name)),
            stands_in=lambda name: self._art_files.stands_in(str(name)),
            told=lambda name: self._stand_ins.told(f"art/{name}").values,
        )

    def _tell_stand_ins(self) -> None:
        if self._find(INSTRUCTIONS):
            with self.budget.set_aside(), self.budget.drawing():
                self._render(INSTRUCTIONS, {"stand_in": self._stand_ins.tell})

    def draw(self, template: str, /, **values: Any) -> Drawing:
        return self._svg_files.draw(template, values)

    def _render(self, template: str, values: Mapping[str, Any]) -> str:
        try:
            return self._sandbox.get_template(template).render(values)
        except TemplateNotFound as error:
            raise DrawingError(
                f"there is no template {error.name}; add that file beside the game, or name another"
            ) from error
        except (DrawingError, InputError, MemoryError):
            raise
        except Exception as error:  # a template can make any Python operation fail
            reason = error.message if isinstance(error, TemplateSyntaxError) else error
            if isinstance(error, RecursionError):
                reason = "it draws itself"
            at = _line_of(error) or self.start_of(template)
            raise refusal(at, f"the template fails: {reason}; mend this line") from error

    def part(self, name: str, /, **values: Any) -> Drawing:
        """A picture from `art/`. A template is drawn once for each set of values."""
        key = f"{name} {values!r}"
        if key not in self._parts:
            with self.budget.drawing():  # a proof asks for parts outside any drawing
                self.budget.spend(50 * STEP)
            try:
                with self.budget.set_aside():
                    found = self._art_files.find(str(name))
            except DrawingError as error:
                self.fonts.faults.note(DrawingError(str(error), error.is_cause or str(name).__eq__))
                return Drawing(10, 10)
            if isinstance(found, str):
                values = self._art_files.told(str(name)) | values
                file, found = found, self._svg_files.part(found, values)
                if self._svg_files.is_drawn(file):
                    self._art_files.make_room(file, found)
            self._parts[key] = found
        return self._parts[key]

    def own_file(self, name: str) -> Path | None:
        """The file of the game's own that is shown for this name in `art/`, if there is one."""
        return self._art_files.own_file(name)

    def is_icon(self, name: str) -> bool:
        return name in self._art_files.icons

    def _icon(self, name: str) -> Markup | None:
        return self._placing.place(self.part(f"icons/{name}")) if self.is_icon(name) else None

    def _find(self, template: str) -> Path | None:
        return find_file(self._folders, [template])

    def _source(self, template: str) -> tuple[str, str, None]:
        self.budget.spend(STEP)
        name = prose_name(template)
        if (path := self.prose.template(name) if name else self._find(template)) is None:
            if name and self.prose.files(name):
                return "", template, None
            raise TemplateNotFound(template)
        if path.stat().st_size > MAX_SIZE:
            message = f"the file is over the limit of {MAX_SIZE // 10**6} MB; use a PNG instead"
            raise refusal(Position(path), message)
        doubts: list[Problem] = []
        self._read[path] = read_text(path, doubts)
        for doubt in doubts:
            self.fonts.faults.warn(str(doubt))
        return self._read[path], str(path), None

    def own_lines(self) -> Iterator[tuple[str, Position]]:
        """Of the user's templates that have been read."""
        yield from self.prose.own_texts()
        for path, text in self._read.items():
            for number, line in enumerate([] if is_installed(path) else text.split("\n"), 1):
                yield line, Position(path, number)

    def sets(self, template: str, name: str) -> bool:
        """Whether a template has this variable, or prose this phrase. The file is not run."""
        prose = prose_name(template)
        if prose and not self.prose.written_whole(prose) and name in self.prose.by_name(prose):
            return True
        path = self.prose.template(prose) if prose else self._find(template)
        text = read_text(path) if path and path.stat().st_size <= MAX_SIZE else ""
        return bool(re.search(rf"\bset\s+{name}\b", text))

    def start_of(self, template: str) -> Position:
        return Position(self._find(template) or Path(template))

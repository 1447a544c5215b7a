"""Runs a game's templates in a sandbox and hands back drawings."""

import re
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from pnp.bundle import COMMON, FONTS
from pnp.drawing.fonts import Fonts
from pnp.drawing.palette import Palette
from pnp.drawing.scene import Box, Drawing, DrawingError, Point, fit_into
from pnp.drawing.svg import read_svg
from pnp.errors import InputError, Position, Problem

_PLACING = ("width", "height", "turn", "flip", "zone")


def fill(wording: str, **values: object) -> str:
    """Puts values in a phrase's `{slots}`. Anything else in braces prints as typed."""
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), wording)


def _bundled(path: Path) -> dict[str, Any]:
    return dict(yaml.safe_load(path.read_text("utf-8")))


def common_words() -> dict[str, str]:
    return _bundled(COMMON / "words.yaml")


def _paragraphs(text: str) -> Markup:
    return Markup().join(Markup("<p>{}</p>").format(part) for part in re.split(r"\n\s*\n", text))


class Studio:
    """Templates are looked for in each of `folders`, then the common ones, and nowhere else."""

    def __init__(
        self,
        folders: Sequence[Path],
        colours: Mapping[str, str],
        fonts: Mapping[str, Sequence[str]],
        shared: Mapping[str, Any],
    ) -> None:
        self.fonts = Fonts({**_bundled(FONTS / "fonts.yaml"), **fonts}, folders)
        self._palette = Palette(colours)
        self._folders = [*folders, COMMON]
        self.undrawn: set[str] = set()
        self._loaded: set[str] = set()
        self._parts: dict[str, Drawing] = {}
        self._placed: list[Drawing] = []
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(self._source), autoescape=True, undefined=StrictUndefined
        )
        self._jinja.globals.update(shared, art=self._art, art_at=self._art_at, place=self.place)
        self._jinja.filters.update(fill=fill, paragraphs=_paragraphs)

    def draw(self, template: str, /, **values: Any) -> Drawing:
        try:
            source = self._jinja.get_template(template).render(values)
        except (DrawingError, InputError):
            raise
        except TemplateNotFound as error:
            raise DrawingError(
                f"there is no template {error.name}; add that file beside the game, or name another"
            ) from error
        except Exception as error:  # a template can make any Python operation fail
            cause = "it draws itself" if isinstance(error, RecursionError) else error
            message = f"the template fails: {cause}; mend this line"
            raise InputError(Problem(self._blame(error, template), message)) from error
        try:
            return read_svg(source, self.fonts, self._palette, self._placed)
        except DrawingError as error:
            raise DrawingError(f"{error} (drawn by {template})") from error

    def part(self, name: str, /, **values: Any) -> Drawing:
        """A drawing from `art/`, made once for each set of values.

        A folder's `stand-in.svg` serves for a picture that nobody has drawn yet.
        """
        key = f"{name} {values!r}"
        if key not in self._parts:
            template, stand_in = f"art/{name}.svg", f"art/{name.rpartition('/')[0]}/stand-in.svg"
            if not self._find(template) and self._find(stand_in):
                self.undrawn.add(template)
                template = stand_in
            self._parts[key] = self.draw(template, **values)
        return self._parts[key]

    def place(
        self,
        drawing: Drawing,
        x: float = 0,
        y: float = 0,
        width: float | None = None,
        height: float | None = None,
        turn: float = 0,
        flip: bool = False,
        zone: str = "",
    ) -> Markup:
        """The SVG that shows a drawing in a box. A side left out follows from the other."""
        if width is None:
            width = drawing.width * (height / drawing.height if height else 1)
        box = Box(x, y, width, height or width * drawing.height / drawing.width)
        matrix = " ".join(f"{value:.5f}" for value in fit_into(drawing, box, turn, flip))
        self._placed.append(drawing)
        svg = f'<placed index="{len(self._placed) - 1}" transform="matrix({matrix})"/>'
        marker = Markup('<zone name="{}" x="{}" y="{}" width="{}" height="{}"/>')
        return Markup(svg) + (marker.format(zone, *box) if zone else "")

    def _art(self, name: str, /, *box: float, **values: Any) -> Markup:
        placing = {name: values.pop(name) for name in _PLACING if name in values}
        return self.place(self.part(name, **values), *box, **placing)  # type: ignore[arg-type]

    def _art_at(
        self,
        name: str,
        centre: Point,
        scale: float = 1,
        /,
        flip: bool = False,
        turn: float = 0,
        **values: Any,
    ) -> Markup:
        part = self.part(name, **values)
        width, height = part.width * scale, part.height * scale
        return self.place(
            part, centre[0] - width / 2, centre[1] - height / 2, width, height, turn, flip
        )

    def _find(self, template: str) -> Path | None:
        for folder in self._folders:
            path = folder / template
            if path.is_file() and path.resolve().is_relative_to(folder.resolve()):
                return path
        return None

    def _source(self, template: str) -> tuple[str, str, None] | None:
        path = self._find(template)
        if path is None:
            return None
        try:
            text = path.read_text("utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise InputError(
                Problem(path, f"cannot be read ({error}); save it as UTF-8")
            ) from error
        self._loaded.add(str(path))
        return text, str(path), None

    def _blame(self, error: Exception, template: str) -> Position:
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Position(Path(error.filename), error.lineno)
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in self._loaded:
                return Position(Path(frame.filename), frame.lineno or 1)
        return Position(self._find(template) or Path(template))

"""A game's board by itself: a preview with its faults marked, or a new one."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL.Image import Image

from pnp.definition.source import FORMAT, Source
from pnp.definition.source_reader import read_source
from pnp.definition.tree import Node
from pnp.definition.yaml_writer import as_yaml, reference
from pnp.drawing.scene import Drawing
from pnp.errors import InputError, Problem, refusal
from pnp.output.pdf.rendering import Shot, as_pdf, as_png, pixels_for, rendered
from pnp.pipeline.loading import LoadedGame
from pnp.settings.paper import INCH
from pnp.settings.printer import Settings
from pnp.systems.protocol import BoardMark

_POINTS_PER_MM = 72 / INCH
_PIXELS_PER_MM, _MOST_PIXELS = 4, 4000
_FINENESS = 3  # a photo's pixels to the point, in a PDF


def _without_board(source: Source) -> Source:
    assert isinstance(source.root.value, dict)
    rest = {key: node for key, node in source.root.value.items() if key != "board"}
    return replace(source, root=Node(rest, source.root.at))


def with_its_board(game: str, source: Source | None = None) -> LoadedGame:
    """A board that is missing, or is all that stops the game being read, is a reason to lay one."""
    source = source or read_source(game, drafts=True)
    remedy = "`pnp board GAME --lay-out --out town.yaml` makes a new one that fits"
    try:
        loaded = LoadedGame(game, source=source)
    except InputError as error:
        try:
            LoadedGame(game, source=_without_board(source)).boards()
        except InputError:
            raise error from None
        last = Problem(source.files[0], f"this board cannot be drawn; mend it, or {remedy}")
        raise InputError(*error.problems, last) from None
    loaded.boards()
    if not source.root.get("board"):
        raise refusal(source.locate(), f"this game has no board; {remedy}")
    return loaded


def preview(loaded: LoadedGame, marks: list[BoardMark], suffix: str) -> tuple[bytes, list[str]]:
    """The file, which is a .pdf at full size or a .png, and any warnings about its pictures."""
    with loaded.builder(Settings()) as builder:
        builder.require("palette", "words")
        page = loaded.boards().preview(builder.game, builder, marks)
    if suffix == ".pdf":
        return as_pdf([Shot(page, pixels_for(page, _POINTS_PER_MM))], _FINENESS), builder.warnings
    image, scale = _pixels(page)
    return as_png(image, scale * INCH), builder.warnings


def painted(loaded: LoadedGame) -> Image:
    """The board alone, sound or not."""
    with loaded.builder(Settings()) as builder:
        builder.require("palette", "words")
        picture = loaded.boards().picture(builder.game, builder)
    return _pixels(picture)[0]


def _pixels(drawing: Drawing) -> tuple[Image, float]:
    scale = min(_PIXELS_PER_MM, _MOST_PIXELS / max(drawing.width, drawing.height))
    (image,) = rendered([Shot(drawing, pixels_for(drawing, scale))])
    return image, scale


def refuse_a_pack(source: Source) -> None:
    if source.pack:
        message = "a pack has no board of its own; name the game that it is for"
        raise refusal(source.locate(), message)


def new_board(game: str, source: Source, sheets: int | None, seed: int) -> dict[str, Any]:
    """The value of `board`. The old one may be missing or unreadable."""
    refuse_a_pack(source)
    try:
        loaded = LoadedGame(game, source=source)
    except InputError:
        loaded = LoadedGame(game, source=_without_board(source))
    return loaded.boards().lay_out(loaded.game, source, sheets, seed)


def laid_out(game: str, out: Path, sheets: int | None, seed: int) -> str:
    """The text of a file at `out` that extends the game with a new board."""
    source = read_source(game, drafts=True)
    refuse_a_pack(source)
    if out.resolve() in map(Path.resolve, source.files):
        raise refusal(out, "the new board's file builds on this one; give it another name")
    board = new_board(game, source, sheets, seed)
    options = f"--sheets {sheets} " if sheets else ""
    head = f"# Made by `pnp board --lay-out {options}--seed {seed}`.\n"
    base = reference(source.files[0], out.parent)
    return head + as_yaml({"format": FORMAT, "extends": base, "replace": ["board"], "board": board})

"""The faces for what a role's own fonts lack: more scripts, symbols and emoji."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import pymupdf_fonts

from pnp.drawing.text.faces import Face
from pnp.drawing.text.font_files import Style, open_font

# Fira Sans with Arabic, Devanagari, Georgian, Hebrew and Thai. These are the package's names.
_FIRA_GO = {
    Style(): "figo",
    Style(is_bold=True): "figbo",
    Style(is_italic=True): "figit",
    Style(is_bold=True, is_italic=True): "figbi",
}
_SYMBOLS = ("symbol2", "symbol1", "math")


@cache
def _packed(code: str) -> Face:
    name = pymupdf_fonts.fontdescriptors[code]["name"]
    return Face(name, open_font(name, pymupdf_fonts.myfont(code), "", Style()))


def monospaced() -> Face:
    return _packed("fimo")


@cache
def _emoji() -> Face:
    return Face("Noto Emoji", open_font("Noto Emoji", _emoji_file(), "", Style()))


def _emoji_file() -> bytes:
    return (files("manimgx_fonts") / "NotoEmoji[wght].ttf").read_bytes()


@cache
def spare_files() -> tuple[bytes, ...]:
    """For a renderer that shapes its own text."""
    return *map(pymupdf_fonts.myfont, (_FIRA_GO[Style()], *_SYMBOLS)), _emoji_file()


def spare_faces(style: Style) -> Iterator[Face]:
    """Each is opened only when those before it have failed."""
    yield from map(_packed, (_FIRA_GO[style], *_SYMBOLS))
    yield _emoji()

"""Which face prints which letter: those of the role in turn, then the spare ones."""

import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from pnp.bundle import FONTS
from pnp.drawing.faults import Faults
from pnp.drawing.files import find_file, is_inside
from pnp.drawing.scene import DrawingError
from pnp.drawing.text.faces import Face
from pnp.drawing.text.font_files import MAX_BYTES, Style, open_font, read_font
from pnp.drawing.text.hyphenation import Hyphenator
from pnp.drawing.text.shaping import Shaper
from pnp.drawing.text.spare_fonts import monospaced, spare_faces
from pnp.errors import suggest
from pnp.language.catalogue import ENGLISH, Catalogue

_PACKAGES = ("fontpkg_fira_sans", "fontpkg_lilita_one", "fontpkg_marcellus", "fontpkg_righteous")
_ROLE_STYLES = {
    "bold": Style(is_bold=True),
    "italic": Style(is_italic=True),
    "bold-italic": Style(is_bold=True, is_italic=True),
    "secret": Style(is_bold=True),
}


@lru_cache(maxsize=2)
def _bytes(path: Path, changed_at: int) -> bytes:
    """Several roles may take their faces from one large file."""
    return read_font(path)


@cache
def _load(path: Path, changed_at: int, choice: str, style: Style | None) -> Face:
    return Face(path.name, open_font(path.name, _bytes(path, changed_at), choice, style))


class Fonts:
    """Files are looked for in `fonts/` beside the game, the project's `fonts/`, then packages.

    `shapers` are tried in turn until a text fits. The plain one sets letters as the first release
    did, so what fitted then still fits where kerning would widen it.
    """

    def __init__(
        self,
        roles: Mapping[str, Sequence[str]],
        folders: Sequence[Path] = (),
        faults: Faults | None = None,
        catalogue: Catalogue = ENGLISH,
    ) -> None:
        self._roles, self._folders, self.faults = roles, folders, faults or Faults()
        # A game that names no language may be written in any.
        self.language = None if catalogue.code == ENGLISH.code else catalogue.code
        self.hyphenator = Hyphenator(catalogue, self.faults.names)
        self._bundled = [FONTS, *(Path(str(files(package))) / "files" for package in _PACKAGES)]
        self._open = cache(self._try_to_open)
        self._find = lru_cache(maxsize=2**14)(self._first_with)
        self._warned: set[str] = set()
        self.shapers = [Shaper(self.faces, is_plain) for is_plain in (False, True)]

    def keep_plain(self) -> None:
        """For comparing with a kit that was printed before text was shaped. Call it first.

        Variable fonts were then at their default weight.
        """
        self.shapers = self.shapers[-1:]

    def _try_to_open(self, name: str, style: Style | None) -> Face | None:
        try:
            path, choice = self._file(name)
            return _load(path, path.stat().st_mtime_ns, choice, style)
        except DrawingError as error:
            self.faults.note(DrawingError(str(error), name.__eq__))
            return None

    def _file(self, name: str) -> tuple[Path, str]:
        """The file, and the style that is named after a `#`."""
        before, _, after = name.rpartition("#")
        for file, choice in ((name, ""), (before.strip(), after.strip())):
            if file and Path(file).name == file:
                if own := find_file(self._folders, [f"fonts/{file}"]):
                    return own, choice
                for folder in self._bundled:
                    if os.path.isfile(folder / file):  # noqa: PTH113 (Path's fails on a long name)
                        return folder / file, choice
        raise DrawingError(f"there is no font file '{before or name}'; put it in the fonts folder")

    def has_role(self, role: str) -> bool:
        return role in self._roles

    def files(self) -> list[Path]:
        """Every font of the game's folders, and then pnp's own."""
        own = [folder / "fonts" for folder in self._folders]
        return [
            path
            for folder in [*own, *self._bundled]
            for path in sorted(folder.glob("*.[OoTt][Tt][CcFf]"))
            if folder not in own or is_inside(path, self._folders)
            if path.is_file() and path.stat().st_size <= MAX_BYTES
        ]

    def bundled_file(self, role: str) -> Path | None:
        """The role's first font that comes with pnp, and so is free to be handed on whole."""
        known = {path.name: path for folder in self._bundled for path in folder.glob("*.ttf")}
        return next((known[name] for name in self._roles[role] if name in known), None)

    def first_file(self, role: str) -> Path:
        """The file of the role's first font that opens, for a renderer that shapes its own text."""
        listed = zip(self._listed(role), self._roles[role], strict=True)
        return self._file(next((name for face, name in listed if face), "FiraSans-Regular.ttf"))[0]

    def _listed(self, role: str) -> Iterator[Face | None]:
        if role == "code" and role not in self._roles:
            return iter([monospaced(), *self._listed("body")])
        if role not in self._roles:
            raise DrawingError(f"no font plays the role '{role}'; {suggest(role, self._roles)}")
        style = None if self.shapers[0].is_plain else _ROLE_STYLES.get(role, Style())
        return (self._open(name, style) for name in self._roles[role])

    def _first_with(self, role: str, letters: str) -> Face | None:
        for face in self._listed(role):
            if face and face.has(letters):
                return face
        styles = [face.style for face in self._listed(role) if face]
        style = Style(any(s.is_bold for s in styles), any(s.is_italic for s in styles))
        spare = next((face for face in spare_faces(style) if face.has(letters)), None)
        if spare and letters[0].isalnum() and role in self._roles:
            self._warn_of_mixing(role, letters, spare)
        return spare

    def _warn_of_mixing(self, role: str, letters: str, spare: Face) -> None:
        """The spare letters match Fira Sans, but may look odd in a designer's own font."""
        if role not in self._warned and all(self._listed(role)) and not self.bundled_file(role):
            self._warned.add(role)
            self.faults.warn(
                f"no '{role}' font has '{letters}', so such letters print in {spare.file}; "
                "to choose their font, add one under 'fonts'"
            )

    def faces(self, role: str, cluster: str) -> list[tuple[Face, str]]:
        """A letter and its accents stay in one face, if any has them all."""
        if face := self._find(role, cluster):
            return [(face, cluster)]
        return [(self._find(role, each) or self._lacking(role, each), each) for each in cluster]

    def can_set(self, role: str, letters: str) -> bool:
        """In the role's own fonts."""
        faces = list(filter(None, self._listed(role)))
        return all(any(face.has(letter) for face in faces) for letter in letters)

    def _lacking(self, role: str, letter: str) -> Face:
        if all(self._listed(role)):  # or it may be in the missing one
            name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            message = (
                f"no '{role}' font has the character '{letter}' ({name}); "
                "take it out, or add a font that has it under 'fonts'"
            )
            self.faults.note(DrawingError(message, lambda text: letter in text + text.upper()))
        return next(spare_faces(Style()))

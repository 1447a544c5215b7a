"""Writes or updates a game's .po file, and finds what a language still lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from pnp.bundle import TEMPLATES, is_installed
from pnp.definition.decoding import read_text
from pnp.definition.fields import BaseGame
from pnp.definition.source import Source
from pnp.errors import Position, Problem, refusal
from pnp.language.catalogue import Catalogue
from pnp.language.checking import faults_in
from pnp.language.english import counted
from pnp.language.phrases import Phrase
from pnp.language.po_reader import entries_of, language_of, read_po_file
from pnp.language.po_writer import Remarks, new_po, po_bytes, update
from pnp.pipeline.languages import catalogue_in, phrases_of
from pnp.settings.language import without_region
from pnp.storage.writing import save


class Coverage(NamedTuple):
    """`faults` are in translations, and would stop a build."""

    code: str
    total: int
    lacking: list[Phrase]
    faults: list[Problem]
    own_prose: list[Path]


def translate(game: BaseGame, source: Source, language: str | None, out: Path) -> Coverage:
    """A file that is there already names its own language."""
    if out.is_dir() or out.suffix.lower() != ".po":
        raise refusal(out, "a translation is one file; give it a name that ends in .po")
    po = read_po_file(out) if out.exists() else None
    if not (language := language or (language_of(po, out) if po is not None else None)):
        raise refusal(out, "this file is new; name its language, such as --language it")
    known = catalogue_in(source.folders, language, out)
    if po is not None and (code := language_of(po, out)) != known.code:
        raise refusal(out, f"this file is for '{code}'; use --language {code}, or another --out")
    po, phrases = new_po(known.code) if po is None else po, phrases_of(game, source)
    entries_of(po, out)  # one that cannot be used is left as it is
    update(po, phrases, known, _Context(source).remarks)
    save(out.parent, {out.name: po_bytes(po)}, force=True)
    done = Catalogue(known.code, entries_of(read_po_file(out), out))
    faults = faults_in(done, phrases, game.names)
    lacking = _lacking(game, phrases, done)
    return Coverage(known.code, len(phrases), lacking, faults, _own_prose(source))


def shortfalls(game: BaseGame, source: Source, catalogue: Catalogue) -> Iterator[str]:
    """Warnings for a build in another language than the game's own."""
    code = catalogue.code
    if lacking := _lacking(game, phrases_of(game, source), catalogue):
        first = lacking[0]
        yield (
            f"{counted(len(lacking), 'phrase')} with no translation into '{code}' will print as "
            f"written, starting at {first.at}; `pnp translate` lists them"
        )
    if game.language != code:
        yield from map(about_own_prose, _own_prose(source))


def about_own_prose(path: Path) -> str:
    return f"{path} prints as it is written; delete it, and its phrases come from the catalogue"


def by_file(phrases: Sequence[Phrase]) -> Counter[str]:
    return Counter(_short(phrase.at.file) if phrase.at else "" for phrase in phrases)


def _lacking(game: BaseGame, phrases: Sequence[Phrase], catalogue: Catalogue) -> list[Phrase]:
    """A game that names its language has written its own texts in it."""
    is_its_own = without_region(game.language or "") == without_region(catalogue.code)

    def is_needed(phrase: Phrase) -> bool:
        is_bundled = not phrase.at or is_installed(phrase.at.file)
        return not (phrase.may_stay or catalogue.is_english or (is_its_own and not is_bundled))

    return [phrase for phrase in phrases if is_needed(phrase) and not catalogue.entry(phrase)]


def _own_prose(source: Source) -> list[Path]:
    return [path for folder in source.folders for path in sorted(folder.glob("prose/*.jinja"))]


def _short(path: Path, folders: Sequence[Path] = ()) -> str:
    """It tells of no machine."""
    home = next((each for each in (TEMPLATES, *folders) if path.is_relative_to(each)), path.parent)
    return path.relative_to(home).as_posix()


class _Context:
    """What a translator is told of a phrase: its kind, and the comments where it is written."""

    def __init__(self, source: Source) -> None:
        self._folders = source.folders
        self._lines = cache(lambda path: read_text(path).split("\n"))

    def remarks(self, phrase: Phrase) -> Remarks:
        if not phrase.at:
            return Remarks([phrase.note] if phrase.note else [], [])
        notes = [phrase.note] if phrase.note else self._comments(phrase.at, phrase.has_tags)
        return Remarks(notes, [(_short(phrase.at.file, self._folders), phrase.at.line)])

    def _comments(self, at: Position, is_prose: bool) -> list[str]:
        """Those just above it, the last heading, and what a file of prose says of itself."""
        lines = [line.strip() for line in self._lines(at.file)[: at.line - 1]]
        above = list(takewhile(lambda line: line.startswith("#"), reversed(lines)))[::-1]
        headings = [line for line in lines if line.startswith("## ")][-1:]
        opening = lines[:1] if is_prose else []
        said = dict.fromkeys([*opening, *headings, *above])
        notes = [line.lstrip("# ") for line in said if line.startswith("#")]
        return notes or ["A short phrase, on a piece or in a margin"]

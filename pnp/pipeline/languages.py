"""Finds the catalogues for a language, and the phrases that a game prints."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.bundle import COMMON, LANGUAGES
from pnp.definition.fields import BaseGame
from pnp.definition.source import Source
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.prose import Prose
from pnp.errors import InputError, Position, in_file_order, refusal
from pnp.language.catalogue import ENGLISH, ENGLISH_CODE, Catalogue, Entry, Key
from pnp.language.checking import faults_in
from pnp.language.english import listed
from pnp.language.game_texts import texts_of
from pnp.language.phrases import Phrase
from pnp.language.prose_files import each_phrase
from pnp.language.twins import twins
from pnp.settings.language import LANGUAGE_CODE, without_region

if TYPE_CHECKING:
    from pnp.proofing.record import Record

_IN_NO_KIT = {"playtest"}


def catalogue_of(game: BaseGame, source: Source, language: str | None) -> Catalogue:
    """Each translation that the game would use is checked."""
    if language is None:  # its own language needs no catalogue: it may have written every word
        catalogue = catalogue_in(source.folders, game.language or ENGLISH_CODE, source.locate())
    else:
        catalogue = find_catalogue(source.folders, language, source.files[0])
    if catalogue.entries:
        _checked(catalogue, phrases_of(game, source), game.names)
        if faults := in_file_order(twins(game, catalogue)):
            raise InputError(*faults)
    return catalogue


def catalogue_for_no_game(language: str | None) -> Catalogue:
    catalogue = find_catalogue([], language or ENGLISH_CODE, Path("--language"))
    return _checked(catalogue, prose_of([]) if catalogue.entries else [], ())


def _checked(catalogue: Catalogue, phrases: Iterable[Phrase], names: Collection[str]) -> Catalogue:
    if faults := faults_in(catalogue, phrases, names):
        raise InputError(*faults)
    return catalogue


def find_catalogue(folders: Sequence[Path], language: str, asked_at: Path) -> Catalogue:
    """`language` is a code, or a file that falls back on the catalogues of its language."""
    if re.fullmatch(LANGUAGE_CODE, language.strip()):
        catalogue = catalogue_in(folders, language, asked_at)
        if catalogue.entries or catalogue.is_english:
            return catalogue
        message = (
            f"there is no translation into '{language}'; use {listed(codes_in(folders), 'or')}, "
            f"or start one with `pnp translate GAME --language {catalogue.code} --out FILE.po`"
        )
        raise refusal(asked_at, message)
    from pnp.language.po_reader import entries_of, language_of, read_po_file
    from pnp.language.po_writer import additions

    path = Path(language)
    if not path.is_file():
        remedy = f"name a .po file, or use {listed(codes_in(folders), 'or')}"
        raise refusal(path, f"this is neither a file nor a language's code; {remedy}")
    po = read_po_file(path)
    under = catalogue_in(folders, language_of(po, path), path)
    own = Catalogue(under.code, entries_of(po, path))
    return Catalogue(own.code, {**under.entries, **own.entries}, additions(po, own, under))


def kept_catalogue(folders: Sequence[Path], code: str, asked_at: Path | Position) -> Catalogue:
    """For a game's `language`, which cannot name a file."""
    if re.fullmatch(LANGUAGE_CODE, code.strip()):
        catalogue = catalogue_in(folders, code.strip(), asked_at)
        if catalogue.entries or catalogue.is_english:
            return catalogue
    message = (
        f"there is no translation into '{code[:40]}'; use {listed(codes_in(folders), 'or')}, "
        "or leave this out and give your .po file to `pnp build --language`"
    )
    raise refusal(asked_at, message)


def recorded_catalogue(folders: Sequence[Path], record: "Record", manifest: Path) -> Catalogue:
    """The one that a kit was built with."""
    under = catalogue_in(folders, record.language, manifest)
    if not record.translation:
        return under
    from pnp.language.po_reader import entries_of, parse_po

    own = entries_of(parse_po(record.translation, manifest), manifest)
    return Catalogue(under.code, {**under.entries, **own})


def catalogue_in(folders: Sequence[Path], typed: str, asked_at: Path | Position) -> Catalogue:
    """From each folder's `languages/`, the nearest winning. de-AT falls back on de."""
    if typed == ENGLISH_CODE and not any(_files(folders, typed, asked_at)):
        return ENGLISH  # without loading Babel
    from pnp.language.po_reader import entries_of, language_code, read_po_file

    if not (code := language_code(typed)):
        remedy = f"use a code such as {listed(codes_in(folders), 'or')}"
        raise refusal(asked_at, f"there is no language '{typed}'; {remedy}")
    entries: dict[Key, Entry] = {}
    for path in _files(folders, code, asked_at):
        entries = entries_of(read_po_file(path), path) | entries
    return Catalogue(code, entries)


def _files(folders: Sequence[Path], code: str, asked_at: Path | Position) -> Iterator[Path]:
    searched = [*folders, COMMON]
    for folder in searched:
        for name in dict.fromkeys([code, code.replace("-", "_"), without_region(code)]):
            try:
                path = find_file(searched, [f"{LANGUAGES}/{name}.po"], folder)
            except DrawingError as error:
                raise refusal(asked_at, str(error)) from None
            if path:
                yield path


def codes_in(folders: Sequence[Path]) -> list[str]:
    found = {
        path.stem for folder in (*folders, COMMON) for path in folder.glob(f"{LANGUAGES}/*.po")
    }
    return [ENGLISH_CODE, *sorted(found - {ENGLISH_CODE})]


def language_names(folders: Sequence[Path]) -> dict[str, str]:
    """By code, for a menu."""
    from pnp.language.po_reader import language_name

    return {code: language_name(code) for code in codes_in(folders)}


def phrases_of(game: BaseGame, source: Source) -> list[Phrase]:
    """All that any kind of kit could print, each once."""
    unique: dict[Key, Phrase] = {}
    for phrase in (*texts_of(game, source), *prose_of(source.folders)):
        key = phrase.context, phrase.text
        if key not in unique or not unique[key].at:
            unique[key] = phrase
    return list(unique.values())


def prose_of(folders: Sequence[Path]) -> Iterator[Phrase]:
    searched = [*folders, COMMON]
    prose = Prose(searched, ENGLISH, {})
    names = (path.stem for folder in searched for path in sorted(folder.glob("prose/*.yaml")))
    for name in dict.fromkeys(names):
        if name not in _IN_NO_KIT and not prose.written_whole(name):
            yield from each_phrase(prose.read(name))

"""Shares out the emblems of a game's emblems.yaml, for things that have no art of their own."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from pnp.bundle import LANGUAGES
from pnp.components.faults import KitFaults, Subject
from pnp.definition.source import Source
from pnp.definition.validation import validate
from pnp.definition.yaml_reader import read_yaml
from pnp.drawing.files import find_file
from pnp.drawing.scene import DrawingError
from pnp.drawing.templates.art_files import KINDS, picture_file, picture_names
from pnp.errors import Problem, suggest
from pnp.language.naming import EmblemList, Kind, Language
from pnp.language.phrases import as_written
from pnp.settings.language import without_region

FILE = "emblems.yaml"


class Emblem(NamedTuple):
    """Two names for art(). The game's own picture borrows a sign, unless it has one."""

    picture: str
    sign: str
    is_borrowed: bool
    is_hideout: bool
    is_animal: bool


class _Thing(NamedTuple):
    kind: Kind
    name: str
    emblem: str | None
    path: Sequence[str]


class Emblems:
    def __init__(self, source: Source, faults: KitFaults) -> None:
        self._source, self._faults = source, faults
        self.picked: list[str] = []  # in words, for things that name none

    @cached_property
    def _catalogue(self) -> EmblemList:
        if (path := find_file(self._source.folders, [FILE])) is None:
            raise DrawingError(f"there is no {FILE}; add that file beside the game")
        catalogue = validate(self._read(path), EmblemList)
        if not (language := self._source.root.get("language")):
            return catalogue
        code = without_region(str(language.value).strip())
        if own := find_file(self._source.folders, [f"{LANGUAGES}/{code}/{FILE}"]):
            return catalogue.preferring(code, validate(self._read(own), Language))
        return catalogue

    def _read(self, path: Path) -> Source:
        problems: list[Problem] = []
        root = read_yaml(path, problems, self._source.warnings)
        return Source(FILE, root, (path,), problems=problems)

    def share(self, wanted: Sequence[Mapping[str, Any]]) -> list[Emblem]:
        """One for each thing. Those that name none get different ones, while there are enough."""
        things = [_Thing(**each) for each in wanted]
        pictures = [self._picture(thing) for thing in things]
        signs = [self._own_sign(picture) for picture in pictures]
        self._refuse_twins(things, pictures)

        def fill(pick: Callable[[_Thing], str | None]) -> None:
            for index, thing in enumerate(things):
                signs[index] = signs[index] or pick(thing) or ""

        suggested = self._catalogue.suggested
        fill(lambda thing: suggested(as_written(thing.name), thing.kind, set(signs)))
        fill(lambda _: self._catalogue.spare(set(signs)) or self._catalogue.emblems[0])
        pairs = zip(things, signs, strict=True)
        self.picked = [f"{sign} for {thing.name}" for thing, sign in pairs if not thing.emblem]
        return [self._emblem(picture, sign) for picture, sign in zip(pictures, signs, strict=True)]

    def _refuse_twins(self, things: Sequence[_Thing], pictures: Sequence[str]) -> None:
        """Players have only the emblem to go by, but a witness has a name and a colour too."""
        first: dict[tuple[Kind, str], _Thing] = {}
        for thing, picture in zip(things, pictures, strict=True):
            if not picture or first.setdefault((thing.kind, picture), thing) is thing:
                continue
            message = (
                f"'{thing.name}' has the same emblem as '{first[thing.kind, picture].name}', "
                "so players cannot tell them apart; give it another"
            )
            if thing.kind == "witness":
                at = self._source.locate(*thing.path, "emblem")
                self._faults.doubts[Problem(at, message)] = None
            else:
                with self._faults.about(Subject("", *thing.path, "emblem")):
                    self._faults.note(DrawingError(message))

    def _emblem(self, picture: str, sign: str) -> Emblem:
        is_borrowed = bool(picture) and picture != f"emblems/{sign}"
        return Emblem(
            picture or f"emblems/{sign}",
            f"emblems/signs/{sign}",
            is_borrowed,
            is_hideout=not is_borrowed and sign in self._catalogue.hideouts,
            is_animal=not is_borrowed and sign in self._catalogue.animals,
        )

    def _own_sign(self, picture: str) -> str:
        folder, _, name = picture.partition("/")
        return name if folder == "emblems" and self._has(f"art/emblems/signs/{name}") else ""

    def _has(self, path: str) -> bool:
        return picture_file(self._source.folders, path) is not None

    def _picture(self, thing: _Thing) -> str:
        """That which the thing names, if any."""
        if not (name := thing.emblem):
            return ""
        with self._faults.about(Subject("", *thing.path, "emblem")):
            if (folded := "-".join(name.casefold().split())) in self._catalogue.emblems:
                return f"emblems/{folded}"
            if self._has(f"art/emblems/{name}"):
                return f"emblems/{name}"
            if self._has(f"art/{name}") or self._has(f"./{name}"):
                return name
            self._faults.note(DrawingError(self._unknown(name, thing.kind)))
        return ""

    def _unknown(self, name: str, kind: Kind) -> str:
        if "/" in name or name.lower().endswith(KINDS):
            path = PurePosixPath(name)
            known = sorted(picture_names(self._source.folders, str(path.parent)))
            remedy = suggest(path.stem, known, "add that file beside the game")
            return f"there is no picture {name}; {remedy}"
        if meant := self._catalogue.suggested(name, kind, ()):
            remedy = f"did you mean '{meant}'?"
        else:
            otherwise = "name one from docs/emblems.md, or a picture in the game's folder"
            remedy = suggest(name, self._catalogue.emblems, otherwise)
        return f"there is no emblem '{name}'; {remedy}"

"""Hands templates the phrases of `prose/`, in the kit's language.

A page imports `prose/rules`. That is the phrases of prose/rules.yaml, and whatever
passages/rules.jinja makes of them. A game's own prose/rules.jinja replaces both.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from jinja2.utils import Namespace
from markupsafe import Markup, escape

from pnp.bundle import is_installed
from pnp.drawing.files import find_file
from pnp.drawing.templates.guards import FILTERS
from pnp.errors import Position
from pnp.language.catalogue import Catalogue
from pnp.language.phrases import SLOT, TAG, Phrase, fill, filled, fixed_parts, slots_in
from pnp.language.prose_files import Phrases, each_phrase, read_prose


class QuietNamespace(Namespace):
    def __repr__(self) -> str:
        """Written out, one that holds another twice could be of any length."""
        return "<namespace>"


def prose_name(template: str) -> str | None:
    """Format 1 wrote the suffix."""
    found = re.fullmatch(r"prose/([\w/-]+)(\.jinja)?", template)
    return found[1] if found else None


class Prose:
    """`names` fill their slots in every phrase."""

    def __init__(
        self, folders: Sequence[Path], catalogue: Catalogue, names: Mapping[str, str]
    ) -> None:
        self._folders, self._catalogue, self._names = folders, catalogue, names
        self._read: dict[str, dict[str, Phrases]] = {}
        self._ready: dict[str, dict[str, Any]] = {}

    def files(self, name: str) -> list[Path]:
        found = (find_file(self._folders, [f"prose/{name}.yaml"], each) for each in self._folders)
        return list(filter(None, found))

    def template(self, name: str) -> Path | None:
        return find_file(self._folders, [f"prose/{name}.jinja", f"passages/{name}.jinja"])

    def written_whole(self, name: str) -> Path | None:
        """A game's own file of Jinja, which no catalogue can translate."""
        path = self.template(name)
        return path if path and path == find_file(self._folders, [f"prose/{name}.jinja"]) else None

    def read(self, name: str) -> dict[str, Phrases]:
        if name not in self._read:
            self._read[name] = read_prose(name, self.files(name))
        return self._read[name]

    def by_name(self, name: str) -> dict[str, Any]:
        """A phrase with slots to fill, or with a plural, is called. Any other is its text."""
        if name not in self._ready:
            ready = self._for_use(self.read(name))
            self._ready[name] = {key.replace("-", "_"): each for key, each in ready.items()}
        return self._ready[name]

    def phrases(self, name: str) -> Namespace:
        return QuietNamespace(self.by_name(str(name)))

    def located(self, name: str, key: str) -> tuple[str, Position]:
        """A phrase that is data, such as a list of words, and where to mend it."""
        phrase = self.read(name)[key]
        assert isinstance(phrase, Phrase) and phrase.at
        entry = self._catalogue.entry(phrase)
        return self._catalogue.word(phrase), entry.at if entry else phrase.at

    def listed(self, phrases: Iterable[object], joint: str = "and") -> Markup:
        return Markup(self._catalogue.listed([str(escape(each)) for each in phrases], joint))

    def own_texts(self) -> Iterator[tuple[str, Position]]:
        for phrase in each_phrase(list(self._read.values())):
            if phrase.at and not is_installed(phrase.at.file):
                yield from ((part, phrase.at) for part in fixed_parts(phrase.text))

    def _for_use(self, phrases: Phrases) -> Any:
        if isinstance(phrases, Phrase):
            is_whole = not phrases.plural and slots_in(phrases.text) <= self._names.keys()
            return self._say(phrases) if is_whole else _Unfilled(self, phrases)
        if isinstance(phrases, list):
            return [self._for_use(each) for each in phrases]
        return {key: self._for_use(each) for key, each in phrases.items()}

    def _say(self, phrase: Phrase, /, **given: Any) -> str:
        """It is markup only if it must be, since some phrases are measured or hidden as text."""
        catalogue = self._catalogue
        wording = catalogue.counted(phrase, given["count"]) if phrase.plural else None
        wording = wording or catalogue.word(phrase)
        numbers = {key: catalogue.number(n) for key, n in given.items() if isinstance(n, float)}
        values = {**self._names, **given, **numbers}
        FILTERS["fill"](wording, **values)
        if not (TAG.search(wording) or any(isinstance(each, Markup) for each in values.values())):
            return fill(wording, **values)
        return Markup().join(_marked_up(wording, values))


class _Unfilled:
    """Until it is called, it prints as it is written."""

    def __init__(self, prose: Prose, phrase: Phrase) -> None:
        self._call, self._text = partial(prose._say, phrase), phrase.text

    def __call__(self, **slots: Any) -> str:
        return self._call(**slots)

    def __str__(self) -> str:
        return self._call(count=2)


def _marked_up(wording: str, values: Mapping[str, object]) -> Iterator[str]:
    """Only the tags are markup: the rest is escaped when it is joined."""
    for index, piece in enumerate(TAG.split(wording)):
        if index % 2:
            yield Markup("<br/>" if "br" in piece else piece)
            continue
        done = 0
        for slot in SLOT.finditer(piece):
            yield piece[done : slot.start()]
            yield escape(filled(slot, values))
            done = slot.end()
        yield piece[done:]

"""What the games' models are made of.

References are checked against the raw file, not the finished model, so that one fault does not
hide the next and all come at once.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasGenerator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
)

from pnp.definition.framing import Bleed, Fit, Focus
from pnp.definition.source import Source
from pnp.errors import suggest
from pnp.settings.language import LANGUAGE_CODE
from pnp.settings.printer import Settings

T = TypeVar("T")
MAX_TEXT = 5000


@dataclass
class Context:
    """With `drafts`, what a generator can fill in may be missing."""

    raw: dict[str, Any]
    drafts: bool = False
    seen: dict[str, set[object]] = field(default_factory=lambda: defaultdict(set))
    _derived: dict[object, Any] = field(default_factory=dict)

    def section(self, *path: str) -> dict[str, Any] | None:
        """None where the file has no such mapping, which is reported where it belongs."""
        value: Any = self.raw
        for key in path:
            value = value.get(key) if isinstance(value, dict) else None
        return value if isinstance(value, dict) else None

    def derive(self, compute: Callable[["Context"], T]) -> T:
        """Works something out from the raw file once."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
        result: T = self._derived[compute]
        return result


def context_of(source: Source) -> Context:
    raw = source.root.plain()
    assert isinstance(raw, dict)
    return Context(raw, source.drafts)


def context(info: ValidationInfo) -> Context:
    assert isinstance(info.context, Context)
    return info.context


def _key(field: str) -> str:
    return field.replace("_", "-")


def spellings(key: str) -> list[str]:
    return list(
        dict.fromkeys([key, re.sub("colou?r", "color", key), key.replace("color", "colour")])
    )


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        alias_generator=AliasGenerator(_key, lambda field: AliasChoices(*spellings(_key(field)))),
    )


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def pick(name: str, known: Iterable[str] | None, kind: str) -> str:
    """The known id that `name` means, in whatever letter case it was typed."""
    if known is None or name in known:
        return name
    matches = [candidate for candidate in known if folded(candidate) == folded(name)]
    if len(matches) != 1:
        raise ValueError(f"there is no {kind} '{name}'; {suggest(name, known)}")
    return matches[0]


def refers_to(kind: str, *section: str) -> AfterValidator:
    return AfterValidator(lambda name, info: pick(name, context(info).section(*section), kind))


def may_refer_to(*section: str) -> AfterValidator:
    """Mends the letter case of a known id, and lets an unknown one through."""

    def resolve(name: str, info: ValidationInfo) -> str:
        try:
            return pick(name, context(info).section(*section), "")
        except ValueError:
            return name

    return AfterValidator(resolve)


def one_of(kind: str, *options: str) -> AfterValidator:
    return AfterValidator(lambda name: pick(name, options, kind))


def at_most(limit: int) -> BeforeValidator:
    """Unlike pydantic's max_length, this refuses before a single entry is looked at."""

    def check(value: T) -> T:
        if isinstance(value, dict | list) and len(value) > limit:
            raise ValueError(f"{len(value):,} entries are over the limit of {limit:,}; have fewer")
        return value

    return BeforeValidator(check)


def unique(kind: str) -> AfterValidator:
    def check(value: T, info: ValidationInfo) -> T:
        seen = context(info).seen[kind]
        key = folded(value) if isinstance(value, str) else value
        if key in seen:
            raise ValueError(f"the {kind} {value} is used twice; give each its own")
        seen.add(key)
        return value

    return AfterValidator(check)


def _text(value: str) -> str:
    if not value.strip():
        raise ValueError("this text is empty; write something, or delete the entry")
    if len(value) > MAX_TEXT:
        raise ValueError(f"this text is over the limit of {MAX_TEXT:,} characters; shorten it")
    return unicodedata.normalize("NFC", value.strip())


def _hex_colour(value: str) -> str:
    if not re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", value):
        raise ValueError(f"'{value}' is not a colour; write one such as \"#e8483f\", in quotes")
    return value


Text = Annotated[str, AfterValidator(_text)]
Number = Annotated[int, Field(ge=0, le=999_999)]
Millimetres = Annotated[float, Field(ge=0, le=2000)]
Point = tuple[Millimetres, Millimetres]
Rectangle = tuple[Millimetres, Millimetres, Millimetres, Millimetres]
ColourName = Annotated[str, refers_to("palette colour", "palette")]


@dataclass(frozen=True)
class Said:
    """Marks a field whose text, or texts, are printed. `note` is for its translator.

    One that `may_stay`, such as a guest's name, is not missed from a translation.
    """

    note: str
    may_stay: bool = False


def _language_code(value: str) -> str:
    if not re.fullmatch(LANGUAGE_CODE, value.strip()):
        raise ValueError(f"'{value}' is no language's code; write one such as de, es or fr")
    return value.strip()


class Framing(Model):
    """How a picture fills its box. What is left out is decided by the shapes of the two."""

    fit: Fit | None = None
    focus: Focus | None = None
    bleed: Bleed | None = None


class BaseGame(Model):
    """What every system's file has."""

    system: Annotated[str, AfterValidator(folded)]
    title: Annotated[Text, Said("The game's name")]
    language: Annotated[str, AfterValidator(_language_code)] | None = None
    palette: dict[str, Annotated[str, AfterValidator(_hex_colour)]] = {}
    fonts: dict[str, list[Text]] = {}
    words: dict[str, Text] = {}
    pictures: dict[Text, Framing] = {}

    @cached_property
    def edition(self) -> str:
        """A fingerprint of what decides play. It holds no words, so translations share it."""
        raise NotImplementedError

    @property
    def names(self) -> dict[str, str]:
        """The slots that every phrase of this game may use."""
        return {}

    def told_apart(self) -> Iterator[Sequence[str]]:
        """Groups of texts that a translation may not make alike, or play would go wrong."""
        yield from ()

    def as_printed(self, source: Source, settings: Settings) -> Self:
        """The game with the settings' choices, and less what such a printer cannot make."""
        return self

"""The words that a game prints, and how their slots are filled."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, Self

from pnp.bundle import COMMON, bundled_yaml
from pnp.errors import Position

_TITLE_LETTERS = 30
# {name}, {name:form}, or {name:form|what to say of a name without that form, which is *}
SLOT = re.compile(r"\{(\w+)(?::([^\W\d][\w-]*)(?:\|([^{}]*))?)?\}")
TAG = re.compile(r"(</?[bi]>|<br ?/?>)")
_ENGLISH_FORMS = {"bare": "", "mid": "the "}  # in place of a leading "The "


class Phrase(NamedTuple):
    """Something to translate. A catalogue knows it by its `context` and its `text`."""

    context: str
    text: str
    at: Position | None = None
    note: str = ""
    plural: str | None = None
    has_tags: bool = False
    may_stay: bool = False  # such as a guest's name, which is never "still English"
    # A designer's text has no slots or forms. These are the icons and such that must stay in it.
    keeps: tuple[str, ...] | None = None


Word = Callable[[Phrase], str]  # what to print for a phrase


class Translated(str):
    """A text from a catalogue. A name may have `forms`, such as its dative."""

    original: str
    forms: Mapping[str, str]
    typed: str  # with its forms

    @classmethod
    def of(cls, original: str, text: str, forms: Mapping[str, str], typed: str = "") -> Self:
        translated = cls(text)
        translated.original, translated.forms, translated.typed = original, forms, typed or text
        return translated


def as_written(text: str) -> str:
    """Before it was translated. Whatever is chosen by a name goes by this."""
    return text.original if isinstance(text, Translated) else text


def common_words() -> dict[str, str]:
    return bundled_yaml(COMMON / "words.yaml")


def slots_in(wording: str) -> set[str]:
    return {slot[1] for slot in SLOT.finditer(wording)}


def fixed_parts(wording: str) -> list[str]:
    """What lies between its slots and tags, and so can be found on the page."""
    return [part for part in re.split(r"\{[^{}]*\}|</?[a-z]+ ?/?>", wording) if part.strip()]


def in_form(name: object, form: str, otherwise: str | None = None) -> str:
    """A capital in `form` asks for a capital."""
    key, text = form.lower(), str(name)
    if isinstance(name, Translated) and key in name.forms:
        text = name.forms[key]
    elif otherwise is not None:
        text = otherwise.replace("*", text, 1)
    elif key in _ENGLISH_FORMS and text.startswith("The "):
        text = _ENGLISH_FORMS[key] + text.removeprefix("The ")
    return text[:1].upper() + text[1:] if form[0].isupper() else text


def filled(slot: re.Match[str], values: Mapping[str, object]) -> object:
    name, form, otherwise = slot.groups()
    if name not in values:
        return slot[0]
    return in_form(values[name], form, otherwise) if form else values[name]


def fill(wording: str, **values: object) -> str:
    """Puts values in a phrase's `{slots}`. Anything else in braces prints as typed."""
    if "{" not in wording:
        return wording
    return SLOT.sub(lambda slot: str(filled(slot, values)), wording)


def short_title(title: str) -> str:
    return title if len(title) <= _TITLE_LETTERS else title[: _TITLE_LETTERS - 1] + "…"

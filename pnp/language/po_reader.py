"""Reads a .po file, with Babel."""

import gettext
import re
import unicodedata
from collections.abc import Callable, Iterator
from io import StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from pnp.definition.decoding import read_text
from pnp.definition.fields import MAX_TEXT
from pnp.errors import InputError, Position, Problem, refusal
from pnp.language.catalogue import Entry, Key
from pnp.language.phrases import Translated

_FORM = re.compile(r"\s+\|\s+([^\W\d][\w-]*):\s+")  # Die Spionin | dat: der Spionin
# Babel takes a line's first and last letters for quotes, whatever they are.
_LINE = re.compile(r"""(?:#.*|(?:msg[a-z_]+(?:\[\d\])? +)?"(?:[^"\\]|\\.)*+")?""")
_CONTROLS = re.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff]")


def language_code(typed: str) -> str | None:
    """As a folder has it. None if there is no such language."""
    try:
        return str(Locale.parse(typed.strip().replace("-", "_"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        return None


def language_name(typed: str) -> str:
    """As its own speakers write it."""
    code = language_code(typed)
    return (code and Locale.parse(code, sep="-").display_name) or typed


def read_po_file(path: Path) -> Catalog:
    return parse_po(read_text(path), path)


def parse_po(text: str, path: Path) -> Catalog:
    lines = [line.strip() for line in StringIO(text, newline=None)]
    if slips := [n for n, line in enumerate(lines, 1) if not _LINE.fullmatch(line)]:
        message = 'this must be a # comment, or text in straight quotes, with \\" for one inside'
        raise InputError(*(Problem(Position(path, number), message) for number in slips))
    try:
        po = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        message = f"{str(error).rpartition(' on ')[0][:100]}; mend this entry"
        raise refusal(Position(path, error.lineno + 1), message) from None
    except (ValueError, LookupError, AttributeError, AssertionError) as error:
        message = f"this is not a sound .po file ({error}); check its header"
        raise refusal(Position(path), message) from None
    read = {message.lineno for message in po}
    firsts = [number for number, line in enumerate(lines, 1) if line.startswith("msgid ")]
    if repeated := [number for number in firsts if number not in read][1:]:  # after the header
        message = "this phrase is in the file twice; delete one"
        raise InputError(*(Problem(Position(path, number), message) for number in repeated))
    return po


def language_of(po: Catalog, path: Path) -> str:
    if not (code := language_code(po.locale_identifier or "")):
        message = (
            'this file names no known language; give its header a line such as "Language: it\\n"'
        )
        raise refusal(Position(path), message)
    return code


def entries_of(po: Catalog, path: Path) -> dict[Key, Entry]:
    """Those that are empty or fuzzy are left out, and so fall back."""
    rule = _plural_rule(po, path)
    entries = dict(_entry(message, rule, path) for message in po if is_translated(message))
    if problems := list(_unprintable(entries)):
        raise InputError(*problems)
    return entries


def is_translated(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(t.strip() for t in _all(message.string))


def _all(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts or ""] if isinstance(texts, str | None) else list(texts)


def _plural_rule(po: Catalog, path: Path) -> Callable[[int], int]:
    try:
        rule = gettext.c2py(po.plural_expr)
        if all(0 <= rule(count) < po.num_plurals for count in range(1000)):
            return lambda count: rule(count if count < 1000 else 100 + count % 100)
    except (ValueError, ArithmeticError):
        pass
    raise refusal(Position(path), "the header's Plural-Forms is wrong; delete it to get the usual")


def _entry(message: Message, rule: Callable[[int], int], path: Path) -> tuple[Key, Entry]:
    original = _all(message.id)[0]
    texts = tuple(_with_forms(original, text) for text in _all(message.string))
    at = Position(path, message.lineno or 1)
    return (message.context or "", original), Entry(texts, rule if texts[1:] else lambda _: 0, at)


def _with_forms(original: str, typed: str) -> Translated:
    typed = unicodedata.normalize("NFC", typed.strip(" \t\r\n"))
    text, *rest = _FORM.split(typed)
    forms = {form.lower(): said for form, said in zip(rest[::2], rest[1::2], strict=True)}
    return Translated.of(original, text, forms, typed)


def _unprintable(entries: dict[Key, Entry]) -> Iterator[Problem]:
    for entry in entries.values():
        texts = [each for text in entry.texts for each in (text, *text.forms.values())]
        if max(map(len, texts)) > MAX_TEXT:
            yield Problem(entry.at, f"this is over the limit of {MAX_TEXT:,} characters; cut it")
        elif control := _CONTROLS.search("".join(texts)):
            yield Problem(entry.at, f"U+{ord(control[0]):04X} cannot be printed; delete it")

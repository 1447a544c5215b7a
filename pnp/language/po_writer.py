"""Makes the .po file that a translator works in, with Babel."""

from collections.abc import Callable, Iterable
from io import BytesIO
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import escape, write_po

from pnp.language.catalogue import Catalogue
from pnp.language.phrases import Phrase, Translated

_WIDTH = 100
_CREDITS = ("Project-Id-Version", "Report-Msgid-Bugs-To", "Last-Translator", "Language-Team")
_HELP = """\
# Keep each {slot}, and the tags <b>, <i> and <br/>. A phrase left empty prints as it is written.
# A name may list its forms, for other phrases to ask for. See docs/translating.md."""


class Remarks(NamedTuple):
    notes: list[str]
    places: list[tuple[str, int]]


def new_po(code: str) -> Catalog:
    return Catalog(code.replace("-", "_"), header_comment=_HELP, fuzzy=False)


def update(
    po: Catalog, phrases: Iterable[Phrase], known: Catalogue, remarks: Callable[[Phrase], Remarks]
) -> None:
    """What the file has is kept, even when it is no longer needed. `known` fills its gaps."""
    earlier = {_key(each): each for each in (*po.obsolete.values(), *po) if each.id}
    for message in [each for each in po if each.id]:
        po.delete(message.id, message.context)
    for phrase in phrases:
        id = (phrase.text, phrase.plural) if phrase.plural else phrase.text
        message = earlier.pop((phrase.text, phrase.context), None)
        if not (message and _has_words(message)):
            typed = _typed(phrase, known, po.num_plurals)
            comments = message.user_comments if message else ()
            message = Message(id, typed, context=phrase.context, user_comments=comments)
        message.flags -= {"python-format", "python-brace-format"}  # the slots are pnp's own
        message.auto_comments, message.locations = remarks(phrase)
        po[id] = message
    po.obsolete = {key: each for key, each in earlier.items() if _has_words(each)}


def additions(po: Catalog, own: Catalogue, under: Catalogue) -> str:
    """As a .po file with no comments: what `own`, which was read from `po`, says differently."""
    added = Catalog(po.locale, header_comment="")
    added.mime_headers = po.mime_headers
    for (context, text), entry in own.entries.items():
        theirs = under.entries.get((context, text))
        if not theirs or [*map(with_forms, theirs.texts)] != [*map(with_forms, entry.texts)]:
            message = po.get(text, context or None)
            assert message
            added.add(message.id, message.string, context=message.context)
    return po_bytes(added).decode()


def po_bytes(po: Catalog) -> bytes:
    """Its header has only what a reader needs, so the same phrases give the same bytes."""
    po.charset = "utf-8"
    body = BytesIO()
    write_po(body, po, _WIDTH, omit_header=True)
    header = {
        "Language": po.locale_identifier,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": po.plural_forms,
    }
    unsaid = Catalog(po.locale).mime_headers
    header |= dict(each for each in po.mime_headers if each[0] in _CREDITS and each not in unsaid)
    lines = [po.header_comment, 'msgid ""', 'msgstr ""']
    lines += [escape(f"{key}: {value}\n") for key, value in header.items()]
    return "\n".join([*filter(None, lines), "", ""]).encode() + body.getvalue().rstrip() + b"\n"


def _key(message: Message) -> tuple[str, str]:
    return message.id if isinstance(message.id, str) else message.id[0], message.context or ""


def _has_words(message: Message) -> bool:
    return any(message.string or "")


def _typed(phrase: Phrase, known: Catalogue, plurals: int) -> str | tuple[str, ...]:
    entry = known.entry(phrase)
    texts = tuple(map(with_forms, entry.texts)) if entry else ("",) * plurals
    return texts if phrase.plural else texts[0]


def with_forms(text: Translated) -> str:
    return text.typed

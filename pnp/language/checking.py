"""What can be wrong with a translation."""

from collections.abc import Collection, Iterable, Iterator

from pnp.errors import Problem, in_file_order, suggest
from pnp.language.catalogue import Catalogue, Entry
from pnp.language.phrases import TAG, Phrase, slots_in


def tag_fault(text: str) -> str | None:
    opened: list[str] = []
    for tag in TAG.findall(text):
        if tag in ("<b>", "<i>"):
            opened.append(tag)
        elif tag.startswith("</"):
            if opened[-1:] != [tag.replace("/", "")]:
                return f"{tag} closes nothing; add {tag.replace('/', '')} before it, or delete it"
            opened.pop()
    return f"{opened[-1]} is not closed; add </{opened[-1][1:]}" if opened else None


def faults_in(
    catalogue: Catalogue, phrases: Iterable[Phrase], names: Collection[str]
) -> list[Problem]:
    """`names` are the slots that any phrase may use, or do without."""
    used = ((entry, phrase) for phrase in phrases if (entry := catalogue.entry(phrase)))
    return in_file_order(fault for each in used for fault in _faults_of(*each, names))


def _faults_of(entry: Entry, phrase: Phrase, names: Collection[str]) -> Iterator[Problem]:
    if phrase.keeps is not None:
        for lost in (each for each in phrase.keeps if each not in entry.texts[0].typed):
            yield Problem(entry.at, f"this translation has lost {lost}; put it back as it is")
        return
    given = slots_in(phrase.text) | slots_in(phrase.plural or "")
    needed = given - {*names, *(["count"] if phrase.plural else [])}
    for text in entry.texts:
        used = slots_in(text)
        unknown = sorted(used - given - set(names))
        for slot in unknown:
            remedy = suggest(slot, [*given, *names]) if given else "delete it"
            yield Problem(entry.at, f"there is no slot {{{slot}}} in this phrase; {remedy}")
        for slot in [] if unknown else sorted(needed - used):
            yield Problem(entry.at, f"this translation has lost the slot {{{slot}}}; put it back")
        if phrase.has_tags and (fault := tag_fault(text)):
            yield Problem(entry.at, fault)

"""What to say of the columns that are left over: a slip, a likely count, or just unprinted."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from pnp.definition.lists.records import KEY
from pnp.errors import Problem
from pnp.language.english import listed
from pnp.systems.cards.reading.columns import FEW, Columns
from pnp.systems.cards.reading.counts import are_counts, copies_in
from pnp.systems.cards.reading.headings import hints_at_copies


def doubts(columns: Columns) -> Iterator[tuple[Problem, bool]]:
    """Each comes with whether it is an error. A designer's template may use any column."""
    unprinted = []
    for name in columns.spare():
        at, heading = columns.table.headings[name].at, columns.written(name)
        if meant := _misspelt(columns, name):
            message = (
                f"the column '{heading}' means nothing to pnp; did you mean '{meant}'? "
                f"If not, give the deck 'columns: {{{meant}: none}}'"
            )
            yield Problem(at, message), not columns.has_template
        elif message := _passed_over(columns, name):
            yield Problem(at, f"the column '{heading}' {message}"), False
        elif not (name == KEY and columns.table.is_keyed):
            unprinted.append(name)
    if columns.has_template:
        return
    if not columns.shows_anything:
        yield from ((_nothing_to_print(columns, each), True) for each in unprinted[:1])
    elif unprinted:
        yield _not_printed(columns, unprinted), False


def _misspelt(columns: Columns, name: str) -> str | None:
    absent = columns.absent()
    swapped = [each for each in absent if sorted(each) == sorted(name)]
    meant = next(iter(swapped or get_close_matches(name, absent, 1, 0.8)), None)
    return None if meant == "count" and not are_counts(columns.texts(name), FEW) else meant


def _passed_over(columns: Columns, name: str) -> str:
    absent = columns.absent()
    if name == "secret" and not columns.has_template:
        return "is not printed; to hide it on the cards, give the deck a decoder: 'decoder: red'"
    if "count" in absent and (hints_at_copies(name) or name in columns.likely("count")):
        texts = columns.texts(name)
        numbers = [copies_in(text) or 0 for text in texts]
        is_numbering = len(numbers) > 3 and numbers == sorted(set(numbers))
        if name in columns.likely("count") or (are_counts(texts, FEW) and not is_numbering):
            return (
                "may hold the number of copies, but each card is printed once; give the deck "
                f"{_example('count', columns.written(name))} or 'columns: {{count: none}}'"
            )
    if "picture" in absent and not columns.has_template and name in columns.likely("picture"):
        if not columns.has_pictures(name):
            return "is not printed, as it names no picture that is in the game's folder"
        return f"is not printed; give the deck {_example('picture', columns.written(name))}"
    return ""


def _nothing_to_print(columns: Columns, first: str) -> Problem:
    headings = listed([f"'{columns.written(name)}'" for name in columns.table.headings][:12])
    message = (
        f"none of the headings {headings} is known as a title, body or picture; say which is, "
        f"by giving the deck {_example('title', columns.written(first))}, or if this row is a "
        "card, put headings above it"
    )
    return Problem(columns.table.headings[first].at, message)


def _not_printed(columns: Columns, names: Sequence[str]) -> Problem:
    quoted = [f"'{columns.written(name)}'" for name in names]
    quoted[8:] = [f"{len(names) - 8} more"] if len(names) > 9 else quoted[8:]
    which = f"column {quoted[0]} is" if len(names) == 1 else f"columns {listed(quoted)} are"
    body = columns.sources.get("body", ["body"] if "body" in columns.table.headings else [])
    wordiest = max(names, key=columns.words_in)
    example = _example("body", *map(columns.written, [*body, wordiest]))
    remedy = f"to print more, give the deck {example}, or a 'template'"
    return Problem(columns.table.headings[names[0]].at, f"the {which} not printed; {remedy}")


def _example(role: str, *headings: str) -> str:
    texts = [each if each.replace(" ", "_").isidentifier() else f'"{each}"' for each in headings]
    value = texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
    return f"'columns: {{{role}: {value}}}'"

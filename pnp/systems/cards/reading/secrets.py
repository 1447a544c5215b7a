"""Takes each card's secret out of its columns, so that no label, list or template can show it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp.definition.lists.cells import Broken
from pnp.definition.tree import Node
from pnp.errors import Problem, refusal
from pnp.systems.cards.card import COLUMNS, SECRET, Card
from pnp.systems.cards.reading.columns import Columns


def require_secrets(columns: Columns, deck: Node) -> None:
    if SECRET in columns.table.headings or columns.sources.get(SECRET) or deck.get(SECRET):
        return
    spare = max(columns.spare(), key=columns.words_in, default=None)
    heading = columns.written(spare) if spare else "Your heading"
    message = (
        f"this deck has a decoder and nothing to hide; give each card a '{SECRET}', or name "
        f"the column that holds it, as in 'columns: {{{SECRET}: {heading}}}'"
    )
    raise refusal(deck.find(["decoder"]).at, message)


def concealed(cards: Sequence[Card], columns: Columns, problems: list[Problem]) -> Iterator[Card]:
    names = {SECRET, *columns.sources.get(SECRET, ())}
    for card in cards:
        secret = card.columns.get(SECRET, "")
        if isinstance(secret, Broken):
            problems.append(secret.problem)
        elif not secret:
            message = (
                "this card has no secret, and an empty panel would look like a fault; write one, "
                f"or give the deck one for all such cards, as in '{SECRET}: Nothing here.'"
            )
            problems.append(Problem(card.at, message))
        # A column of pnp's own stays, empty, since the built-in faces ask for it.
        shown = {name: text for name, text in card.columns.items() if name not in names}
        shown |= dict.fromkeys(names.intersection(COLUMNS), "")
        yield replace(card, columns=shown, secret=secret)

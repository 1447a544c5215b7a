"""The cases that a pack comes after: its box's, and those of the packs between."""

from collections.abc import Iterator

from pnp.definition.fields import context_of
from pnp.definition.source import Source
from pnp.definition.tree import text_of
from pnp.systems.junior_detective.cases.drafts import whole_number
from pnp.systems.junior_detective.model import Case, read_hand


def preceding_cases(source: Source) -> Iterator[Case]:
    """Read leniently, as their faults are for their own check. One with a bad hand has no cards."""
    if not source.pack:
        return
    file, unread = context_of(source), Case.model_construct(cards=[])
    for node in source.pack.preceding_cases:
        written = node.plain()
        hand = read_hand(written, file) if isinstance(written, dict) else None
        told = {key: text_of(node.get(key)) for key in ("title", "story")}
        yield (hand or unread).model_copy(
            update={"number": whole_number(node.get("number")), **told}
        )

"""Finds translations that read alike, where players must tell the originals apart."""

from collections.abc import Iterator, Sequence

from pnp.bundle import is_installed
from pnp.definition.fields import BaseGame
from pnp.errors import Problem
from pnp.language.catalogue import Catalogue
from pnp.language.game_texts import translated
from pnp.language.phrases import Translated

_CLAUSES = ("mid", "if", "then")  # forms that are printed in place of a whole clue


def twins(game: BaseGame, catalogue: Catalogue) -> Iterator[Problem]:
    """Each at the user's own line, if either text has one."""
    places = {id(entry.texts[0]): entry.at for entry in catalogue.entries.values()}
    groups = zip(game.told_apart(), translated(game, catalogue).told_apart(), strict=True)
    for written, said in groups:
        for one, other in _alike(said):
            lines = [places[id(said[n])] for n in (other, one) if id(said[n]) in places]
            if lines and _as_read(written[one]) != _as_read(written[other]):
                yield Problem(
                    min(lines, key=lambda at: is_installed(at.file)),
                    f"'{written[one]}' and '{written[other]}' read the same in this translation, "
                    "so players cannot tell them apart; reword one",
                )


def _alike(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    first: dict[str, int] = {}
    for index, text in enumerate(texts):
        forms = text.forms if isinstance(text, Translated) else {}
        readings = [text, *(forms[form] for form in _CLAUSES if form in forms)]
        if (twin := min(first.setdefault(_as_read(each), index) for each in readings)) < index:
            yield twin, index


def _as_read(text: str) -> str:
    """A red panel has only capitals, and a stop or a soft hyphen tells nothing."""
    return " ".join(text.replace("\u00ad", "").casefold().rstrip(".!").lstrip("¡").split())

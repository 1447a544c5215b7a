"""Turns a clue about the culprit into one about the accomplice."""

import re

from pnp.components.builder import KitBuilder
from pnp.errors import refusal


def swaps_of(builder: KitBuilder) -> dict[str, str]:
    """The prose's pairs, and the game's own words for the two, by the first in small letters."""
    typed, at = builder.templates.prose.located("puzzles", "culprit-to-accomplice")
    pairs = [
        [side.strip() for side in pair.split("=")] for pair in typed.split(";") if pair.strip()
    ]
    if not all(len(pair) == 2 and all(pair) for pair in pairs):
        raise refusal(at, "write this as 'culprit = accomplice', with ; between pairs")
    pairs.append([builder.say("twist-culprit"), builder.say("twist-helper")])
    return {culprit.lower(): accomplice for culprit, accomplice in pairs if culprit}


def about_the_accomplice(clue: str, swaps: dict[str, str]) -> str:
    """The longest words win, and a capital stays a capital."""

    def swapped(found: re.Match[str]) -> str:
        words = swaps.get(found[0].lower(), found[0])
        return (words[:1].upper() if found[0][0].isupper() else words[:1].lower()) + words[1:]

    choices = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{choices})(?!\w)", swapped, clue, flags=re.IGNORECASE)

"""The words of a name, in the form in which they are compared."""

import re
import unicodedata

_SHORTEST_PART = 4  # a shorter word ends too many others by chance


def plain_words(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u00ad", ""))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def last_parts(compound: str) -> list[str]:
    """What it could end in, the longest first: a Wäschekorb is a Korb."""
    return [compound[start:] for start in range(1, len(compound) - _SHORTEST_PART + 1)]

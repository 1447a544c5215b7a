"""The words of a name, in the form in which they are compared."""

import re
import unicodedata


def plain_words(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))

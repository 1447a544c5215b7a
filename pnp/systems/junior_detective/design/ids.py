"""The ids by which a designed game refers to what a brief only names."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count

from pnp.systems.junior_detective.portraits.traits import offered_trait_for

_LONGEST = 24


def id_for(name: str, taken: Collection[str] = ()) -> str:
    """`The Cat` is `cat`, and `Zoë's Room` is `zoes-room`. Other scripts keep their letters."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|['\u2019]", "", letters)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))
    # A name that is all emoji goes by what they are called.
    words = words or " ".join(unicodedata.name(sign, "") for sign in plain).lower().split()
    words = words[1:] if words[:1] == ["the"] and words[1:] else words
    stem = "-".join(words)[:_LONGEST].rstrip("-") or "other"
    stem = re.sub(r"^0+(?=[0-9]+$)", "", stem)  # the key 007 would be read back as 7
    return next(id for id in chain([stem], (f"{stem}-{n}" for n in count(2))) if id not in taken)


def trait_id(name: str) -> str:
    return offered_trait_for(name) or id_for(name)

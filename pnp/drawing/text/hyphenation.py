"""Soft hyphens for long words, by Pyphen's patterns. English is set without them."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from pnp.drawing.text.breaks import SOFT_HYPHEN
from pnp.drawing.text.spans import Span
from pnp.language.catalogue import Catalogue
from pnp.language.phrases import Translated

LONG_WORD, SHORT_WORD, _LONGEST = 10, 7, 100  # letters
_LEAST_PART = 3  # letters before or after a hyphen
# Not part of a file's name, nor of a word that has hyphens of its own
_WORD = re.compile(r"(?<![\w\u00ad/.-])[^\W\d_]+(?![\w\u00ad/-]|\.\w)")


class Hyphenator:
    """A name that was not translated may be a child's, and stays whole."""

    def __init__(self, catalogue: Catalogue, names: Collection[str]) -> None:
        self._catalogue = catalogue
        kept = (name for name in names if not isinstance(name, Translated))
        self._kept = {word for name in kept for word in _WORD.findall(name)}

    @cached_property
    def _places(self) -> Callable[[str], list[int]] | None:
        if self._catalogue.is_english:
            return None
        import pyphen

        language = pyphen.language_fallback(self._catalogue.locale)
        if language is None:
            return None
        patterns = pyphen.Pyphen(lang=language, left=_LEAST_PART, right=_LEAST_PART)
        return lambda word: list(patterns.positions(word))

    def text(self, text: str, shortest: int) -> str:
        """Only words of `shortest` letters or more get any."""

        def hyphenated(found: re.Match[str]) -> str:
            word = found[0]
            if not shortest <= len(word) <= _LONGEST or word in self._kept or not self._places:
                return word
            places = self._places(word)
            parts = zip([0, *places], [*places, None], strict=True)
            return SOFT_HYPHEN.join(word[start:end] for start, end in parts)

        return text if self._catalogue.is_english else _WORD.sub(hyphenated, text)

    def spans(self, spans: Sequence[Span], shortest: int) -> Sequence[Span]:
        """A paragraph with a command in it gets none, since that must be typed as it is seen."""
        if self._catalogue.is_english or any(map(_is_typed, spans)):
            return spans
        return [span._replace(letters=self.text(span.letters, shortest)) for span in spans]


def _is_typed(span: Span) -> bool:
    return span.role == "code" or " --" in f" {span.letters}"

"""A phrase that a game's own prose leaves out."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Self

from jinja2 import StrictUndefined

from pnp.drawing.faults import Faults
from pnp.drawing.scene import DrawingError


class MissingProse(DrawingError):
    def __init__(self, file: str, phrase: str) -> None:
        super().__init__(f"{file} has no '{phrase}'; add it")
        self.file = file


class MissingPhrase(StrictUndefined):
    """A page may ask whether it is defined. Printing it is noted, and the page goes on."""

    def __init__(self, file: str, phrase: str, faults: Faults) -> None:
        super().__init__(str(missing := MissingProse(file, phrase)))
        self._note = partial(faults.note, missing)

    def _used(self, *_: Any, **__: Any) -> Self:
        self._note()
        return self

    __call__ = __getitem__ = _fail_with_undefined_error = _used  # type: ignore[assignment]

    def __str__(self) -> str:  # type: ignore[override]
        self._note()
        return ""

    def __iter__(self) -> Iterator[Any]:  # type: ignore[override]
        return iter(str(self))

    def __bool__(self) -> bool:  # type: ignore[override]
        return bool(str(self))

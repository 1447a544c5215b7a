"""Reads a clue from a file. A fault is reported at the part of the clue that has it."""

from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pnp.definition.fields import Text, folded
from pnp.errors import suggest
from pnp.logic.clues import Clue, Means, Not
from pnp.logic.compounds import AllOf, AnyOf, Exactly, If

MAX_DEPTH, MAX_ATOMS = 5, 24
# What a clue is in a JSON schema: `PlainValidator(..., json_schema_input_type=WRITTEN)`.
WRITTEN = str | dict[str, Any]
_FORMS = (("not",), ("any",), ("all",), ("exactly", "of"), ("if", "then"), ("means", "says"))
_KEYS = [key for form in _FORMS for key in form]
_Path = tuple[str | int, ...]


def read_clue(value: object, atom: Callable[[str], Clue]) -> Clue:
    """For a pydantic validator. `atom` reads the game's own clues, or raises ValueError."""
    return _Reader(atom).clue(value, (), 0)


def _fault(path: _Path, value: object, message: str) -> ValidationError:
    """Pydantic adds this path to that of the field."""
    return ValidationError.from_exception_data(
        "clue",
        [{"type": "value_error", "loc": path, "input": value, "ctx": {"error": message}}],
    )


class _Reader:
    def __init__(self, atom: Callable[[str], Clue]) -> None:
        self._read_atom = atom
        self._atoms = 0

    def clue(self, value: object, path: _Path, depth: int) -> Clue:
        if isinstance(value, str):
            return self._atom(value, path)
        if not isinstance(value, dict) or not value:
            message = "expected one clue here; to join several, write {all: [...]} or {any: [...]}"
            raise _fault(path, value, message)
        if depth == MAX_DEPTH:
            message = f"this clue is nested deeper than the limit of {MAX_DEPTH}; simplify it"
            raise _fault(path, value, message)
        keys = _keys(value, path)

        def one(key: str) -> Clue:
            return self.clue(value[keys[key]], (*path, keys[key]), depth + 1)

        def several(key: str) -> tuple[Clue, ...]:
            items, at = value[keys[key]], (*path, keys[key])
            if not isinstance(items, list) or not items:
                raise _fault(at, items, f"'{key}' takes a list of clues; write it as [a, b]")
            return tuple(self.clue(item, (*at, n), depth + 1) for n, item in enumerate(items))

        if "not" in keys:
            return Not(one("not"))
        if "any" in keys:
            return AnyOf(several("any"))
        if "all" in keys:
            return AllOf(several("all"))
        if "if" in keys:
            return If(one("if"), one("then"))
        if "means" in keys:
            return Means(one("means"), _words(value[keys["says"]], (*path, keys["says"])))
        clues = several("of")
        return Exactly(clues, _count(value[keys["exactly"]], (*path, keys["exactly"]), len(clues)))

    def _atom(self, text: str, path: _Path) -> Clue:
        self._atoms += 1
        if self._atoms > MAX_ATOMS:
            message = f"this clue has more parts than the limit of {MAX_ATOMS}; simplify it"
            raise _fault((), text, message)
        try:
            return self._read_atom(" ".join(text.split()))
        except ValueError as error:
            raise _fault(path, text, str(error)) from None


def _keys(value: dict[str, object], path: _Path) -> dict[str, str]:
    """Each key as it was typed, once they are known to make one kind of clue."""
    keys = {folded(key): key for key in value}
    for key, typed in keys.items():
        if key not in _KEYS:
            message = f"unknown key '{typed}' in a clue; {suggest(key, _KEYS)}"
            raise _fault((*path, typed, "[key]"), value, message)
    forms = [form for form in _FORMS if keys.keys() & form]
    if len(forms) > 1 or len(keys) < len(value):
        message = "these keys make more than one clue; join them with {all: [...]}"
        raise _fault(path, value, message)
    if missing := [key for key in forms[0] if key not in keys]:
        raise _fault(path, value, f"'{missing[0]}' is missing here; add it")
    return keys


def _count(value: object, path: _Path, clues: int) -> int:
    if str(value).strip() not in map(str, range(clues + 1)):
        raise _fault(path, value, f"'exactly' counts the clues in 'of'; use 0 to {clues}")
    return int(str(value))


def _words(value: object, path: _Path) -> str:
    try:
        return TypeAdapter[str](Text).validate_python(value)
    except ValidationError as failure:
        cause = failure.errors()[0].get("ctx", {}).get("error")
        raise _fault(path, value, str(cause or "'says' takes text; put it in quotes")) from None

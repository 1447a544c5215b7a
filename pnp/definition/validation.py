"""Validates a source against a model, and says what is wrong in plain, located words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pnp.definition.fields import context_of
from pnp.definition.inheriting.breakage import Breakage
from pnp.definition.inheriting.replacing import REPLACE, replace_problems
from pnp.definition.source import Source
from pnp.definition.tree import Blank
from pnp.errors import MAX_PROBLEMS, InputError, Problem, in_file_order, near_miss, suggest

M = TypeVar("M", bound=BaseModel)

_MAPPING = "'key: value' lines", "indent them under this key"
_LIST = "a list", "write it as [a, b], or one '- item' a line"
_WHOLE = "a whole number", "write one such as 12"
_DECIMAL = "a number", "write one such as 12.5"
_EXPECTED = {
    **dict.fromkeys(("dict_type", "model_type"), _MAPPING),
    **dict.fromkeys(("list_type", "tuple_type"), _LIST),
    **dict.fromkeys(("int_parsing", "int_parsing_size", "int_type"), _WHOLE),
    **dict.fromkeys(("float_parsing", "float_type"), _DECIMAL),
    "bool_parsing": ("yes or no", "write one of those"),
    "string_type": ("text", "put it in quotes"),
}
_LIMITS = {
    "greater_than_equal": "{input} is too small; use {ge} or more",
    "greater_than": "{input} is too small; use more than {gt}",
    "less_than_equal": "{input} is over the limit; use {le} or less",
    "too_short": "there are too few entries here; give at least {min_length}",
    "too_long": "there are too many entries here; give at most {max_length}",
}


def validate(source: Source, model: type[M]) -> M:
    file = context_of(source)
    problems = list(source.problems)
    keys = {f.alias or name: _is_mapping(f.annotation) for name, f in model.model_fields.items()}
    if misnamed := list(replace_problems(source.replaced, keys)):
        raise InputError(*in_file_order(problems + misnamed))  # the rest would follow from these
    try:
        result = model.model_validate(file.raw, context=file)
    except ValidationError as failure:
        found = [_problem(error, source, model) for error in _worth_telling(failure, keys)]
        problems += Breakage(source).gathered(p for p in found if not _is_misspelt(p, found))
    if problems:
        raise InputError(*in_file_order(problems))
    return result


def _worth_telling(failure: ValidationError, keys: dict[str, bool]) -> Iterator[ErrorDetails]:
    """The limit is for each section, since all of one section's faults may be told as one."""
    counts: Counter[object] = Counter()
    for error in failure.errors():
        section = next((key for key in error["loc"][:1] if key in keys), None)
        if error["input"] is not Blank.EMPTY and counts[section] <= MAX_PROBLEMS:
            counts[section] += 1
            yield error


def _is_mapping(annotation: Any) -> bool:
    if (origin := get_origin(annotation)) in (Annotated, Union, UnionType):
        return any(map(_is_mapping, get_args(annotation)))
    kind = origin or annotation
    return isinstance(kind, type) and issubclass(kind, dict | BaseModel)


def _is_misspelt(problem: Problem, others: Sequence[Problem]) -> bool:
    """A misspelt key is one fault, not an unknown key and a missing one."""
    key, missing, _ = problem.message.partition(" is missing")
    return bool(missing) and any(other.message.endswith(f"did you mean {key}?") for other in others)


def _problem(error: ErrorDetails, source: Source, model: type[BaseModel]) -> Problem:
    path, kind, given = error["loc"], error["type"], error["input"]
    node = source.root.find(path)
    at = (node.key_at or node.at) if "[key]" in path else node.position
    if kind == "value_error":
        return Problem(at, str(error["ctx"]["error"]))
    if kind == "extra_forbidden":
        remedy = suggest(str(path[-1]), _keys(model, path[:-1]))
        if len(path) == 1 and near_miss(str(path[0]), [REPLACE]):
            remedy = f"did you mean '{REPLACE}'?"
        return Problem(node.key_at or at, f"unknown key '{path[-1]}'; {remedy}")
    if kind == "missing":
        typed = (tree.find(path[:-1]).get(path[-1]) for tree in source.trees if source.base)
        if (nearest := next(filter(None, typed), None)) and nearest.value is Blank.NULL:
            message = f"'{path[-1]}' is needed, so null cannot remove it; delete this, or give one"
            return Problem(nearest.position, message)
        what = f"'{path[-1]}'" if isinstance(path[-1], str) else f"item {path[-1] + 1}"
        return Problem(at, f"{what} is missing here; add it")
    if kind in _EXPECTED:
        wanted, remedy = _EXPECTED[kind]
        if kind == "model_type":
            remedy += f", which takes {', '.join(_keys(model, path))}"
        block = "a list" if isinstance(given, list) else "'key: value' lines"
        found = f"'{given[:40]}'" if isinstance(given, str) else block
        return Problem(at, f"expected {wanted} but found {found}; {remedy}")
    if kind in _LIMITS:
        limits = {key: str(limit).removesuffix(".0") for key, limit in error["ctx"].items()}
        return Problem(at, _LIMITS[kind].format(input=given, **limits))
    return Problem(at, f"{error['msg']}; correct it")


def _keys(model: type[BaseModel], path: Sequence[str | int]) -> list[str]:
    """The keys that the model at `path` accepts."""
    fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    for index, step in enumerate(path):
        if step in fields and (inner := _model_in(fields[str(step)])):
            return _keys(inner, path[index + 1 :])
    return list(fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)

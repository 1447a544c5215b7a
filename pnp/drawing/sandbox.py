"""The Jinja that a stranger's template may be given: nothing is allowed unless it is listed.

Jinja's own sandbox allows every public attribute, which would hand out pydantic's file and pickle
readers, and a font's Path.
"""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import lru_cache, wraps
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, nodes
from jinja2.environment import TemplateModule
from jinja2.lexer import TokenStream
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace, missing
from pydantic import BaseModel

from pnp.drawing import guards
from pnp.drawing.budget import STEP, Budget, require_size
from pnp.drawing.metering import MeteredCode
from pnp.drawing.scene import Drawing
from pnp.drawing.template_parsing import QuickParser
from pnp.drawing.template_tokens import tokens

_FILTERS = {
    *("abs", "batch", "capitalize", "count", "d", "default", "dictsort", "e", "escape", "first"),
    *("float", "format", "groupby", "int", "items", "join", "last", "length", "list", "lower"),
    *("map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round", "safe"),
    *("select", "selectattr", "sort", "string", "sum", "title", "trim", "truncate", "unique"),
    *("upper", "wordcount"),
}
_TEXT_METHODS = {
    *("capitalize", "count", "endswith", "find", "index", "isalnum", "isalpha", "isdigit"),
    *("lower", "lstrip", "partition", "removeprefix", "removesuffix", "replace", "rpartition"),
    *("rstrip", "split", "splitlines", "startswith", "strip", "title", "upper"),
}


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Written out, one that holds another twice could be of any length."""
        return "<namespace>"


def _known(value: object, name: str) -> object:
    return StrictUndefined(name=name) if value is missing else value


@lru_cache(maxsize=4096)
def _is_safe(kind: type, attr: str) -> bool:
    if attr.startswith("_"):
        return False
    if issubclass(kind, LoopContext | TemplateModule | Namespace | Cycler):
        return True
    if issubclass(kind, Drawing):
        return attr in ("width", "height", "box", "zones")
    if issubclass(kind, str):
        return attr in _TEXT_METHODS
    if issubclass(kind, complex | float | int):
        return attr in ("real", "imag")
    if issubclass(kind, Mapping):
        return attr in ("get", "items", "keys", "values")
    if kind.__module__.startswith("pnp."):
        return not hasattr(BaseModel, attr)
    return issubclass(kind, list | tuple) and attr in ("index", "count")


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = MeteredCode
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(
        self, loader: BaseLoader, budget: Budget, filters: Mapping[str, Callable[..., Any]]
    ) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            optimized=False,
            cache_size=-1,
        )
        self.budget = budget
        self.helpers = budget.escaped, budget.made, budget.spend, budget.written, _known
        del self.globals["lipsum"]
        self.globals["namespace"] = _Namespace
        allowed: dict[str, Any] = {name: self.filters[name] for name in _FILTERS} | dict(filters)
        self.filters = {
            name: self._metered(function, guards.FILTERS.get(name))
            for name, function in allowed.items()
        }
        self.tests = {
            name: self._metered(function, guards.TESTS.get(name))
            for name, function in self.tests.items()
        }
        self.filters |= {
            "budget written": budget.written,
            "budget scanned": budget.scanned,
            "budget turns": budget.turns,
        }

    def _tokenize(
        self, source: str, name: str | None, filename: str | None = None, state: str | None = None
    ) -> TokenStream:
        return tokens(self, source, name, filename)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's is a ChainMap, which is slow to copy for every drawing."""
        return {**self.globals, **(d or {})}

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        return QuickParser(self, source, name, filename).parse()

    def _metered(self, function: Any, guard: guards.Guard | None) -> Any:
        first = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def metered(*given: Any, **named: Any) -> Any:
            values = [list(value) if isinstance(value, Iterator) else value for value in given]
            for value in values[first:]:
                self.budget.scanned(value)
            if guard:
                guard(*values[first:], **named)
            result = function(*values, **named)
            return self.budget.made(
                list(self.budget.turns(result)) if isinstance(result, Iterator) else result
            )

        return metered

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind: type = type(obj)
        return _is_safe(kind, attr)

    def wrap_str_format(self, value: Any) -> None:
        """Otherwise Jinja allows str.format without asking, at any width."""

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        self.budget.spend(5 * STEP)
        if isinstance(text := self.budget.scanned(getattr(function, "__self__", None)), str):
            if function.__name__ == "replace":
                guards.FILTERS["replace"](text, *given, **named)
            return self.budget.made(super().call(context, function, *given, **named))
        # Arguments can be kept, as a macro's varargs or a dict's entries, and passed on doubled.
        for value in (*given, *named.values()):
            if isinstance(value, (tuple, list, dict)) and value is not named.get("_loop_vars"):
                self.budget.made(value)
        if isinstance(function, LoopContext):  # a recursive loop
            given = tuple(map(self.budget.turns, given))
        result = super().call(context, function, *given, **named)
        if isinstance(result, str):
            require_size(len(result))
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is not float and (guard := guards.OPERATORS.get(operator)):
            guard(left, right)
        result = self.binop_table[operator](left, right)
        return result if isinstance(result, float) else self.budget.made(result)

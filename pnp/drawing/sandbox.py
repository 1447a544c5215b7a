"""The Jinja that a stranger's template may be given: nothing is allowed unless it is listed.

Jinja's own sandbox allows every public attribute, which would hand out pydantic's file and pickle
readers, and a font's Path.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, pass_context
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from pydantic import BaseModel

from pnp.drawing import guards
from pnp.drawing.budget import STEP, Budget, require_size
from pnp.drawing.metering import MeteredCode, TokenLimit
from pnp.drawing.scene import Drawing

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
            extensions=[TokenLimit],
        )
        self._budget = budget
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
        # Taking the context keeps Jinja from running them once, as it compiles.
        self.filters |= {
            "budget made": pass_context(lambda _, value: budget.made(value)),
            "budget written": pass_context(lambda _, value: budget.written(value)),
            "budget scanned": pass_context(lambda _, value: budget.scanned(value)),
            "budget turns": pass_context(lambda _, items: budget.turns(items)),
            "budget spend": pass_context(lambda _, cost: budget.spend(cost)),
        }

    def _metered(self, function: Any, guard: guards.Guard | None) -> Any:
        first = int(hasattr(function, "jinja_pass_arg"))

        @wraps(function)
        def metered(*given: Any, **named: Any) -> Any:
            values = [list(value) if isinstance(value, Iterator) else value for value in given]
            for value in values[first:]:
                self._budget.scanned(value)
            if guard:
                guard(*values[first:], **named)
            result = function(*values, **named)
            return self._budget.made(
                list(self._budget.turns(result)) if isinstance(result, Iterator) else result
            )

        return metered

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if attr.startswith("_"):
            return False
        if isinstance(obj, LoopContext | TemplateModule | Namespace | Cycler):
            return True
        if isinstance(obj, Drawing):
            return attr in ("width", "height", "box", "zones")
        if isinstance(obj, str):
            return attr in _TEXT_METHODS
        if isinstance(obj, complex | float | int):
            return attr in ("real", "imag")
        if isinstance(obj, Mapping):
            return attr in ("get", "items", "keys", "values")
        if type(obj).__module__.startswith("pnp."):
            return not hasattr(BaseModel, attr)
        return isinstance(obj, list | tuple) and attr in ("index", "count")

    def wrap_str_format(self, value: Any) -> None:
        """Otherwise Jinja allows str.format without asking, at any width."""

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        self._budget.spend(5 * STEP)
        if isinstance(text := self._budget.scanned(getattr(function, "__self__", None)), str):
            if function.__name__ == "replace":
                guards.FILTERS["replace"](text, *given, **named)
            return self._budget.made(super().call(context, function, *given, **named))
        # Arguments can be kept, as a macro's varargs or a dict's entries, and passed on doubled.
        for value in (*given, *named.values()):
            if isinstance(value, tuple | list | dict) and value is not named.get("_loop_vars"):
                self._budget.made(value)
        if isinstance(function, LoopContext):  # a recursive loop
            given = tuple(map(self._budget.turns, given))
        result = super().call(context, function, *given, **named)
        if isinstance(result, str):
            require_size(len(result))
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if guard := guards.OPERATORS.get(operator):
            guard(left, right)
        result = self.binop_table[operator](left, right)
        return result if isinstance(result, float) else self._budget.made(result)

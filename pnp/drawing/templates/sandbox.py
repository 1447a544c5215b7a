"""The Jinja that a stranger's template may be given: nothing is allowed unless it is listed.

Jinja's own sandbox allows every public attribute, which would hand out pydantic's file and pickle
readers, and a font's Path.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NoReturn

from jinja2 import (
    BaseLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    pass_context,
)
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext, markup_join
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from markupsafe import Markup
from pydantic import BaseModel

from pnp.drawing.budget import STEP, Budget, require_size
from pnp.drawing.faults import Faults
from pnp.drawing.scene import Drawing
from pnp.drawing.templates import guards
from pnp.drawing.templates.cache import TemplateCache
from pnp.drawing.templates.metering import Metering
from pnp.drawing.templates.missing_phrase import MissingPhrase
from pnp.drawing.templates.prose import Prose, QuietNamespace, prose_name

MAX_TOKENS = 30_000  # compiling comes before any budget, and is slow
_UNCOUNTED = {"whitespace", "comment", "comment_begin", "comment_end"}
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


class _Template(Template):
    environment: "Sandbox"

    def make_module(self, *given: Any, **named: Any) -> TemplateModule:
        """Imported prose has each of its phrases, unless a passage has taken the name."""
        module = super().make_module(*given, **named)
        if (name := prose_name(str(self.name))) and not self.environment.prose.written_whole(name):
            for key, phrase in self.environment.prose.by_name(name).items():
                vars(module).setdefault(key, phrase)
        return module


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


def _unknown_filter(_: object, name: str, **__: object) -> NoReturn:
    raise ValueError(f"there is no filter '{name}'")


class Sandbox(ImmutableSandboxedEnvironment):
    """Nothing is worked out while compiling, since compiled templates serve every game."""

    template_class = _Template
    intercepted_binops = frozenset(("+", "-", "*", "%", "**"))

    def __init__(
        self,
        loader: BaseLoader,
        budget: Budget,
        filters: Mapping[str, Callable[..., Any]],
        faults: Faults,
        prose: Prose,
    ) -> None:
        super().__init__(
            loader=loader,
            bytecode_cache=TemplateCache(),
            cache_size=-1,
            auto_reload=False,
            optimized=False,
            autoescape=True,
            undefined=StrictUndefined,
            finalize=pass_context(lambda _, value: budget.written(value)),
        )
        self._budget, self._faults, self.prose = budget, faults, prose
        del self.globals["lipsum"]
        self.globals["namespace"] = QuietNamespace
        allowed: dict[str, Any] = {name: self.filters[name] for name in _FILTERS} | dict(filters)
        self.filters = {
            "@spend": budget.spend,
            "@made": budget.made,
            "@scanned": budget.scanned,
            "@joined": self._joined,
            "@included": self._included,
            "@unknown": _unknown_filter,
            **{name: self._metered(f, guards.FILTERS.get(name)) for name, f in allowed.items()},
        }
        self.tests = {
            name: self._metered(test, guards.TESTS.get(name)) for name, test in self.tests.items()
        }

    def compile(self, source: Any, name: Any = None, filename: Any = None, *more: Any) -> Any:
        if len(source) > MAX_TOKENS:
            lines = (
                line for line, kind, _ in self.lex(source, name, filename) if kind not in _UNCOUNTED
            )
            if line := next(islice(lines, MAX_TOKENS, None), None):
                message = f"it is over the limit of {MAX_TOKENS:,} words and signs of Jinja"
                raise TemplateSyntaxError(message, line, name, filename)
        with self._budget.set_aside():  # so that a cold cache cannot fail a drawing
            tree: Any = Metering(self.filters).visit(self.parse(source, name, filename))
            return super().compile(tree, name, filename, *more)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        kind: type = type(obj)
        return _is_safe(kind, attr)

    def getattr(self, obj: Any, attribute: str) -> Any:
        name = isinstance(obj, TemplateModule) and prose_name(str(obj.__name__))
        if name and not hasattr(obj, attribute):
            return MissingPhrase(f"prose/{name}.jinja", attribute, self._faults)
        return super().getattr(obj, attribute)

    def wrap_str_format(self, value: Any) -> None:
        """Otherwise Jinja allows str.format without asking, at any width."""

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        """Nothing that a template can call takes Jinja's context."""
        budget = self._budget
        budget.spend(5 * STEP + len(given))
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        if isinstance(text := budget.scanned(getattr(function, "__self__", None)), str):
            if guard := guards.TEXT_METHODS.get(function.__name__):
                guard(text, *given, **named)
            return budget.made(function(*given, **named))
        # Arguments can be kept, as a macro's varargs or a dict's entries, and passed on doubled.
        for value in (*given, *named.values()):
            if isinstance(value, (tuple, list, dict)):
                budget.made(value)
        result = function(*given, **named)
        if isinstance(result, str):
            require_size(len(result))
        return result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is float:  # as most are; whatever is done to one, it stays small
            return self.binop_table[operator](left, right)
        if guard := guards.OPERATORS.get(operator):
            guard(left, right)
        result = self.binop_table[operator](left, right)
        return result if isinstance(result, float) else self._budget.made(result)

    def _included(self, names: Any, may_be_missing: bool) -> Markup:
        with suppress(TemplateNotFound) if may_be_missing else nullcontext():
            return Markup(self.get_or_select_template(names).render())
        return Markup()

    def _joined(self, parts: Sequence[object]) -> str:
        return self._budget.made(markup_join(map(self._budget.written, parts)))

    def _metered(self, function: Any, guard: guards.Guard | None) -> Any:
        wanted = getattr(getattr(function, "jinja_pass_arg", None), "name", None)
        budget = self._budget

        @pass_context
        def metered(context: Context, /, *given: Any, **named: Any) -> Any:
            values = [budget.scanned(list(v) if hasattr(v, "__next__") else v) for v in given]
            if guard:
                guard(*values, **named)
            if wanted:
                first = {"environment": self, "context": context, "eval_context": context.eval_ctx}
                values.insert(0, first[wanted])
            result = function(*values, **named)
            return budget.made(
                list(budget.turns(result)) if hasattr(result, "__next__") else result
            )

        return metered

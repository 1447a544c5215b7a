"""Rewrites a template as it is compiled, so that all it does is charged to a budget."""

from collections.abc import Iterator
from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from jinja2.compiler import CodeGenerator
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.visitor import NodeTransformer

from pnp.drawing.budget import STEP

MAX_TOKENS = 30_000


def _charged(meter: str, node: nodes.Expr) -> nodes.Expr:
    """The meters are filters whose names no template can spell."""
    return nodes.Filter(node, f"budget {meter}", [], [], None, None, lineno=node.lineno)


class _Meters(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node)
        match node:
            case nodes.For():
                node.iter = _charged("turns", node.iter)  # type: ignore[arg-type]
            case nodes.Operand():
                node.expr = _charged("scanned", node.expr)
            case nodes.Output():
                node.nodes = [_charged("written", child) for child in node.nodes]
            case nodes.Concat():
                node.nodes = [_charged("written", child) for child in node.nodes]
                return _charged("made", node)
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load"):
                return _charged("made", node)
            case nodes.Getitem(arg=nodes.Slice()):
                return _charged("made", node)
            case nodes.Include() | nodes.Import() | nodes.FromImport() | nodes.Extends():
                cost = _charged("spend", nodes.Const(20 * STEP, lineno=node.lineno))
                node.template = nodes.Or(cost, node.template, lineno=node.lineno)
        return node


class MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Any = None) -> None:
        _Meters().visit(node)
        node.set_environment(self.environment)
        super().visit_Template(node, frame)


class TokenLimit(Extension):
    """Compiling comes before any budget, and is slow."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > MAX_TOKENS:
                message = f"it is over the limit of {MAX_TOKENS:,} words and signs of Jinja"
                raise TemplateSyntaxError(message, token.lineno, stream.name, stream.filename)
            yield token

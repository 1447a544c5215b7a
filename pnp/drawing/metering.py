"""Compiles a template so that all it does is charged to a budget.

The meters go in as the code is written, since every further walk of the tree shows in a build's
time. They are filters whose names no template can spell.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from pnp.drawing.budget import STEP

Visit = Callable[..., None]


def _charged(meter: str, node: nodes.Node) -> nodes.Expr:
    return nodes.Filter(node, f"budget {meter}", [], [], None, None, lineno=node.lineno)


def _making(visit: Visit) -> Visit:
    def metered(code: CodeGenerator, node: nodes.Expr, frame: Frame) -> None:
        code.write("made(")
        visit(code, node, frame)
        code.write(")")

    return metered


def _loading(visit: Visit) -> Visit:
    def metered(code: CodeGenerator, node: nodes.Stmt, frame: Frame) -> None:
        code.writeline(f"spend({20 * STEP})", node)
        visit(code, node, frame)

    return metered


def _statements(body: Iterable[nodes.Node]) -> Iterator[nodes.Node]:
    for node in body:
        yield node
        for branch in ("body", "elif_", "else_"):
            yield from _statements(getattr(node, branch, ()))


def _always_escapes(frame: Frame) -> bool:
    return frame.eval_ctx.autoescape and not frame.eval_ctx.volatile


class MeteredCode(CodeGenerator):
    visit_List = _making(CodeGenerator.visit_List)
    visit_Dict = _making(CodeGenerator.visit_Dict)
    visit_Include = _loading(CodeGenerator.visit_Include)
    visit_Import = _loading(CodeGenerator.visit_Import)
    visit_FromImport = _loading(CodeGenerator.visit_FromImport)
    visit_Extends = _loading(CodeGenerator.visit_Extends)

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        # Jinja would search every expression, thrice, for what can only be a statement.
        statements = list(_statements(node.body))
        node.find_all = lambda kind: (s for s in statements if isinstance(s, kind))  # type: ignore[method-assign, assignment]
        self.writeline("escaped, made, spend, written, known = environment.helpers")
        super().visit_Template(node, frame)

    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        """Shorter than Jinja's, since Python compiles it for every use of every name."""
        if node.ctx == "load":
            self.write(f"known({frame.symbols.ref(node.name)}, {node.name!r})")
        else:
            super().visit_Name(node, frame)

    def pull_dependencies(self, nodes: Iterable[nodes.Node]) -> None:
        """Filters and tests are looked up where they are used."""

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node.name not in self.environment.filters:
            self.fail(f"No filter named {node.name!r}.", node.lineno)
        self.filters[node.name] = f"environment.filters[{node.name!r}]"
        super().visit_Filter(node, frame)

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        if node.name not in self.environment.tests:
            self.fail(f"No test named {node.name!r}.", node.lineno)
        self.tests[node.name] = f"environment.tests[{node.name!r}]"
        super().visit_Test(node, frame)

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = _charged("turns", node.iter)
        super().visit_For(node, frame)

    def visit_Operand(self, node: nodes.Operand, frame: Frame) -> None:
        node.expr = _charged("scanned", node.expr)
        super().visit_Operand(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        node.nodes = [_charged("written", child) for child in node.nodes]
        _making(CodeGenerator.visit_Concat)(self, node, frame)

    def visit_Const(self, node: nodes.Const, frame: Frame) -> None:
        text = repr(node.value)
        is_table = isinstance(node.value, (list, tuple))
        self.write(f"made({text})" if is_table else text)

    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        visit = CodeGenerator.visit_Tuple
        (_making(visit) if node.ctx == "load" else visit)(self, node, frame)

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        visit = CodeGenerator.visit_Getitem
        (_making(visit) if isinstance(node.arg, nodes.Slice) else visit)(self, node, frame)

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """The fixed text is paid for at once, and each value as it is written."""
        fixed = (child.data for child in node.nodes if isinstance(child, nodes.TemplateData))
        if cost := sum(STEP + len(text) for text in fixed):
            self.writeline(f"spend({cost})", node)
        super().visit_Output(node, frame)

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        if not isinstance(node, nodes.TemplateData):  # it would be run now, and never charged
            raise nodes.Impossible
        return node.data

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if _always_escapes(frame):
            self.write("escaped(")
        else:
            super()._output_child_pre(node, frame, finalize)
            self.write("written(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(")" if _always_escapes(frame) else "))")

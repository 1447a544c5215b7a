"""Jinja's parser, with a limit on a template's length and two short cuts."""

import re
from itertools import islice

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.lexer import Lexer, TokenStream
from jinja2.parser import Parser

MAX_TOKENS = 30_000  # compiling comes before any budget, and is slow

_VALUES = {"name", "integer", "float", "string"}
_ENDS = {"comma", "rparen", "rbracket", "rbrace", "colon", "variable_end", "block_end"}


def quick_lexer(environment: Environment) -> Lexer:
    """Art is mostly plain SVG, in which Jinja would try for a tag at every letter."""
    lexer = Lexer(environment)
    rule = lexer.rules["root"][0]
    pattern = rule.pattern.pattern.replace("(.*?)", "([^{]*+.*?)", 1)
    lexer.rules["root"][0] = rule._replace(pattern=re.compile(pattern, rule.pattern.flags))
    return lexer


class LimitedParser(Parser):
    def __init__(
        self, environment: Environment, source: str, name: str | None, filename: str | None
    ) -> None:
        super().__init__(environment, source, name, filename)
        lexer = environment.lexer
        every = lexer.wrap(lexer.tokeniter(source, name, filename), name, filename)
        tokens = list(islice(every, MAX_TOKENS + 1))
        if len(tokens) > MAX_TOKENS:
            message = f"it is over the limit of {MAX_TOKENS:,} words and signs of Jinja"
            raise TemplateSyntaxError(message, tokens[-1].lineno, name, filename)
        self.stream = TokenStream(tokens, name, filename)

    def parse(self) -> nodes.Template:
        """Jinja's would also tell each node its environment, which only folding constants needs."""
        return nodes.Template(self.subparse(), lineno=1)

    def parse_expression(self, with_condexpr: bool = True) -> nodes.Expr:
        """Most are one name or number, which need not go down a dozen levels of operators."""
        if self.stream.current.type in _VALUES and self.stream.look().type in _ENDS:
            return self.parse_primary()
        return super().parse_expression(with_condexpr)

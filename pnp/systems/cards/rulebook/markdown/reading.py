"""Reads a rulebook's Markdown file into blocks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pnp.definition.source import Source
from pnp.drawing.templates.art_files import picture_names
from pnp.errors import InputError, Position, Problem, in_file_order, refusal
from pnp.language.english import counted
from pnp.language.phrases import Phrase, Word
from pnp.systems.cards.reading.typos import typos
from pnp.systems.cards.rulebook import blocks as b
from pnp.systems.cards.rulebook.markdown.inline import COMMENT, PAGE_BREAK, SOFT_BREAK, InlineReader
from pnp.systems.cards.rulebook.markdown.passages import Passages
from pnp.systems.cards.rulebook.markdown.text_file import rules_file, rules_text
from pnp.systems.cards.rulebook.model import Rulebook

MAX_DEPTH = 6  # of lists and quotes, one in another
MAX_COLUMNS = 12
_ALIGNS = {"text-align:left": 0.0, "text-align:center": 0.5, "text-align:right": 1.0}
_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:(?:[\w-]+:|[ \t]|- ).*\n)*---\n")
# Some keyboards type a no-break space after a #, and text pasted from the web has them.
_HARD_SPACE = re.compile(r"^([ >]*(?:#{1,6}|[-*+>]|\d{1,9}[.)]))\xa0", re.MULTILINE)
_CELL_WALL = re.compile(r"(?<!\\)\|")


class Rules(NamedTuple):
    """Each block has the place where it begins."""

    file: Path
    blocks: Sequence[tuple[b.Block, Position]]
    warnings: Sequence[Problem]


class _Markdown(MarkdownIt):
    """No address is opened, so each is kept as typed."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


def phrases_in(rulebook: Rulebook, source: Source) -> list[Phrase]:
    found: list[Phrase] = []

    def note(phrase: Phrase) -> str:
        found.append(phrase)
        return phrase.text

    read_rules(rulebook, source, note)
    return found


def read_rules(rulebook: Rulebook, source: Source, word: Word | None = None) -> Rules:
    file = rules_file(rulebook.file, source)
    warnings: list[Problem] = []
    text = rules_text(file, warnings)
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    icons = picture_names(source.folders, "art/icons")
    reader = _Reader(file, _HARD_SPACE.sub(r"\1 ", text), Passages(word, icons) if word else None)
    blocks = list(reader.blocks(0))
    if problems := reader.inline.problems:
        raise InputError(*in_file_order(problems))
    if all(isinstance(block, b.Divider) for block, _ in blocks):
        raise refusal(Position(file), "the rulebook is empty; write its rules here")
    if tags := reader.inline.tags:
        more = f", here and in {counted(len(tags) - 1, 'more place')}" if len(tags) > 1 else ""
        message = f"HTML prints as it is typed{more}; use Markdown, or write \\< if that is meant"
        warnings.append(Problem(tags[0], message))
    warnings += typos((("", node) for node in reader.inline.words), icons, is_file=False)
    return Rules(file, blocks, warnings)


class _Reader:
    """Each method takes the tokens of its block, up to the one that closes it."""

    def __init__(self, file: Path, text: str, passages: Passages | None) -> None:
        self._passages = passages
        self._file, self._lines, self.inline = file, text.split("\n"), InlineReader()
        # Unjoined, an escaped colon can be told from one that opens an icon.
        self._markdown = _Markdown().enable("table").disable("text_join")
        self._references: dict[str, object] = {}
        self._tokens = iter(self._markdown.parse(text, self._references))

    def _at(self, token: Token) -> Position:
        return Position(self._file, token.map[0] + 1 if token.map else 1)

    def _inside(self) -> Iterator[Token]:
        for token in self._tokens:
            if token.nesting < 0:
                return
            yield token

    def blocks(self, depth: int) -> Iterator[tuple[b.Block, Position]]:
        for token in self._inside():
            at = self._at(token)
            yield from ((block, at) for block in self._block(token, at, depth))

    def _block(self, token: Token, at: Position, depth: int) -> Iterator[b.Block]:
        match token.type:
            case "heading_open":
                yield b.Heading(int(token.tag[1]), self._words("heading", at))
            case "paragraph_open":
                yield from _paragraphs(self._words("text", at))
            case "blockquote_open":
                yield b.Quote(self._nested(at, depth))
            case "bullet_list_open" | "ordered_list_open":
                first = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                items = [self._nested(self._at(item), depth) for item in self._inside()]
                yield b.Listing(items, first)
            case "table_open":
                yield self._table(at)
            case "fence" | "code_block":
                text = self._reworded("code", token.content, at)
                lines = text.expandtabs(4).removesuffix("\n").split("\n")
                numbered = enumerate(lines, at.line + (token.type == "fence"))
                yield b.Code([b.Run(line, at._replace(line=n), "code") for n, line in numbered])
            case "hr":
                yield b.Divider(breaks_page=False)
            case "html_block":
                yield from self._html(token.content, at)

    def _html(self, text: str, at: Position) -> Iterator[b.Block]:
        if PAGE_BREAK.match(text.strip()):
            yield b.Divider(breaks_page=True)
        text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        tokens = self._parsed(self._reworded("text", text, at))
        yield from _paragraphs(list(self.inline.read(tokens, at)))

    def _reworded(self, kind: str, typed: str, at: Position) -> str:
        return self._passages.reworded(kind, typed, at) if self._passages else typed

    def _parsed(self, text: str) -> list[Token]:
        (token,) = self._markdown.parseInline(text, self._references)
        return token.children or []

    def _nested(self, at: Position, depth: int) -> list[b.Block]:
        if depth == MAX_DEPTH:
            message = f"lists and quotes go {MAX_DEPTH} deep at most; indent this less"
            raise refusal(at, message)
        return [block for block, _ in self.blocks(depth + 1)]

    def _words(self, kind: str, at: Position) -> list[b.Run | b.Image]:
        words: list[b.Run | b.Image] = []
        for token in self._inside():
            text = self._reworded(kind, token.content, at)
            tokens = token.children if text == token.content else self._parsed(text)
            words += self.inline.read(tokens or (), at)
        return words

    def _table(self, at: Position) -> b.Table:
        rows: list[list[b.Inline]] = []
        aligns: list[float | None] = []
        for _ in self._inside():  # the head, then the body
            for row in self._inside():
                cells = [(cell, self._words("cell", self._at(row))) for cell in self._inside()]
                aligns = [_ALIGNS.get(str(cell.attrs.get("style"))) for cell, _ in cells]
                rows.append([words for _, words in cells])
                self._refuse_lost_cells(self._at(row), len(cells))
        if len(aligns) > MAX_COLUMNS:
            message = f"this table is over the limit of {MAX_COLUMNS} columns; split it in two"
            self.inline.problems.append(Problem(at, message))
        return b.Table(rows, aligns)

    def _refuse_lost_cells(self, at: Position, columns: int) -> None:
        """Markdown drops them with no word."""
        typed = _CELL_WALL.split(self._lines[at.line - 1])
        start = 0 if typed[0].strip(" \t>-*+.0123456789") else 1
        if any(cell.strip() for cell in typed[start + columns :]):
            message = "this row has more cells than the header; add a column, or write \\| for a |"
            self.inline.problems.append(Problem(at, message))


def _paragraphs(words: b.Inline) -> Iterator[b.Block]:
    """A line that holds only pictures is a figure, and one that says so is a page break."""
    lines: list[list[b.Run | b.Image]] = [[]]
    for each in words:
        lines[-1].append(each)
        if isinstance(each, b.Run) and each.text == SOFT_BREAK:
            lines.append([])
    for kind, alike in groupby(lines, _kind_of_line):
        joined = [each for line in alike for each in line]
        if kind == "figure":
            yield b.Figure(b.only_images(joined))
        elif kind == "page":
            yield b.Divider(breaks_page=True)
        elif kind == "words":
            yield b.Paragraph(joined)


def _kind_of_line(line: b.Inline) -> str:
    if b.only_images(line):
        return "figure"
    runs = [each for each in line if isinstance(each, b.Run)]
    if not (text := "".join(run.text for run in runs).strip()):
        return "blank"
    is_code = any(run.role == "code" for run in runs)
    return "page" if PAGE_BREAK.fullmatch(text) and not is_code else "words"

"""The words of one Markdown paragraph, heading or cell, each with its line in the file."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from pnp.definition.tree import Node
from pnp.errors import Position, Problem
from pnp.systems.cards.rulebook.blocks import Image, Run

SOFT_BREAK = "\n"
WEB = ("http://", "https://")
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
PAGE_BREAK = re.compile(r"\\(?:newpage|pagebreak|page)|<!--\s*(?:page.?break|newpage)\s*-->", re.I)
_ICON = re.compile(r"(:[\w-]+(?::[\w-]+)*:)")
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_UNREAD_IMAGE = re.compile(r"!\[[^\[\]]*\]\(([^()]+)\)")
_WIDTH = re.compile(r"(\d{1,3}(?:\.\d+)?) ?(mm|%)")
_ROLES = {(0, 0): "body", (1, 0): "bold", (0, 1): "italic", (1, 1): "bold-italic"}


class InlineReader:
    """`tags` are where raw HTML stands, which is kept as text. `words` may name icons."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.tags: list[Position] = []
        self.words: list[Node] = []
        self._addresses: set[str] = set()  # each is printed once

    def read(self, tokens: Sequence[Token], at: Position) -> Iterator[Run | Image]:
        depths = {"strong": 0, "em": 0}
        address = ""
        for token in tokens:
            role = _ROLES[bool(depths["strong"]), bool(depths["em"])]
            text = unicodedata.normalize("NFC", token.content)
            match token.type:
                case "strong_open" | "strong_close" | "em_open" | "em_close":
                    depths[token.tag] += token.nesting
                case "text":
                    self._refuse_unread_image(text, at)
                    self.words.append(Node(text, at))
                    address = "" if token.content == address else address
                    for index, part in enumerate(_ICON.split(text)):
                        yield Run(part, at, role, "icon" if index % 2 else "words")
                case "text_special":
                    yield Run(text, at, role)
                case "code_inline":
                    yield Run(text, at, "code")
                case "softbreak" | "hardbreak":
                    yield Run(SOFT_BREAK, at, role, "words" if token.type[0] == "s" else "break")
                    at = at._replace(line=at.line + 1)
                case "link_open":
                    address = str(token.attrs["href"])
                case "link_close" if address not in self._addresses and address.startswith(WEB):
                    self._addresses.add(address)
                    yield Run(f" ({address})", at)  # paper cannot be clicked
                case "image":
                    yield self._image(token, at)
                case "html_inline" if _BREAK.fullmatch(text):
                    yield Run("", at, role, "break")
                case "html_inline" if not COMMENT.fullmatch(text):
                    self.tags.append(at)
                    yield Run(text, at, role)
            if token.type in ("image", "html_inline"):
                at = at._replace(line=at.line + text.count("\n"))

    def _image(self, token: Token, at: Position) -> Image:
        caption = [each for each in self.read(token.children or (), at) if isinstance(each, Run)]
        width = _WIDTH.fullmatch(str(token.attrs.get("title", "")).strip())
        if width and not float(width[1]):
            self.problems.append(Problem(at, 'this picture has no width; give one such as "60mm"'))
        if not (source := str(token.attrs["src"])):
            self.problems.append(Problem(at, "this picture names no file; put one in its brackets"))
        return Image(source, at, caption, width[1] + width[2] if width else "")

    def _refuse_unread_image(self, text: str, at: Position) -> None:
        if found := _UNREAD_IMAGE.search(text):
            message = f"Markdown does not take '{found[1]}' for a picture; write (<{found[1]}>)"
            self.problems.append(Problem(at, message))

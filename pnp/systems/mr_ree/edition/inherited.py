"""Keeps what an edition inherits from the bundled game true of its own cast and plan."""

import re
from collections.abc import Mapping
from functools import cache

from pnp.bundle import GAME_FILE, bundled_yaml, is_installed
from pnp.definition.source import Source
from pnp.definition.tree import Node, text_of
from pnp.definition.yaml_reader import read_yaml
from pnp.drawing.templates.art_files import picture_file
from pnp.drawing.templates.stand_ins import is_bundled
from pnp.errors import Position
from pnp.language.phrases import fill
from pnp.systems.mr_ree.edition.manor import FOLDER, bundled_manor

ANY_CAST = FOLDER / "prose" / "any-cast.yaml"
_NAMING = {"story", "relationships", "motive", "confessions", "cases", "search-key"}


def _is_inherited(node: Node | None) -> bool:
    return node is not None and is_installed(node.at.file)


def _name(root: Node, who: str) -> str:
    return text_of(root.find(["characters", who, "name"]))


def _detective(root: Node) -> str:
    return _name(root, str(root.find(["detective"]).value))


@cache
def for_any_cast() -> dict[str, str]:
    return {key: text.strip() for key, text in bundled_yaml(ANY_CAST).items()}


def successors(cast: Mapping[str, str], detective: str) -> dict[str, str]:
    """By the name of each bundled character, that of whoever has the part."""
    manor = bundled_manor()
    parts = {**cast, manor["detective"]: cast[detective]}
    return {old["name"]: parts[who] for who, old in manor["characters"].items() if who in parts}


def with_short_forms(old: str, new: str) -> dict[str, str]:
    """Aunt Agatha is Agatha, but Lady Grey is not Grey."""
    title, _, short = old.rpartition(" ")
    return {short: short if new.endswith(f" {short}") else new.removeprefix(f"{title} "), old: new}


def renamed(text: str, names: Mapping[str, str]) -> str:
    olds = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"\b(?:{olds})\b", lambda old: names[old[0]], text)


def _new_names(root: Node) -> dict[str, str]:
    detective = str(root.find(["detective"]).value)
    cast = {who: name for who in bundled_manor()["characters"] if (name := _name(root, who))}
    names: dict[str, str] = {}
    for old, new in successors(cast | {detective: _detective(root)}, detective).items():
        names |= with_short_forms(old, new) if new else {}
    return names


def rewritten(source: Source) -> dict[str, str]:
    """For each text that `follow_edition` may have written, the bundled one that it was."""
    if all(map(is_installed, source.files)):
        return {}
    names, story = _new_names(source.root), for_any_cast()["story"]
    found = {fill(story, detective=_detective(source.root)): story}
    if any(old != new for old, new in names.items()):
        found |= {new: old for old in _naming_texts() if (new := renamed(old, names)) != old}
    return found


@cache
def _naming_texts() -> list[str]:
    root = read_yaml(FOLDER / GAME_FILE, [])
    named = (node.value for path, node in root.walk() if _NAMING.intersection(path))
    return [text.strip() for text in named if isinstance(text, str)]


def _rewrite(source: Source, node: Node, text: str) -> None:
    """The text is then the edition's own, and so is never rewritten twice."""
    if text != node.value:
        node.value, node.at = text, Position(source.files[0])


def _replace_story(source: Source) -> None:
    if (story := source.root.get("story")) and _is_inherited(story):
        _rewrite(source, story, fill(for_any_cast()["story"], detective=_detective(source.root)))


def _leave_the_manor(source: Source) -> None:
    """Its gardens go. A game that has redrawn the house keeps that as its cover."""
    root, board = source.root, source.root.find(["board"])
    assert isinstance(root.value, dict) and isinstance(board.value, dict)
    if _is_inherited(board.get("scenery")):
        del board.value["scenery"]
    house = picture_file(source.folders, "art/scenes/house")
    if house and not is_bundled(house, "art/scenes"):
        root.value.setdefault("cover", Node("scenes/house", root.at))


def follow_edition(source: Source, is_manor: bool) -> bool:
    """Puts in the new names, drops what is no longer true, and says whether anything changed."""
    root, cast = source.root, bundled_manor()["characters"]
    if all(map(is_installed, source.files)):
        return False
    before = root.plain()
    if not is_manor or sum(bool(_name(root, who)) for who in cast) * 2 < len(cast):
        _replace_story(source)
    if not is_manor:
        _leave_the_manor(source)
    names = _new_names(root)
    if any(old != new for old, new in names.items()):
        for path, node in root.walk():
            if isinstance(node.value, str) and _NAMING.intersection(path) and _is_inherited(node):
                _rewrite(source, node, renamed(node.value, names))
    return root.plain() != before

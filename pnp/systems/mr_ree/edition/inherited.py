"""Keeps what an edition inherits from the bundled game true of its own cast and plan."""

import re

from pnp.bundle import TEMPLATES, bundled_yaml, is_installed
from pnp.definition.source import Source
from pnp.definition.tree import Node
from pnp.drawing.templates.art_files import picture_file
from pnp.drawing.templates.stand_ins import is_bundled
from pnp.errors import Position
from pnp.language.phrases import fill
from pnp.systems.mr_ree.edition.manor import bundled_manor

_NAMING = {"story", "relationships", "motive", "confessions", "cases", "search-key"}


def _is_inherited(node: Node | None) -> bool:
    return node is not None and is_installed(node.at.file)


def _name(root: Node, who: str) -> str:
    name = root.find(["characters", who, "name"]).value
    return name.strip() if isinstance(name, str) else ""


def _detective(root: Node) -> str:
    return _name(root, str(root.find(["detective"]).value))


def _new_names(root: Node) -> dict[str, str]:
    """By the old name and its short form. Aunt Agatha is Agatha, but Lady Grey is not Grey."""
    manor, names = bundled_manor(), {}
    for who, person in manor["characters"].items():
        if new := _detective(root) if who == manor["detective"] else _name(root, who):
            title, _, short = person["name"].partition(" ")
            names[person["name"]] = new
            names[short] = short if new.endswith(f" {short}") else new.removeprefix(f"{title} ")
    return names


def _rewrite(source: Source, node: Node, text: str) -> None:
    """The text is then the edition's own, and so is never rewritten twice."""
    if text != node.value:
        node.value, node.at = text, Position(source.files[0])


def _replace_story(source: Source) -> None:
    if (story := source.root.get("story")) and _is_inherited(story):
        told = bundled_yaml(TEMPLATES / "mr-ree" / "any-cast.yaml")["story"]
        _rewrite(source, story, fill(told, detective=_detective(source.root)))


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
        pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
        for path, node in root.walk():
            if isinstance(node.value, str) and _NAMING.intersection(path) and _is_inherited(node):
                _rewrite(source, node, pattern.sub(lambda old: names[old[0]], node.value))
    return root.plain() != before

"""Finds a game and follows its `extends` and `pack-for` into one tree."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pnp.bundle import GAME_FILE, TEMPLATES, bundled_games, first_edition, is_installed
from pnp.definition.inheriting.replacing import (
    emptied,
    read_replace,
    split_replace,
)
from pnp.definition.inheriting.stray_keys import misspelt_words, pack_problems
from pnp.definition.slips import typed_breaks
from pnp.definition.source import FORMAT, Pack, Source
from pnp.definition.tree import Node, merge
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import InputError, Position, Problem, refusal, suggest

MAX_CHAIN = 100
Admit = Callable[[Path, Position], None]  # a file, and where it is named


def read_source(reference: str, drafts: bool = False, admit: Admit = lambda *_: None) -> Source:
    """`reference` is a bundled game's name, a YAML file, or a folder that holds a game.yaml.

    `admit` may refuse a file that the game builds on, before it is read.
    """
    if _names_this_folder(reference):
        reference = "."
    path = _find(reference, Path(), Path(reference))
    warnings: list[Problem] = []
    source = _read(path, (), [], warnings, admit)
    for tree in source.trees:
        if not is_installed(tree.at.file):
            warnings += typed_breaks(tree)
    return replace(source, drafts=drafts, warnings=warnings)


def _names_this_folder(reference: str) -> bool:
    """A kit's pages name a game by its folder, and their commands work from inside it too."""
    if reference in bundled_games() or os.path.lexists(reference) or not os.access(GAME_FILE, 0):
        return False
    return reference.removeprefix("./") == Path.cwd().name


def _find(reference: str, beside: Path, asked_at: Position | Path) -> Path:
    if reference in bundled_games():
        return TEMPLATES / reference / GAME_FILE
    path = beside / reference.replace("\\", "/")
    # Unlike Path's, these two answer no for a name that the system refuses.
    if os.path.isdir(path):  # noqa: PTH112
        path /= GAME_FILE
    if not os.path.isfile(path):  # noqa: PTH113
        remedy = suggest(reference, bundled_games())
        message = f"there is no game at '{path}'; give a YAML file's path, or {remedy}"
        raise refusal(asked_at, message)
    return path


def read_file(path: Path) -> Source:
    """One file that builds on no other, such as a brief."""
    problems: list[Problem] = []
    warnings: list[Problem] = []
    root = _read_root(path, problems, warnings)
    warnings += typed_breaks(root)
    return Source(path.stem, root, (path,), problems=problems, trees=(root,), warnings=warnings)


def _read_root(path: Path, problems: list[Problem], warnings: list[Problem]) -> Node:
    root = read_yaml(path, problems, warnings)
    if not isinstance(root.value, dict):
        message = "a game is a list of 'key: value' lines; start it with 'format: 1'"
        raise refusal(root.at, message)
    _check_format(root, problems)
    return root


def _read(
    path: Path,
    chain: tuple[Path, ...],
    problems: list[Problem],
    warnings: list[Problem],
    admit: Admit,
) -> Source:
    root = _read_root(path, problems, warnings)
    name = path.absolute().resolve().parent.name if path.name == GAME_FILE else path.stem
    name = name if name.strip(".") else "game"  # it becomes a folder's name
    chain = (*chain, path.resolve())

    def under(key: str) -> Source:
        file = _follow(root, key, chain, problems)
        admit(file, root.find([key]).at)
        return _read(file, chain, problems, warnings, admit)

    if root.get("pack-for"):
        return _pack(name, path, root, under("pack-for"))
    if root.get("extends"):
        base = under("extends")
        if base.pack:
            message = "a pack cannot be extended; use 'pack-for' to add cases after it"
            raise InputError(*problems, Problem(root.at, message))
        problems += misspelt_words(base.root.get("words"), root.get("words"))
        return extended(base, name, path, root)
    listed, rest = split_replace(root)
    if listed:
        message = "this file extends no game, so it replaces nothing; add 'extends', or delete this"
        problems.append(Problem(listed.key_at or listed.at, message))
    return Source(name, rest, (path,), problems=problems, trees=(root,))


def extended(base: Source, name: str, path: Path, root: Node) -> Source:
    listed, rest = split_replace(root)
    assert isinstance(rest.value, dict)
    own = Node({key: node for key, node in rest.value.items() if key != "extends"}, root.at)
    replaced = tuple(read_replace(listed, own, base.problems))
    return replace(
        base,
        name=name,
        root=merge(emptied(base.root, replaced), own, base.problems),
        files=(path, *base.files),
        trees=(root, *base.trees),
        base=base,
        replaced=(*base.replaced, *replaced),
    )


def on_first_edition(source: Source) -> Source | None:
    """The same files, laid over the first edition of the bundled game that they build on."""
    first = first_edition(source.folders[-1].name) if is_installed(source.folders[-1]) else None
    own = [
        each for each in zip(source.files, source.trees, strict=True) if not is_installed(each[0])
    ]
    if first is None or source.pack or len(source.files) - len(own) > 1:
        return None
    earlier = read_source(first)
    if len(own) == len(source.files):  # it extends no bundled game, and borrows only its art
        files, trees = (*source.files, *earlier.files), (*source.trees, *earlier.trees)
        return replace(source, files=files, trees=trees)
    for path, root in reversed(own):
        earlier = extended(earlier, source.name, path, root)
    return earlier


def _check_format(root: Node, problems: list[Problem]) -> None:
    node = root.get("format")
    if node is None:
        problems.append(Problem(root.at, f"'format' is missing; add the line 'format: {FORMAT}'"))
    elif isinstance(node.value, str) and node.value.lstrip("0").removesuffix(".0") != str(FORMAT):
        message = f"this is format {node.value}, and this pnp reads format {FORMAT}; upgrade pnp"
        if not node.value.replace(".", "").strip("0").isdigit():
            message = f"'{node.value}' is no format; write 'format: {FORMAT}'"
        raise refusal(node.at, message)
    assert isinstance(root.value, dict)
    root.value.pop("format", None)


def _follow(root: Node, key: str, chain: tuple[Path, ...], problems: list[Problem]) -> Path:
    node = root.find([key])
    if not isinstance(node.value, str):
        message = f"'{key}' must name a game; give a bundled game's name or a relative path"
        raise InputError(*problems, Problem(node.position, message))
    if node.value.replace("\\", "/").startswith("//"):
        raise refusal(node.at, "this names another computer; give a relative path")
    path = _find(node.value, node.at.file.parent, node.at)
    if path.resolve() in chain:
        loop = " -> ".join(file.name for file in (*chain[chain.index(path.resolve()) :], path))
        raise refusal(node.at, f"'{key}' goes round in a loop ({loop}); break it")
    if len(chain) >= MAX_CHAIN:
        message = f"over the limit of {MAX_CHAIN} files that build on each other; merge some"
        raise refusal(node.at, message)
    return path


def _pack(name: str, path: Path, root: Node, box: Source) -> Source:
    assert isinstance(box.root.value, dict)
    box.problems.extend(pack_problems(root, box.root))
    if not root.get("cases"):
        raise InputError(*box.problems, Problem(root.at, "'cases' is missing; a pack needs some"))
    title, edition, theirs = root.get("title"), root.get("edition"), box.root.get("cases")
    under = box.pack or Pack("", (), ())
    editions = [edition] if edition and isinstance(edition.value, str) else []
    preceding = theirs.value if theirs and isinstance(theirs.value, list) else []
    named = title.value if title and isinstance(title.value, str) else name
    pack = Pack(named, (*under.editions, *editions), (*under.preceding_cases, *preceding))
    own = {key: node for key in ("language", "cases") if (node := root.get(key))}
    tree = Node(box.root.value | own, root.at)
    files, trees = (path, *box.files), (root, *box.trees)
    return replace(box, name=name, root=tree, files=files, pack=pack, trees=trees, base=box)

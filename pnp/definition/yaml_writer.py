"""YAML that a designer will go on to edit."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pnp.bundle import GAME_FILE, TEMPLATES, bundled_games

_WIDTH = 92


class OneLine(NamedTuple):
    """A list or a mapping that is written in brackets."""

    value: object


class _Tidy(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else ">" if len(text) > _WIDTH - 20 else None
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)

    def represent_items(self, items: list[Any]) -> yaml.SequenceNode:
        on_one_line = all(isinstance(item, int) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, on_one_line)

    def represent_line(self, line: OneLine) -> yaml.Node:
        node = self.represent_data(line.value)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node


_Tidy.add_representer(OneLine, _Tidy.represent_line)
_Tidy.add_representer(str, _Tidy.represent_text)
_Tidy.add_multi_representer(str, _Tidy.represent_text)  # such as a translated text
_Tidy.add_representer(list, _Tidy.represent_items)


def as_yaml(data: Mapping[str, Any]) -> str:
    return yaml.dump(dict(data), Dumper=_Tidy, sort_keys=False, allow_unicode=True, width=_WIDTH)


def reference(game: Path, beside: Path) -> str:
    """How a file in the folder `beside` names a game file, in `extends` or `pack-for`."""
    game = game.resolve()
    if game.name == GAME_FILE and game.parent.parent == TEMPLATES:
        return game.parent.name
    try:
        relative = Path(os.path.relpath(game, beside.resolve())).as_posix()
    except ValueError:  # on another drive
        return game.as_posix()
    return f"./{relative}" if relative in bundled_games() else relative

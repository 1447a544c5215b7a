"""The settings file that remembers a printer."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from pnp.definition.decoding import read_text
from pnp.definition.tree import Node
from pnp.definition.yaml_reader import read_yaml
from pnp.errors import InputError, Problem, refusal, suggest
from pnp.settings.printer import READERS, as_typed
from pnp.storage.writing import save

_KEYS = {name.replace("_", "-"): name for name in READERS}
_HEADING = "# My printer, for pnp. An option on the command line wins over a line here.\n"


def usual_file() -> Path:
    return Path(os.environ.get("PNP_SETTINGS") or Path(click.get_app_dir("pnp"), "settings.yaml"))


def _entries(path: Path, problems: list[Problem]) -> dict[str, Node]:
    if all(line.strip()[:1] in ("", "#") for line in read_text(path).splitlines()):
        return {}
    root = read_yaml(path, problems)
    if not isinstance(root.value, dict):
        raise refusal(root.at, "write one setting to a line, such as 'paper: letter'")
    return root.value


def _name(key: str) -> str | None:
    return _KEYS.get(key.lower().replace("_", "-").removeprefix("--"))


def read_printer(path: Path) -> dict[str, Any]:
    problems: list[Problem] = []
    values = {}
    for key, node in _entries(path, problems).items():
        plain = node.plain()
        if (name := _name(key)) is None:
            message = f"there is no setting '{key}'; {suggest(key, _KEYS)}"
            problems.append(Problem(node.key_at or node.at, message))
        elif name in values:
            problems.append(Problem(node.key_at or node.at, f"'{key}' is set twice; keep one"))
        elif isinstance(plain, str | list | dict):
            try:
                text = ",".join(map(str, plain)) if isinstance(plain, list) else str(plain)
                values[name] = READERS[name](text)
            except ValueError as error:
                problems.append(Problem(node.at, str(error)))
    if problems:
        raise InputError(*problems)
    return values


def remember(path: Path, values: Mapping[str, Any]) -> None:
    """Changes only the lines of these settings, so that the owner's comments stay."""
    lines = (read_text(path) if path.exists() else _HEADING).splitlines()
    entries = _entries(path, []) if path.exists() else {}
    present = {_name(key): node for key, node in entries.items()}
    for name, value in values.items():
        line = f"{name.replace('_', '-')}: {as_typed(name, value)}"
        if (node := present.get(name)) is None:
            lines.append(line)
        else:
            index = node.at.line - 1
            comment = re.search(r"\s+#.*", lines[index])
            lines[index] = line + (comment[0] if comment else "")
    if any(not _is_one_line(node) for node in entries.values()):
        raise refusal(path, "--remember needs one setting to a line; edit it by hand")
    real = Path(os.path.realpath(path))
    save(real.parent, {real.name: "\n".join([*lines, ""]).encode()}, force=True)


def _is_one_line(node: Node) -> bool:
    key = node.key_at or node.at
    parts = node.value if isinstance(node.value, list) else [node]
    return key.column == 1 and all(part.at.line == key.line for part in parts)

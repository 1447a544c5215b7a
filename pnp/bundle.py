"""Where the bundled templates and fonts are, in a wheel or in a checkout."""

from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
COMMON = TEMPLATES / "common"
FONTS = _ROOT / "fonts"
GAME_FILE = "game.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
LANGUAGES = "languages"  # a game's folder of catalogues


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob(f"*/{GAME_FILE}"))


def first_edition(name: str) -> str | None:
    """The bundled game that keeps this one as it was first printed, if it has changed since."""
    return first if (first := f"{name}-first") in bundled_games() else None


def bundled_yaml(path: Path) -> dict[str, Any]:
    import yaml  # not for --help

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load(path.read_text("utf-8"), loader))


@cache
def bundled_game(name: str) -> dict[str, Any]:
    """Its file as plain data, which all callers share and none may change."""
    return bundled_yaml(TEMPLATES / name / GAME_FILE)


def is_installed(path: Path) -> bool:
    return path.is_relative_to(TEMPLATES)

"""Where the bundled templates and fonts are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
COMMON = TEMPLATES / "common"
FONTS = _ROOT / "fonts"
GAME_FILE = "game.yaml"
GAMES = ("junior-detective", "mr-ree")  # the rest of what is bundled are starters


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob(f"*/{GAME_FILE}"))

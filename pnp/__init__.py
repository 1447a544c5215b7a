"""Print-and-play kits from YAML. These names and the command line are the public interface."""

from pnp.api import Game, Kit, build, check, generate, load
from pnp.errors import InputError, UnsoundError

__all__ = ["Game", "InputError", "Kit", "UnsoundError", "build", "check", "generate", "load"]

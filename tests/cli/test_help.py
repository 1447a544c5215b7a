import subprocess
import sys

import pytest

LIST_IMPORTS = """
import sys
before = set(sys.modules)
from pnp.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*{name.partition(".")[0] for name in set(sys.modules) - before}, file=sys.stderr)
"""


@pytest.mark.parametrize("command", [["--help"], ["build", "--help"]])
def test_help_imports_no_library_but_click(command):
    result = subprocess.run(
        [sys.executable, "-c", LIST_IMPORTS, *command], capture_output=True, text=True, check=True
    )
    assert "Usage:" in result.stdout
    libraries = set(result.stderr.split()) - sys.stdlib_module_names
    assert libraries - {"colorama"} == {"pnp", "click"}  # click uses colorama on Windows

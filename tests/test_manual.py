"""The manual, followed page by page."""

import re
import shlex
from pathlib import Path

import pytest

from pnp.cli import main
from tests.support.commands import pnp
from tests.support.games import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:`([^`\s]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
EXAMPLES = re.compile(r"^pnp |^```python", re.MULTILINE)


def file_name(lead, code):
    """An example file is named in its first line, or at the end of the line before it."""
    named = re.match(r"(?:#|<!--) (\S+\.\w+)", code)
    return named[1] if named else lead


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if EXAMPLES.search(page.read_text("utf-8"))],
    ids=lambda p: p.stem,
)
@pytest.mark.slow
def test_the_examples_run_as_written(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for lead, language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, {})
        elif language == "sh":
            for line in re.findall(r"^pnp .*", code, re.MULTILINE):
                brief = re.sub(r"--games \d{4,}", "--games 100", line)  # long runs add only time
                result = pnp(*shlex.split(brief, comments=True)[1:])
                assert result.exit_code == 0, f"{line}\n{result.stderr}"
        elif language in ("yaml", "xml", "csv"):
            name = file_name(lead, code)
            assert name, f"name this example's file:\n{code}"
            write(Path(name), code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"`!\[[^`]*`", "", page.read_text("utf-8"))  # examples of Markdown
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page_and_the_reference_every_option():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    reference = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name, command in main.commands.items():
        options = [flag for param in command.params for flag in param.opts if flag.startswith("--")]
        assert [word for word in (f"pnp {name}", *options) if word not in reference] == []

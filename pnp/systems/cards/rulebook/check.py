"""What `pnp check` says of the rulebook."""

from pnp.definition.source import Source
from pnp.language.english import counted
from pnp.systems.cards.rulebook.blocks import Heading, runs_in
from pnp.systems.cards.rulebook.markdown.reading import read_rules
from pnp.systems.cards.rulebook.model import RULEBOOK, Rulebook
from pnp.systems.report import Report


def check_rulebook(rulebook: Rulebook, source: Source, report: Report) -> None:
    rules = read_rules(rulebook, source)
    texts = [
        (block, "".join(run.text for run in runs_in(block)).split()) for block, _ in rules.blocks
    ]
    headings = [
        (block.level, " ".join(text)) for block, text in texts if isinstance(block, Heading)
    ]
    report.lines.append(f"{RULEBOOK}: {rulebook.file}, with {counted(len(headings), 'heading')}")
    report.lines += (f"{'  ' * level}{text}" for level, text in headings)
    report.details[RULEBOOK] = {"file": rulebook.file, "headings": [text for _, text in headings]}
    report.warnings += rules.warnings

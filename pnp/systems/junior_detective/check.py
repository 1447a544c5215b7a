"""`pnp check` for Junior Detective: judges every case and the board, and explains each failure."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.bundle import is_installed
from pnp.definition.source import Source
from pnp.errors import Problem
from pnp.systems.junior_detective.board.check import board_marks
from pnp.systems.junior_detective.cases.deduction import Finding, Judge
from pnp.systems.junior_detective.cases.difficulty import listed_grades
from pnp.systems.junior_detective.cases.failures import failure, look_alikes, solution
from pnp.systems.junior_detective.cases.preceding import preceding_cases
from pnp.systems.junior_detective.model import Game
from pnp.systems.report import Report


def check(game: Game, source: Source, spoilers: bool) -> Report:
    judge = Judge(game)
    findings = [judge.judge(case) for case in game.cases]
    report = Report(details={"edition": game.edition, "cases": []})
    for index, finding in enumerate(findings):
        at, name = source.locate("cases", index), f"case {finding.case.number}"
        reasons = list(finding.flaws)
        if finding.verdict != "solvable":
            report.faults.append(fault(judge, finding, source, index, spoilers))
            reasons = [report.faults[-1].message]
        elif reasons:
            message = f"{name} is unfair: {'; and '.join(reasons)}; try other cards"
            report.warnings.append(Problem(at, message))
        elif _is_given_away(judge, finding):
            message = f"the evidence of {name} names the culprit by itself; make it vaguer"
            report.advice.append(Problem(at, message))
        report.lines.append(_row(game, finding, spoilers))
        report.details["cases"].append(_record(finding, reasons))
    report.warnings += _repeats(judge, findings, source)
    if not source.pack:
        report.advice += look_alikes(judge, source)
    report.summary = _summary(findings)
    if game.board:
        marks = board_marks(game, source)
        faults = [mark.problem for mark in marks if mark.is_fault]
        report.faults += faults
        if not (faults or source.pack):
            report.advice += [mark.problem for mark in marks]
        report.details["board"] = {"ok": not faults}
        report.summary += f" The board is {'not ' if faults else ''}sound."
        if faults:
            report.summary += f" {_way_to_see(source)}"
    return report


def _way_to_see(source: Source) -> str:
    game = shlex.quote(source.reference if is_installed(source.files[0]) else str(source.files[0]))
    return f"`pnp board {game} --out board.png` shows its faults, and `--lay-out` makes a new one."


def fault(
    judge: Judge, finding: Finding, source: Source, index: int, spoilers: bool = False
) -> Problem:
    why = failure(judge, finding, spoilers)
    return Problem(source.locate("cases", index), f"case {finding.case.number} {why}")


def _is_given_away(judge: Judge, finding: Finding) -> bool:
    evidence = finding.case.evidence
    return bool(evidence) and len(judge.elimination.fitting(evidence)) == 1


def _record(finding: Finding, reasons: list[str]) -> dict[str, Any]:
    return {
        "number": finding.case.number,
        "title": finding.case.title,
        "verdict": finding.verdict,
        "suspects": finding.suspects,
        **({"accomplices": finding.accomplices} if finding.case.saw_accomplice else {}),
        "hiding": finding.hiding,
        "liars": list(finding.liars),
        "fair": finding.fair,
        "difficulty": finding.difficulty,
        "witnesses-needed": finding.needed and round(finding.needed, 2),
        "reasons": reasons,
    }


def _row(game: Game, finding: Finding, spoilers: bool) -> str:
    solvable = finding.verdict == "solvable"
    fairness = ("fair" if finding.fair else "unfair") if solvable else ""
    title = " ".join(finding.case.title.split())
    grade = finding.difficulty or ""
    row = f"{finding.case.number:>4}  {finding.verdict:<13}  {fairness:<6}  {grade:<8}  {title}"
    if spoilers and solvable:
        liars = ", ".join(game.witnesses[name].name for name in finding.liars)
        row += f": {solution(game, finding)}; lying: {liars or 'nobody'}"
    return row


def _repeats(judge: Judge, findings: Sequence[Finding], source: Source) -> Iterator[Problem]:
    preceding = [case for case in preceding_cases(source) if case.cards]
    taken = {case.number for case in preceding}
    first = {judge.testimony(case): case.number for case in preceding}
    for index, finding in enumerate(findings):
        number, at = finding.case.number, source.locate("cases", index)
        if number in taken:
            yield Problem(at, f"the box already has a case {number}; number this one on from there")
        if (twin := first.setdefault(finding.testimony, number)) != number:
            yield Problem(at, f"case {number} repeats the testimony of case {twin}; change a card")


def _summary(findings: Sequence[Finding]) -> str:
    grades = Counter(finding.difficulty for finding in findings)
    spread = ", ".join(f"{grades[name]} {name}" for name in listed_grades(grades))
    solvable, fair = len(findings) - grades[None], sum(finding.fair for finding in findings)
    return f"{solvable} of {len(findings)} cases solvable, {fair} fair ({spread})."

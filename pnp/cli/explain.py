"""pnp explain"""

import click

from pnp.cli.check import UNSOUND
from pnp.errors import InputError, Problem


@click.command()
@click.argument("game")
@click.argument("case", type=int)
def explain(game: str, case: int) -> None:
    """Walk through the case numbered CASE, step by step. This spoils it."""
    from pnp.games import Definition
    from pnp.games.junior_detective import explain as steps
    from pnp.games.junior_detective.deduction import Judge
    from pnp.games.junior_detective.model import with_cases

    definition = Definition(game)
    judge = Judge(with_cases(definition.game, definition.source))
    cases = {each.number: each for each in judge.game.cases}
    if case not in cases:
        remedy = f"its cases run from {min(cases)} to {max(cases)}" if cases else "add one"
        raise InputError(
            Problem(definition.source.locate("cases"), f"there is no case {case} here; {remedy}")
        )
    finding = judge.judge(cases[case])
    click.echo("\n".join(steps.explain(judge, finding)))
    if finding.verdict != "solvable":
        raise SystemExit(UNSOUND)

"""Which cases a quick kit holds, and which games can have one."""

from pnp.drawing.scene import DrawingError
from pnp.settings.part import Part
from pnp.systems.junior_detective.board.layout import HIDING_PLACES, WITNESSES
from pnp.systems.junior_detective.cases.deduction import Finding, Judge
from pnp.systems.junior_detective.cases.difficulty import GRADES
from pnp.systems.junior_detective.model import Game
from pnp.systems.picking import picked

MOST_CASES = 5
SUSPECTS = range(2, 41)


def require_room(game: Game) -> None:
    for name, count, counts in (
        ("witnesses", len(game.witnesses), WITNESSES),
        ("hiding places", len(game.hiding_places), HIDING_PLACES),
        ("suspects", len(game.suspects), SUSPECTS),
    ):
        if count not in counts:
            raise DrawingError(
                f"a quick kit holds {counts[0]} to {counts[-1]} {name}, and this game has {count}; "
                "leave --as out, to build the whole box"
            )


def chosen_cases(game: Game, part: Part) -> list[Finding]:
    """Gentlest first. Nothing secret has a say, so the choice tells a player nothing."""
    cases = picked(game.cases, part)
    if part.cases and len(cases) > MOST_CASES:
        raise DrawingError(
            f"--cases: a quick kit holds {MOST_CASES} cases, and these are {len(cases)}; "
            "name fewer, and build another kit for the rest"
        )
    findings = sorted(map(Judge(game).judge, cases), key=_gentlest_first)
    grades = list(dict.fromkeys(finding.difficulty for finding in findings))
    chosen = []
    for place in range(min(MOST_CASES, len(findings))):
        wanted = grades[place * len(grades) // MOST_CASES]
        chosen.append(next((each for each in findings if each.difficulty == wanted), findings[0]))
        findings.remove(chosen[-1])
    return sorted(chosen, key=_gentlest_first)


def _gentlest_first(finding: Finding) -> tuple[int, int]:
    assert finding.difficulty
    return GRADES.index(finding.difficulty), finding.case.number

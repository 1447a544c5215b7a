"""Junior Detective's logic by brute force, on plain YAML data. It shares no code with pnp."""

from itertools import combinations, permutations
from statistics import mean


def fitting(game, statements):
    claims = [statement.split() for statement in statements if statement != "nothing"]
    return [
        number
        for number, suspect in sorted(game["suspects"].items())
        if all((trait in suspect["traits"]) == (verb == "has") for verb, trait in claims)
    ]


def corrected(said, liars):
    def opposite(statement):
        verb, _, trait = statement.partition(" ")
        return {"has": f"lacks {trait}", "lacks": f"has {trait}"}.get(verb, statement)

    return [opposite(text) if who in liars else text for who, text in said.items()]


def dealt(person, case):
    (card,) = (content for number, content in person["cards"].items() if number in case["cards"])
    return card


def testimony(game, case):
    said = {who: dealt(witness, case) for who, witness in game["witnesses"].items()}
    return said, dealt(game["wise"], case)["lying"]


def is_fair(game, said, liars):
    truth = corrected(said, liars)
    culprit = fitting(game, truth)

    def frames(lying):
        left = fitting(game, corrected(said, lying))
        return len(left) == 1 and left != culprit

    if len(culprit) != 1:
        return False
    if liars and not (all(said[liar] != "nothing" for liar in liars) and frames([])):
        return False
    if not liars and not any(frames(card["lying"]) for card in game["wise"]["cards"].values()):
        return False
    return all(len(fitting(game, few)) > 1 for k in range(3) for few in combinations(truth, k))


def witnesses_needed(game, truth):
    return mean(
        next(k for k in range(len(order) + 1) if len(fitting(game, order[:k])) == 1)
        for order in permutations(truth)
    )


def solve(game, case):
    said, liars = testimony(game, case)
    left = fitting(game, corrected(said, liars))
    return {
        "verdict": {0: "contradictory", 1: "solvable"}.get(len(left), "ambiguous"),
        "suspects": left,
        "hiding": dealt(game["spy"], case)["hiding"],
        "liars": [who for who in said if who in liars],
        "fair": is_fair(game, said, liars),
    }

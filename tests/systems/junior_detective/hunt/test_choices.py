"""What the posters offer, the host's codes and the teams, for every bundled case."""

from collections import Counter
from itertools import product

import pytest

from pnp.decoders.tangle import EXITS, LANES
from pnp.pipeline.loading import LoadedGame
from pnp.settings.printer import Settings
from pnp.systems.junior_detective.clues import clues
from pnp.systems.junior_detective.hunt.checking import cleared, sums
from pnp.systems.junior_detective.hunt.mystery import mystery
from pnp.systems.junior_detective.hunt.party import teams

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def hunts():
    found = []
    for name in ("junior-detective", "junior-detective-2"):
        with LoadedGame(name).builder(Settings()) as builder:
            game = builder.game
            found += [(game, mystery(game, builder, case)) for case in game.cases]
    return found


def reached(fork):
    (bubble,) = [each for each in fork.bubbles if EXITS[fork.start] in each.lanes]
    return bubble


def test_each_string_leads_to_the_cases_card_and_the_passwords_letter(hunts):
    for game, hunt in hunts:
        cards = {clue.who: clue.meaning for clue in clues(game) if clue.number in hunt.case.cards}
        assert {each.who: reached(each.fork).says for each in hunt.stations} == cards
        assert reached(hunt.reveal).says == hunt.answer
        for station in hunt.stations:
            assert reached(station.fork).letter == 0
            assert len({bubble.letter for bubble in station.fork.bubbles}) == LANES


def test_a_poster_alone_does_not_favour_its_clue(hunts):
    rows = Counter()
    for game, hunt in hunts:
        for station in hunt.stations:
            rows[reached(station.fork).lanes[0]] += 1
            shown = {bubble.says for bubble in station.fork.bubbles}
            if station.who in game.witnesses:
                assert None in shown and len(shown) == LANES
                assert all(said.opposite() in shown for said in shown - {None})
    assert len(rows) == LANES and max(rows.values()) < 1.3 * min(rows.values())


def test_only_the_right_answer_adds_up(hunts):
    for game, hunt in hunts:
        codes, (culprit, hiding, accomplice) = sums(game, hunt), hunt.answer
        pairs = product(codes.suspects.items(), codes.places.items())
        assert [(n, id) for (n, a), (id, b) in pairs if a + b == codes.total] == [(culprit, hiding)]
        helpers = [
            n for n, a in codes.suspects.items() if a + codes.suspects[culprit] == codes.pair
        ]
        assert helpers == ([accomplice] if accomplice else [])
        assert not {culprit, accomplice} & set(cleared(game, hunt)[1::2])


def test_teams_that_set_off_together_start_apart():
    for children, size, posters in product(range(1, 41), (3, 4), range(2, 13)):
        made = teams(children, size, posters)
        first = [team.start for team in made if not team.waits]
        assert len(set(first)) == len(first) == min(len(made), posters)
        assert all(1 <= team.start <= posters for team in made)
        assert len(made) <= children <= 5 * len(made)

import pytest

from pnp.games import Definition
from pnp.games.junior_detective.playtest.box import GameBox


@pytest.fixture(scope="package")
def box():
    game = Definition("junior-detective").game
    return GameBox(game, game.board)

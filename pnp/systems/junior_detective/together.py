"""The numbers of the team game, which its sheet prints and its bots play by."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pnp.definition.fields import Model, Said, Text, at_most

MOST_TURNS, MOST_LEVELS, MOST_PLAYERS = 30, 4, 8  # what the sheet has room for
_Players = Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
_Turns = Annotated[int, Field(ge=1, le=MOST_TURNS)]
_Spaces = Annotated[int, Field(ge=1, le=6)]


class Level(Model):
    """`turns` is where the clock starts, by the number of players. `aim` is wins in 100 games."""

    name: Annotated[Text, Said("A level of the team game")]
    turns: Annotated[dict[_Players, _Turns], Field(min_length=1)]
    aim: Annotated[int, Field(ge=1, le=100)] | None = None


class Together(Model):
    """A wrong guess moves the clock on, and a `share` card moves it back, by so many spaces."""

    levels: Annotated[dict[str, Level], Field(min_length=1), at_most(MOST_LEVELS)]
    wrong_guess: _Spaces
    share: _Spaces

    @model_validator(mode="after")
    def _table_has_no_gap(self) -> Self:
        for key, level in self.levels.items():
            for players in self.players(MOST_PLAYERS):
                if players not in level.turns:
                    raise ValueError(f"the level '{key}' has no 'turns' for {players}; add them")
        return self

    def players(self, pawns: int) -> range:
        """A game that lists no pawns yet is held to its levels alone."""
        most = max(max(level.turns) for level in self.levels.values())
        return range(1, min(most, pawns or most) + 1)

    @property
    def middle(self) -> str:
        return list(self.levels)[(len(self.levels) - 1) // 2]

    @property
    def track(self) -> int:
        """The clock's highest number."""
        return max(max(level.turns.values()) for level in self.levels.values())

"""The players. They plan one errand ahead, and never forget or misread a card."""

from collections.abc import Sequence
from random import Random

from pnp.chance import shuffled
from pnp.systems.junior_detective.board.model import SPY, WISE
from pnp.systems.junior_detective.bots.notes import View
from pnp.systems.junior_detective.bots.streets import Walk

FINGERPRINT_WORTH = 2  # the steps of progress that a bot gives up for a Sleuth card
CUT_OFF = 10_000


class Careful:
    """Accuses only when it has heard Mrs. Wise and the Spy, and one suspect is left."""

    def __init__(self, view: View, whim: Random) -> None:
        self.seat, self.notes, self.table = view
        self.whim = whim
        # Its own order of preference settles ties, so that bots do not all take one route.
        self._people = shuffled(self.table.streets.locations, whim)

    def wants_wise(self) -> bool:
        return True

    def errands(self) -> tuple[str, ...]:
        """Whose cards it still needs."""
        clues, unsure = self.notes.clues, self.notes.is_unsure
        return tuple(
            who
            for who in self._people
            if who not in clues and (self.wants_wise() if who == WISE else unsure or who == SPY)
        )

    def goals(self) -> tuple[str, ...]:
        return self.errands() or (self.table.tokens[self.notes.hiding or ""],)

    def walk(self, walks: Sequence[Walk], may_jump: bool, may_draw: bool) -> Walk:
        goals, kinds, blocked = self.goals(), self.table.streets.kinds, self.table.blocked
        if arrivals := [walk for walk in walks if walk[-1] in goals]:
            return min(arrivals, key=lambda walk: (len(walk), goals.index(walk[-1])))
        steps = self.table.streets.steps_to(tuple(sorted(goals)), blocked)

        def cost(walk: Walk) -> float:
            kind = kinds.get(walk[-1])
            if kind == "bicycle" and may_jump:
                return -CUT_OFF
            if walk[-1] in blocked:
                return steps.get(walk[-2], CUT_OFF) + 1
            bonus = FINGERPRINT_WORTH if kind == "fingerprint" and may_draw else 0
            return steps.get(walk[-1], CUT_OFF) - bonus

        costs = list(map(cost, walks))
        least = min(costs)
        return self.whim.choice([w for w, c in zip(walks, costs, strict=True) if c == least])

    def jump(self) -> str:
        """To the goal that would have been the longest walk."""
        return self._furthest(self.goals())

    def visit(self) -> str:
        """With nothing left to ask, the location nearest to the culprit."""
        if errands := self.errands():
            return self._furthest(errands)
        steps = self.table.streets.steps_to(self.goals(), self.table.blocked)
        return min(self._people, key=lambda who: steps.get(who, CUT_OFF))

    def peek(self) -> str:
        unread = [who for who in self._people if who not in self.notes.clues]
        return self._furthest(self.errands() or unread or self._people)

    def share(self, read: Sequence[str]) -> str:
        """Old news if it can, and otherwise a witness sooner than Mrs. Wise or the Spy."""
        return min(read, key=lambda who: (who not in self.table.told, who in (WISE, SPY)))

    def ask(self, offered: Sequence[str]) -> str:
        """Whose clue it wants whispered."""
        return self._furthest([who for who in self.errands() if who in offered] or offered)

    def move_token(self) -> list[tuple[str, str]]:
        """Every move of a token, best first. The first that the rules allow is made."""
        table, hiding = self.table, self.notes.hiding
        tokens = sorted(table.tokens, key=lambda token: (token != hiding, self.whim.random()))
        rivals = [seat for seat in table.pawns if seat != self.seat]
        if not rivals or (hiding and len(self.errands()) <= 1):
            steps = self._steps_from(self.seat)  # fetch the culprit
            order = sorted(table.streets.reds, key=lambda red: steps.get(red, CUT_OFF))
        else:
            leader = max(rivals, key=lambda seat: (len(table.has_read[seat]), self.whim.random()))
            steps = self._steps_from(leader)
            if hiding and SPY in table.has_read[leader]:  # carry the culprit off
                order = sorted(table.streets.reds, key=lambda red: -steps.get(red, CUT_OFF))
            else:  # put some other token in the leader's way
                tokens.reverse()
                known = (*table.has_read[leader], *table.told)
                unread = tuple(who for who in table.streets.locations if who not in known)
                ahead = table.streets.steps_to(unread, table.blocked)
                order = sorted(
                    table.streets.reds, key=lambda r: steps.get(r, CUT_OFF) + ahead.get(r, 0)
                )
        return [(token, red) for token in tokens for red in order]

    def accuse(self, token: str) -> int | None:
        """The suspect that it names at this token, if it is ready."""
        return self.notes.suspects[0] if token == self.notes.hiding and not self.errands() else None

    def _steps_from(self, seat: int) -> dict[str, int]:
        return self.table.streets.steps_to((self.table.pawns[seat],), self.table.blocked)

    def _furthest(self, stops: Sequence[str]) -> str:
        steps = self._steps_from(self.seat)
        return max(stops, key=lambda stop: steps.get(stop, CUT_OFF))


class Hasty(Careful):
    """Skips Mrs. Wise, unless its notes fit nobody or it has heard its own answer fail."""

    def wants_wise(self) -> bool:
        left = self.notes.suspects
        if len(left) > 1:
            # Only a lie can leave several suspects when every witness has spoken.
            return all(who in self.notes.clues for who in self._people if who not in (WISE, SPY))
        failed = [(guess.suspect, guess.hiding) for guess in self.table.wrong]
        return not left or (left[0], self.notes.hiding or "") in failed


class Walker(Careful):
    """Careful, but never rides a bicycle."""

    def walk(self, walks: Sequence[Walk], may_jump: bool, may_draw: bool) -> Walk:
        return super().walk(walks, False, may_draw)

    def jump(self) -> str:
        return self.table.pawns[self.seat]

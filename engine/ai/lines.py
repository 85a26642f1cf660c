"""Tell the rest of a turn as the planner would play it after a move, without the luck of any draw."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from engine.actions import Action, Target
from engine.ai.expectation import Expectation
from engine.ai.planner import Planner
from engine.cards import Pile
from engine.events import Event, EventKind
from engine.mechanics.counts import AbilityMoment
from engine.rules.ledger import Part, ledger
from engine.rules.targets import target_at
from engine.state import Game

_LUCK = (EventKind.DREW, EventKind.REVEALED)
_DEPENDS_ON_LUCK = (EventKind.GAINED, EventKind.BANISHED)
_TAKING = (EventKind.BOUGHT, EventKind.GAINED, EventKind.TAINTED)


class LineMove(NamedTuple):
    target: Target | None
    """An answer to a question has none."""
    payment: Pile
    events: tuple[Event, ...]
    parts: tuple[Part, ...]
    after: Game
    """This game is sampled from the view, so it holds no secret of the real one."""


class TurnLine(NamedTuple):
    """A line without moves ends the turn at once."""

    start: Game
    moves: tuple[LineMove, ...] = ()

    @property
    def end(self) -> Game:
        return self.moves[-1].after if self.moves else self.start

    @property
    def parts(self) -> list[Part]:
        return [part for move in self.moves for part in move.parts]

    @property
    def points(self) -> int:
        return sum([part.points for part in self.parts])

    @property
    def gained(self) -> Counter[int]:
        return self._cards_of(*_TAKING)

    @property
    def banished(self) -> Counter[int]:
        return self._cards_of(EventKind.BANISHED)

    @property
    def exorcised(self) -> Counter[int]:
        return self._cards_of(EventKind.EXORCISED)

    @property
    def drawn(self) -> int:
        return sum([event.amount for event in self._events(EventKind.DREW)])

    @property
    def owned(self) -> Pile:
        before = Counter(self.start.players[self.start.active].owned)
        return tuple(sorted((before + self.gained - self.banished).elements()))

    @property
    def trophies(self) -> Pile:
        return (*self.start.players[self.start.active].trophies, *self.exorcised.elements())

    def opening(self) -> "TurnLine":
        """Return the line of the first move alone."""
        return self._replace(moves=self.moves[:1])

    def points_to_come(self, turns: float) -> dict[int, float]:
        """Estimate how much more than now each card that counts something will score, so many turns on."""
        cards = self.start.cards
        then = AbilityMoment(cards, self.owned, self.trophies)
        expected, scoring = Expectation(then, turns), cards.abilities["scoring"]
        return {
            card: copies * sum([expected.amount(each) - then.amount(each) for each in scoring[card]])
            for card, copies in Counter(then.owned + then.trophies).items()
            if card in scoring and turns > 0
        }

    def _events(self, *kinds: EventKind) -> Iterator[Event]:
        return (event for move in self.moves for event in move.events if event.kind in kinds)

    def _cards_of(self, *kinds: EventKind) -> Counter[int]:
        moved = (event.cards if event.card is None else (event.card,) for event in self._events(*kinds))
        return Counter(card for pile in moved for card in pile)


def line_after(planner: Planner, action: Action) -> TurnLine:
    """Return the best turn that the planner finds which begins with this legal action."""
    moves, before = [], planner.start
    for move, events, after in planner.plan(action):
        entries = list(
            takewhile(lambda each: each.event.kind is not EventKind.TURN_ENDED, ledger(after, events))
        )
        lucky = next((at for at, each in enumerate(entries) if each.event.kind in _LUCK), len(entries))
        sure = entries[:lucky] + [each for each in entries[lucky:] if each.event.kind not in _DEPENDS_ON_LUCK]
        target = target_at(before, move.verb, move.place) if move.payment else None
        parts = tuple([part for each in sure for part in each.parts])
        moves.append(LineMove(target, move.payment, tuple([each.event for each in sure]), parts, after))
        before = after
    return TurnLine(planner.start, tuple(moves))


class LaterPayment(NamedTuple):
    """This is a payment of a line, with no more than a screen needs."""

    target: Target
    payment: Pile
    parts: tuple[Part, ...]


class TurnPlan(NamedTuple):
    """This is a move, with the payments that can follow it in the same turn whatever is drawn."""

    action: Action
    parts: tuple[Part, ...]
    """These are the points of the move itself."""
    then: tuple[LaterPayment, ...]

    @property
    def points(self) -> int:
        return sum(
            [part.points for parts in (self.parts, *(play.parts for play in self.then)) for part in parts]
        )


def plan_of(action: Action, line: TurnLine) -> TurnPlan:
    then = [LaterPayment(move.target, move.payment, move.parts) for move in line.moves[1:] if move.target]
    return TurnPlan(action, tuple(line.opening().parts), tuple(then))

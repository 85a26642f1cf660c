"""A review asks the `hard` AI where a player could have done better."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice, takewhile
from typing import NamedTuple

from cachetools import LRUCache

import engine
from bot.documents.ai_worker import AiWorker, TooHeavy, is_custom, server_of
from bot.table.model import Table
from bot.table.outcome import script_of
from bot.table.refusal import Refusal
from engine import Action, Game, View
from engine.advice import affordable
from engine.ai.findings import BetterMove, judge
from engine.records.comparison import Comparison, compare
from engine.rules.targets import target_at

MOST_TURNING_POINTS = 5
# Reviews share one worker, and each must end while its message can still be edited.
MOST_AT_ONCE = 8
_MOST_SECONDS = 12 * 60
_MOST_DECISIONS = 1000

Progress = Callable[[int, int], Awaitable[None]]
"""This callback is told how many decisions have been judged, and how many there are."""


class Decision(NamedTuple):
    number: int
    """This is its place among all the moves of the game, by which a button finds it again."""
    view: View
    played: Action


class TurningPoint(NamedTuple):
    decision: Decision
    finding: BetterMove
    only_sooner: bool
    """This is true if the better move was made too, later in that turn."""


class Review(NamedTuple):
    seat: int
    decisions: int
    gains: tuple[float, ...]
    """These are the gains of all the better moves that were found."""
    turning_points: tuple[TurningPoint, ...]
    """These are the weightiest of them, in the order of play, and one a turn at most."""
    comparison: Comparison


def is_own_move(table: Table, seat: int, before: Game) -> bool:
    return before.active == seat and before.turn not in table.history.foreign_turns


def decisions_of(table: Table, seat: int) -> list[Decision]:
    """List the owner's own moves where there was a choice, each with their view. This may raise TooHeavy."""
    own = (
        Decision(number, engine.view(step.before, seat), step.action)
        for number, step in enumerate(script_of(table).steps())
        if is_own_move(table, seat, step.before)
    )
    decisions = list(islice((each for each in own if _had_a_choice(each.view)), _MOST_DECISIONS + 1))
    if len(decisions) > _MOST_DECISIONS:
        raise TooHeavy
    return decisions


class Reviewer:
    def __init__(self, ai_worker: AiWorker) -> None:
        self._ai_worker = ai_worker
        self._one_job = asyncio.Lock()
        self._waiting_users: dict[int, int | None] = {}
        """Each has the server whose custom set is being reviewed, or None for a shipped set."""
        self._done: LRUCache[tuple[int, int, int | None], Review] = LRUCache(200)

    def known(self, table: Table, seat: int) -> Review | None:
        return self._done.get((table.id, seat, table.seats[seat].starter))

    def forget(self, user: int) -> None:
        for key in [key for key in self._done if key[2] == user]:
            del self._done[key]

    @contextmanager
    def place_for(self, user: int, table: Table) -> Iterator[None]:
        """Reviews on a server's custom sets queue apart, so that slow ones take nobody else's place."""
        queue = server_of(table) if is_custom(table.cards) else None
        if user in self._waiting_users:
            raise Refusal("refuse-review-running")
        if list(self._waiting_users.values()).count(queue) >= MOST_AT_ONCE:
            raise Refusal("refuse-review-busy")
        self._waiting_users[user] = queue
        try:
            yield
        finally:
            del self._waiting_users[user]

    async def review(self, table: Table, seat: int, progress: Progress) -> Review:
        """Judge each of the seat's decisions. Raise TooHeavy if that is too much work."""
        decisions, found = await self._ai_worker.run_for(table, decisions_of, table, seat), []
        custom, give_up_at = is_custom(table.cards), time.monotonic() + _MOST_SECONDS
        at_end = engine.view(table.game).players[seat]
        for done, decision in enumerate(decisions):
            if custom and time.monotonic() > give_up_at:
                raise TooHeavy
            await progress(done, len(decisions))
            # All reviews together ask for one decision at a time, so a live AI turn waits for one at most.
            async with nullcontext() if custom else self._one_job:
                finding = await self._ai_worker.run_for(
                    table, judge, decision.view, decision.played, done, at_end
                )
            if finding is not None:
                found.append(
                    TurningPoint(decision, finding, _made_later(finding.better.action, decisions[done:]))
                )
        comparison = await self._ai_worker.run_for(table, compare, script_of(table))
        gains = tuple(each.finding.gain for each in found)
        review = Review(seat, len(decisions), gains, _weightiest(found), comparison)
        self._done[table.id, seat, table.seats[seat].starter] = review
        return review


def _made_later(better: Action, decisions: Sequence[Decision]) -> bool:
    """Return whether the first decision's turn later took the same card, however it was paid for."""
    now, *later = decisions
    wanted = _card_taken(now.view, better)
    same_turn = takewhile(lambda decision: decision.view.turn == now.view.turn, later)
    return wanted is not None and any(_card_taken(each.view, each.played) == wanted for each in same_turn)


def _card_taken(view: View, action: Action) -> int | None:
    return target_at(view, action.verb, action.place).card if action.payment else None


def _had_a_choice(view: View) -> bool:
    return view.question is not None or bool(affordable(view))


def _weightiest(found: list[TurningPoint]) -> tuple[TurningPoint, ...]:
    by_turn: dict[int, TurningPoint] = {}
    for each in sorted(found, key=lambda each: -each.finding.gain):
        by_turn.setdefault(each.decision.view.turn, each)
    return tuple(by_turn[turn] for turn in sorted(list(by_turn)[:MOST_TURNING_POINTS]))

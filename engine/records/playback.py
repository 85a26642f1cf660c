"""Play a game again from its seed and its actions."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from engine.actions import Action
from engine.cards import CardSet
from engine.events import Event, EventKind
from engine.rules.moves import apply
from engine.rules.scoring import Result, result, result_by_forfeit
from engine.rules.setup import new_game
from engine.state import Game


class Step(NamedTuple):
    before: Game
    action: Action
    events: list[Event]
    after: Game


class Script(NamedTuple):
    """This holds all that decides a game."""

    cards: CardSet
    seats: int
    seed: int
    seat_bonus: bool
    actions: tuple[Action, ...] = ()
    variants: tuple[str, ...] = ()
    forfeits: tuple[int, ...] = ()
    """These are the seats whose going ended the game before its last move, the first to go first."""

    def deal(self) -> Game:
        return new_game(
            self.seats, self.seed, self.cards, seat_bonus=self.seat_bonus, variants=self.variants
        )[0]

    def result_at(self, game: Game) -> Result | None:
        """`game` is the position after the actions."""
        return result(game) or (result_by_forfeit(game, self.forfeits) if self.forfeits else None)

    def steps(self) -> Iterator[Step]:
        """Play the script step by step, and raise IllegalAction at a move that is not legal."""
        before = self.deal()
        for action in self.actions:
            after = before.copy()
            yield Step(before, action, apply(after, action), after)
            before = after


class PlayedTurn(NamedTuple):
    steps: tuple[Step, ...]

    @property
    def start(self) -> Game:
        """Return the position at the player's first decision."""
        return self.steps[0].before

    @property
    def end(self) -> Game:
        return self.steps[-1].after

    @property
    def events(self) -> list[Event]:
        """Return the events without the next turn's start phase, which the last action sets off."""
        events = (event for step in self.steps for event in step.events)
        return list(takewhile(lambda event: event.kind is not EventKind.TURN_BEGAN, events))


def played_turns(script: Script) -> list[PlayedTurn]:
    """Return every turn in which its player had something to decide. An illegal move raises IllegalAction."""
    return list(_each_turn(script))


def turns_in_brief(script: Script, told_from: int) -> list[PlayedTurn]:
    """Return each played turn as one step, so that a game of many thousand moves stays small.

    Only the first turn from number `told_from` on keeps its events. Raises IllegalAction.
    """
    turns: list[PlayedTurn] = []
    for turn in _each_turn(script):
        told = turn.start.turn >= told_from and not (turns and turns[-1].start.turn >= told_from)
        step = Step(turn.start, turn.steps[0].action, turn.events if told else [], turn.end)
        turns.append(PlayedTurn((step,)))
    return turns


def _each_turn(script: Script) -> Iterator[PlayedTurn]:
    return (PlayedTurn(tuple(steps)) for _, steps in groupby(script.steps(), lambda step: step.before.turn))

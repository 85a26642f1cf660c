"""This module defines effects on the player's own cards.

No question filters the hand: skipping such a question would tell the table what the hand lacks.
"""

from engine.actions import Question, QuestionKind
from engine.cards.vocabulary import Benefit, Counts
from engine.effects.definition import effect
from engine.events import Event, EventKind
from engine.mechanics import hands
from engine.mechanics.questions import Picks, answers, ask, picked
from engine.mechanics.telling import tell, tell_of
from engine.piles import merged, without
from engine.state import Game


@effect("draw", Counts.CARDS, Benefit.NEW_CARDS)
def draw(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    _draw(game, amount, events)


def _draw(game: Game, amount: int, events: list[Event], seeker: int | None = None) -> None:
    if drawn := hands.draw(game, game.players[game.active], amount):
        tell(game, events, EventKind.DREW, seeker, amount=drawn)


@effect("discard", Counts.CARDS, Benefit.NEW_CARDS, -0.5)
def discard(game: Game, source: int, amount: int, events: list[Event]) -> None:
    hand = game.players[game.active].hand
    ask(game, Question(QuestionKind.DISCARD, hand, amount, amount, source, len(hand)), events)


@answers(QuestionKind.DISCARD)
def _discard(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = picked(question, picks)
    hands.discard(game.players[game.active], cards)
    tell_of(game, events, EventKind.DISCARDED, cards)


@effect("redraw", Counts.CARDS, Benefit.BETTER_CARDS)
def redraw(game: Game, source: int, amount: int, events: list[Event]) -> None:
    hand = game.players[game.active].hand
    ask(game, Question(QuestionKind.REDRAW, hand, 0, amount, source, len(hand)), events)


@answers(QuestionKind.REDRAW)
def _redraw(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    _discard(game, question, picks, events)
    _draw(game, len(picks), events)


@effect("recall", Counts.CARDS, Benefit.CHOSEN_CARDS)
def recall(game: Game, source: int, amount: int, events: list[Event]) -> None:
    options = tuple(sorted(game.players[game.active].discard))
    ask(game, Question(QuestionKind.RECALL, options, 0, amount, source), events)


@answers(QuestionKind.RECALL)
def _recall(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    player, cards = game.players[game.active], picked(question, picks)
    player.discard = without(player.discard, cards)
    player.hand = merged(player.hand, cards)
    tell_of(game, events, EventKind.RECALLED, cards)


@effect("banish", Counts.CARDS, Benefit.THINNING)
def banish(game: Game, source: int, amount: int, events: list[Event]) -> None:
    player = game.players[game.active]
    options = player.hand + tuple(sorted(player.discard))
    ask(game, Question(QuestionKind.BANISH, options, 0, amount, source, len(player.hand)), events)


@answers(QuestionKind.BANISH)
def _banish(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards, held = picked(question, picks), sum([pick < question.from_hand for pick in picks])
    hands.banish(game, cards[:held], cards[held:], events)


@effect("purge", Counts.CARDS, Benefit.THINNING, 0.7)
def purge(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    cards = game.cards
    starters = [card for card in game.players[game.active].discard if card in cards.starter_deck]
    starters.sort(key=lambda card: (cards.power[card], card))
    hands.banish(game, (), tuple(starters[:amount]), events)


@effect("seek", Counts.CARDS, Benefit.NEW_CARDS, 0.5)
def seek(game: Game, source: int, amount: int, events: list[Event]) -> None:
    """The cards lie in the hand while the player chooses, where they are as secret as the rest of it."""
    player = game.players[game.active]
    held = player.hand
    _draw(game, amount, events, source)
    seen = without(player.hand, held)
    ask(game, Question(QuestionKind.SEEK, seen, 1, 1, source, len(seen)), events)


@answers(QuestionKind.SEEK)
def _seek(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    player, rest = game.players[game.active], without(question.options, picked(question, picks))
    hands.discard(player, rest)
    if player.drawn:
        player.drawn = player.drawn[: -len(question.options)] + picked(question, picks)
    tell_of(game, events, EventKind.DISCARDED, rest)


@effect("taint", Counts.FEW_CARDS, Benefit.POINTS, -2)
def taint(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    player, curses = game.players[game.active], game.cards.curses
    gained = curses[sum([card in curses for card in player.owned]) :][:amount]
    hands.gain_to_discard(player, gained)
    tell_of(game, events, EventKind.TAINTED, gained)

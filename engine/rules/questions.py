"""Asking the active player to choose cards, and carrying out the answer."""

from collections.abc import Callable

from engine.cards import Pile
from engine.errors import IllegalAction, Reason
from engine.events import Event, EventKind
from engine.rules import market, piles, turns
from engine.state import Game, Question, QuestionKind

Picks = tuple[int, ...]


def ask(game: Game, question: Question, events: list[Event]) -> None:
    """Open the question, unless there is nothing to decide."""
    count = len(question.options)
    if count == 0 and question.source is not None:
        events.append(Event(EventKind.NOTHING_TO_CHOOSE, game.active, question.source))
    elif count <= question.least:
        _ANSWERS[question.kind](game, question, tuple(range(count)), events)
    else:
        game.question = question if question.most <= count else question._replace(most=count)


def answer(game: Game, picks: Picks, events: list[Event]) -> None:
    question = game.question
    if question is None:
        raise IllegalAction(Reason.NO_QUESTION)
    distinct = {pick for pick in picks if 0 <= pick < len(question.options)}
    if len(distinct) != len(picks) or not question.least <= len(picks) <= question.most:
        raise IllegalAction(Reason.BAD_PICKS, have=len(picks))
    game.question = None
    _ANSWERS[question.kind](game, question, tuple(sorted(picks)), events)


def _picked(question: Question, picks: Picks) -> Pile:
    return tuple([question.options[pick] for pick in picks])


def _market_places(game: Game, question: Question, picks: Picks) -> list[int]:
    offered = [place for place, card in enumerate(game.market) if card in question.options]
    return [offered[pick] for pick in picks]


def _report(game: Game, kind: EventKind, cards: Pile, events: list[Event]) -> None:
    if cards:
        events.append(Event(kind, game.active, None, cards))


def _swap(game: Game, _question: Question, picks: Picks, events: list[Event]) -> None:
    market.put_under(game, picks, events)
    market.refill(game, events)


def _trim(game: Game, _question: Question, picks: Picks, events: list[Event]) -> None:
    market.put_under(game, picks, events)


def _replenish(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = market.take(game, _market_places(game, question, picks))
    piles.gain_to_hand(game.players[game.active], cards)
    _report(game, EventKind.GAINED, cards, events)
    turns.end_turn(game, events)


def _gain(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = market.take(game, _market_places(game, question, picks))
    piles.gain_to_discard(game.players[game.active], cards)
    _report(game, EventKind.GAINED, cards, events)


def _recall(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    player, cards = game.players[game.active], _picked(question, picks)
    player.discard = piles.without(player.discard, cards)
    player.hand = piles.merged(player.hand, cards)
    _report(game, EventKind.RECALLED, cards, events)


def _banish(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    player, cards = game.players[game.active], _picked(question, picks)
    held = sum(pick < question.from_hand for pick in picks)
    player.hand = piles.without(player.hand, cards[:held])
    player.discard = piles.without(player.discard, cards[held:])
    player.owned = piles.without(player.owned, cards)
    game.banished += cards
    _report(game, EventKind.BANISHED, cards, events)


def _discard(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = _picked(question, picks)
    piles.discard(game.players[game.active], cards)
    _report(game, EventKind.DISCARDED, cards, events)


def _redraw(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    _discard(game, question, picks, events)
    if drawn := piles.draw(game, game.players[game.active], len(picks)):
        events.append(Event(EventKind.DREW, game.active, amount=drawn))


_ANSWERS: dict[QuestionKind, Callable[[Game, Question, Picks, list[Event]], None]] = {
    QuestionKind.SWAP: _swap,
    QuestionKind.TRIM: _trim,
    QuestionKind.REPLENISH: _replenish,
    QuestionKind.GAIN: _gain,
    QuestionKind.RECALL: _recall,
    QuestionKind.BANISH: _banish,
    QuestionKind.DISCARD: _discard,
    QuestionKind.REDRAW: _redraw,
}

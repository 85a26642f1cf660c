"""What each word of the effect vocabulary does.

No question filters the hand: skipping such a question would tell the table what the hand lacks.
"""

from collections.abc import Callable

from engine.cards import EffectKind
from engine.events import Event, EventKind
from engine.rules import market, piles
from engine.rules.questions import ask
from engine.state import BOON_EFFECTS, Game, Pending, Question, QuestionKind


def resolve(game: Game, pending: Pending, events: list[Event]) -> None:
    source, effect = pending
    if effect.kind in BOON_EFFECTS:
        game.boons = game.boons.plus(effect)
    else:
        _WORDS[effect.kind](game, source, effect.amount, events)


def _draw(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    if drawn := piles.draw(game, game.players[game.active], amount):
        events.append(Event(EventKind.DREW, game.active, None, (), drawn))


def _redraw(game: Game, source: int, amount: int, events: list[Event]) -> None:
    hand = game.players[game.active].hand
    ask(game, Question(QuestionKind.REDRAW, hand, 0, amount, source, len(hand)), events)


def _discard(game: Game, source: int, amount: int, events: list[Event]) -> None:
    hand = game.players[game.active].hand
    ask(game, Question(QuestionKind.DISCARD, hand, amount, amount, source, len(hand)), events)


def _recall(game: Game, source: int, amount: int, events: list[Event]) -> None:
    options = tuple(sorted(game.players[game.active].discard))
    ask(game, Question(QuestionKind.RECALL, options, 0, amount, source), events)


def _banish(game: Game, source: int, amount: int, events: list[Event]) -> None:
    player = game.players[game.active]
    options = player.hand + tuple(sorted(player.discard))
    ask(game, Question(QuestionKind.BANISH, options, 0, amount, source, len(player.hand)), events)


def _reveal(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    market.reveal_extra(game, amount, events)


def _gain(game: Game, source: int, amount: int, events: list[Event]) -> None:
    cheap = tuple([card for card in game.for_sale if game.cards.cost[card] <= amount])
    ask(game, Question(QuestionKind.GAIN, cheap, 0, 1, source), events)


def _seal_leftmost_hero(game: Game, _source: int, _amount: int, events: list[Event]) -> None:
    if True in game.heroes_up:
        place = game.heroes_up.index(True)
        game.heroes_up = piles.replaced(game.heroes_up, place, False)
        events.append(Event(EventKind.HERO_SEALED, game.active, game.heroes[place]))


_WORDS: dict[EffectKind, Callable[[Game, int, int, list[Event]], None]] = {
    EffectKind.DRAW: _draw,
    EffectKind.REDRAW: _redraw,
    EffectKind.DISCARD: _discard,
    EffectKind.RECALL: _recall,
    EffectKind.BANISH: _banish,
    EffectKind.REVEAL: _reveal,
    EffectKind.GAIN: _gain,
    EffectKind.SEAL: _seal_leftmost_hero,
}

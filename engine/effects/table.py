"""This module defines effects on the public area, the heroes and the score."""

from engine.actions import Question, QuestionKind
from engine.cards import Pile
from engine.cards.vocabulary import Benefit, Counts
from engine.effects.definition import effect
from engine.events import Event, EventKind
from engine.mechanics import hands, market
from engine.mechanics.questions import Picks, answers, ask, picked, taken_from_market
from engine.mechanics.telling import tell, tell_of
from engine.piles import replaced
from engine.state import Game


@effect("reveal", Counts.CARDS, Benefit.SHOPPING, 0.25)
def reveal(game: Game, _source: int, amount: int, events: list[Event]) -> None:
    market.reveal_extra(game, amount, events)


@effect("gain", Counts.POWER, Benefit.SHOPPING)
def gain(game: Game, source: int, amount: int, events: list[Event]) -> None:
    cost = game.cards.cost
    cheap = tuple([card for card in game.market if card is not None and cost[card] <= amount])
    ask(game, Question(QuestionKind.GAIN, cheap, 0, 1, source), events)


@answers(QuestionKind.GAIN)
@answers(QuestionKind.UPGRADE_TO)
def _gain(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = taken_from_market(game, question, picks)
    hands.gain_to_discard(game.players[game.active], cards)
    tell_of(game, events, EventKind.GAINED, cards)


@effect("upgrade", Counts.LITTLE_POWER, Benefit.UPGRADE)
def upgrade(game: Game, source: int, amount: int, events: list[Event]) -> None:
    """Only a discard can be traded. That pile is public, so the question may leave out what has no trade."""
    discards = sorted(game.players[game.active].discard)
    options = tuple([card for card in discards if _trades(game, card, amount)])
    ask(game, Question(QuestionKind.UPGRADE, options, 0, 1, source, amount=amount), events)


def _trades(game: Game, given: int, amount: int) -> Pile:
    power = game.cards.power
    return tuple([card for card in game.for_sale if power[card] <= power[given] + amount])


@answers(QuestionKind.UPGRADE)
def _upgrade(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    for given in picked(question, picks):
        hands.banish(game, (), (given,), events)
        options = _trades(game, given, question.amount)
        ask(game, Question(QuestionKind.UPGRADE_TO, options, 1, 1, question.source), events)


@effect("seal", Counts.NOTHING, strength=-1)
def seal(game: Game, _source: int, _amount: int, events: list[Event]) -> None:
    if True in game.heroes_up:
        place = game.heroes_up.index(True)
        game.heroes_up = replaced(game.heroes_up, place, False)
        tell(game, events, EventKind.HERO_SEALED, game.heroes[place])


@effect("merit", Counts.POWER, Benefit.POINTS)
def merit(game: Game, source: int, amount: int, events: list[Event]) -> None:
    earned = game.merit or (0,) * game.seat_count
    game.merit = replaced(earned, game.active, earned[game.active] + amount)
    tell(game, events, EventKind.MERIT, source, amount=amount)

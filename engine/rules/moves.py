"""Applying an action (rules 10-17, 19 and 23)."""

from functools import lru_cache

from engine.actions import BUY, CHOOSE, END_TURN, EXORCISE, Action
from engine.cards import CardSet, Kind, Pile
from engine.errors import IllegalAction, Reason
from engine.events import Event, EventKind
from engine.rules import effects, piles, questions, turns
from engine.rules.payments import check_payment
from engine.rules.targets import Target, target_at
from engine.state import HAND_SIZE, MARKET_SIZE, Ending, Game, Pending, Question, QuestionKind


def apply(game: Game, action: Action) -> list[Event]:
    """Play the active seat's action in place. An IllegalAction leaves the game as it was."""
    if game.ending is not None:
        raise IllegalAction(Reason.GAME_OVER)
    events: list[Event] = []
    verb, place, payment, picks = action
    if verb is CHOOSE:
        questions.answer(game, picks, events)
    elif game.question is not None:
        raise IllegalAction(Reason.QUESTION_OPEN)
    elif verb is END_TURN.verb:
        turns.end_turn(game, events)
    else:
        target = target_at(game, verb, place)
        check_payment(game.cards, game.players[game.active].hand, target, payment)
        _spend(game, target, tuple(sorted(payment)), events)
    run_until_decision(game, events)
    return events


def run_until_decision(game: Game, events: list[Event]) -> None:
    while game.question is None and game.ending is None:
        if len(game.market) > MARKET_SIZE:
            extra = len(game.market) - MARKET_SIZE
            game.question = Question(QuestionKind.TRIM, game.for_sale, extra, extra)
        elif game.agenda:
            pending, game.agenda = game.agenda[0], game.agenda[1:]
            effects.resolve(game, pending, events)
        elif game.starting:
            game.starting = False
            lacking = HAND_SIZE - len(game.players[game.active].owned)
            if lacking > 0:
                questions.ask(game, Question(QuestionKind.REPLENISH, game.for_sale, lacking, lacking), events)
        else:
            return


def _spend(game: Game, target: Target, payment: Pile, events: list[Event]) -> None:
    piles.discard(game.players[game.active], payment)
    game.agenda += _fired(game.cards, payment)
    if target.verb is not BUY:
        game.agenda += _fired(game.cards, (target.card,))
    if target.verb is BUY:
        events.append(Event(EventKind.BOUGHT, game.active, target.card, payment))
        _buy(game, target)
    elif target.verb is EXORCISE:
        events.append(Event(EventKind.EXORCISED, game.active, target.card, payment))
        _exorcise(game, target, events)
    else:
        events.append(Event(EventKind.HERO_USED, game.active, target.card, payment))
        game.heroes_up = piles.replaced(game.heroes_up, target.place, False)


@lru_cache(maxsize=4096)
def _fired(cards: CardSet, pile: Pile) -> tuple[Pending, ...]:
    return tuple([Pending(card, effect) for card in pile for effect in cards[card].effects])


def _buy(game: Game, target: Target) -> None:
    player, boons = game.players[game.active], game.boons
    game.market = piles.replaced(game.market, target.place, None)
    if boons.deliver or game.cards.all[target.card].kind is Kind.BAG:
        piles.gain_to_hand(player, (target.card,))
    else:
        piles.gain_to_discard(player, (target.card,))
    game.boons = boons.after_purchase()
    game.last_progress = game.turn


def _exorcise(game: Game, target: Target, events: list[Event]) -> None:
    game.stacks = piles.replaced(game.stacks, target.place, game.stacks[target.place][:-1])
    game.players[game.active].trophies += (target.card,)
    game.boons = game.boons.after_exorcism()
    game.last_progress = game.turn
    # Kings fall in order, so the last stack's king is the fourth.
    if target.card == game.cards.kings[-1]:
        turns.end_game(game, Ending.KINGS, events)

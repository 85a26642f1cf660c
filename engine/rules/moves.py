"""Apply an action (rules 11-17, 19 and 23)."""

from engine.actions import BUY, CHOOSE, END_TURN, EXORCISE, HERO, Action, Question, QuestionKind, Target
from engine.cards import Pile
from engine.effects import RESOLVERS, spent
from engine.errors import IllegalAction, Reason
from engine.events import Event, EventKind
from engine.mechanics import hands, questions
from engine.mechanics.telling import tell
from engine.piles import replaced
from engine.rules import turns
from engine.rules.payments import check_payment
from engine.rules.targets import target_at
from engine.rules.worth import consequences
from engine.state import MARKET_SIZE, Game
from engine.variants import combined

_PAID = {BUY: EventKind.BOUGHT, EXORCISE: EventKind.EXORCISED, HERO: EventKind.HERO_USED}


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
        _pay(game, target_at(game, verb, place), tuple(sorted(payment)), events)
    run_until_decision(game, events)
    return events


def run_until_decision(game: Game, events: list[Event]) -> None:
    while game.question is None and game.ending is None:
        if len(game.market) > MARKET_SIZE:
            extra = len(game.market) - MARKET_SIZE
            game.question = Question(QuestionKind.TRIM, game.for_sale, extra, extra)
        elif game.agenda:
            (source, (word, amount)), game.agenda = game.agenda[0], game.agenda[1:]
            RESOLVERS[word](game, source, amount, events)
        elif game.starting:
            turns.end_start_phase(game, events)
        else:
            return


def _pay(game: Game, target: Target, payment: Pile, events: list[Event]) -> None:
    player = game.players[game.active]
    cards, verb, place, card = game.cards, target.verb, target.place, target.card
    player.hand = check_payment(cards, player.hand, target, payment)
    tell(game, events, _PAID[verb], card, payment)
    if cards.plain:
        player.discard += payment
        for source in payment if verb is BUY else (*payment, card):
            game.agenda += cards.fired[source]
    else:
        fired, burnt = consequences(game, target, payment)
        player.discard += payment
        game.agenda += fired
        game.paid += ((card, *payment),)
        if burnt:
            hands.banish(game, (), burnt, events)
    if game.boons:
        game.boons = spent(game.boons, verb)
    if verb is BUY:
        game.market = replaced(game.market, place, None)
        if target.to_hand:
            hands.gain_to_hand(player, (card,))
        else:
            hands.gain_to_discard(player, (card,))
        game.last_progress = game.turn
    elif verb is EXORCISE:
        game.stacks = replaced(game.stacks, place, game.stacks[place][:-1])
        player.trophies += (card,)
        game.last_progress = game.turn
        if ending := combined(game.variants).ending_after_exorcism(game, card):
            turns.end_game(game, ending, events)
    else:
        game.heroes_up = replaced(game.heroes_up, place, False)

"""Play the start and the end of a turn (rules 6-8, 10, 19, 20 and 22)."""

from engine.actions import Question, QuestionKind
from engine.cards import Pile
from engine.events import Event, EventKind
from engine.mechanics import hands, later, market
from engine.mechanics.firing import fire, in_force
from engine.mechanics.questions import Picks, answers, ask, picked, taken_from_market
from engine.mechanics.telling import tell, tell_of
from engine.state import HAND_SIZE, NO_BOONS, Ending, Game
from engine.variants import combined

SWAP_SIZE = 3


def begin_turn(game: Game, events: list[Event]) -> None:
    game.active = game.turn % len(game.players)
    game.turn += 1
    game.starting = True
    game.boons = NO_BOONS
    game.heroes_up = (True,) * len(game.heroes)
    tell(game, events, EventKind.TURN_BEGAN, amount=game.turn)
    combined(game.variants).begin_turn(game, events)
    if game.awaiting:
        later.release(game)
    if not game.cards.plain:
        game.paid = ()
        fire(game, "on_turn", in_force(game, "on_turn"))
    if None in game.market:
        market.refill(game, events)
    elif game.deck:
        game.question = Question(QuestionKind.SWAP, game.for_sale, SWAP_SIZE, SWAP_SIZE)
    else:
        market.call_last_round(game, Ending.DECK, events)


@answers(QuestionKind.SWAP)
def _swap(game: Game, _question: Question, picks: Picks, events: list[Event]) -> None:
    market.put_under(game, picks, events)
    market.refill(game, events)


@answers(QuestionKind.TRIM)
def _trim(game: Game, _question: Question, picks: Picks, events: list[Event]) -> None:
    market.put_under(game, picks, events)


def end_start_phase(game: Game, events: list[Event]) -> None:
    game.starting = False
    lacking = HAND_SIZE - len(game.players[game.active].owned)
    if lacking > 0:
        ask(game, Question(QuestionKind.REPLENISH, game.for_sale, lacking, lacking), events)


@answers(QuestionKind.REPLENISH)
def _replenish(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    cards = taken_from_market(game, question, picks)
    hands.gain_to_hand(game.players[game.active], cards)
    tell_of(game, events, EventKind.GAINED, cards)
    end_turn(game, events)


def end_turn(game: Game, events: list[Event]) -> None:
    if most := game.switches.passing:
        hand = game.players[game.active].hand
        ask(game, Question(QuestionKind.PASS, hand, 0, most, None, len(hand)), events)
    else:
        _end_phase(game, (), events)


@answers(QuestionKind.PASS)
def _pass(game: Game, question: Question, picks: Picks, events: list[Event]) -> None:
    gift = picked(question, picks)
    hands.give_up(game.players[game.active], gift)
    tell_of(game, events, EventKind.PASSED, gift)
    _end_phase(game, gift, events)


def _end_phase(game: Game, gift: Pile, events: list[Event]) -> None:
    player, variant = game.players[game.active], combined(game.variants)
    player.discard += player.hand
    player.hand = player.drawn = ()
    hands.draw(game, player, HAND_SIZE)
    tell(game, events, EventKind.TURN_ENDED)
    variant.end_turn(game, events)
    if gift:  # This comes last, so that nothing between the turns can touch it.
        hands.gain_to_hand(game.players[game.next_seat], gift)
    if ending := variant.ending_after_turn(game):
        end_game(game, ending, events)
    else:
        begin_turn(game, events)


def end_game(game: Game, ending: Ending, events: list[Event]) -> None:
    game.ending = ending
    game.agenda = ()
    game.boons = NO_BOONS
    tell(game, events, EventKind.GAME_ENDED)

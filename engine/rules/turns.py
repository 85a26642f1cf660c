"""The start and the end of a turn (rules 6-8, 20, 22 and 26)."""

from engine.events import Event, EventKind
from engine.rules import market, piles
from engine.state import HAND_SIZE, NO_BOONS, Ending, Game, Question, QuestionKind

SWAP_SIZE = 3


def begin_turn(game: Game, events: list[Event]) -> None:
    game.active = game.turn % len(game.players)
    game.turn += 1
    game.starting = True
    game.boons = NO_BOONS
    game.heroes_up = (True,) * len(game.heroes)
    events.append(Event(EventKind.TURN_BEGAN, game.active, None, (), game.turn))

    quiet_turns = game.turn - 1 - game.last_progress
    if quiet_turns >= max(3, 2 * len(game.players)):
        market.call_last_round(game, Ending.STALL, events)

    if None in game.market:
        market.refill(game, events)
    elif game.deck:
        game.question = Question(QuestionKind.SWAP, game.for_sale, SWAP_SIZE, SWAP_SIZE)
    else:
        market.call_last_round(game, Ending.DECK, events)


def end_turn(game: Game, events: list[Event]) -> None:
    player = game.players[game.active]
    player.discard += player.hand
    player.hand = ()
    piles.draw(game, player, HAND_SIZE)
    events.append(Event(EventKind.TURN_ENDED, game.active))
    if game.last_round is not None and game.active == len(game.players) - 1:
        end_game(game, game.last_round, events)
    else:
        begin_turn(game, events)


def end_game(game: Game, ending: Ending, events: list[Event]) -> None:
    game.ending = ending
    game.agenda = ()
    game.boons = NO_BOONS
    events.append(Event(EventKind.GAME_ENDED, game.active))

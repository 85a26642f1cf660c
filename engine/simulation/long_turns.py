"""Find the longest run of exorcisms that one deck can make in a turn, by the real rules."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import chain, count
from typing import NamedTuple

from engine.actions import EXORCISE, Action, QuestionKind
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction
from engine.mechanics import hands
from engine.mechanics.entering import stack_for
from engine.piles import replaced
from engine.rules.legal import answers
from engine.rules.moves import apply
from engine.rules.payments import minimal_payments, payable, usable
from engine.rules.setup import new_game
from engine.rules.targets import hero_targets, market_targets, stack_targets
from engine.state import HAND_SIZE, Game, Player

_PAYMENTS_TRIED = 10
_ANSWERS_TRIED = 8
_A_CARD = 6  # This is what holding any card is worth, as power.


class LongTurn(NamedTuple):
    exorcisms: int
    work: int
    """This tells how many moves were tried."""


def haunted_table(cards: CardSet, seed: int, cleared: int = 0) -> Game:
    """Set up a turn with every ghost already on its stack, so that no loop stops for want of prey.

    The player has won the first `cleared` stacks, since a loop may need trophies, or a king out of its way.
    """
    game, _ = new_game(2, seed, cards)
    while game.question is not None:
        apply(game, answers(game.question)[0])
    for ghost in filter(cards.ghosts.__contains__, game.deck):
        place = stack_for(game, ghost)
        game.stacks = replaced(game.stacks, place, (*game.stacks[place], ghost))
    game.deck = tuple(card for card in game.deck if card not in cards.ghosts)
    game.players[game.active].trophies = tuple(chain(*game.stacks[:cleared]))
    game.stacks = ((),) * cleared + game.stacks[cleared:]
    return game


def longest_turn(table: Game, deck: Pile, patience: int) -> LongTurn:
    """Follow the line with most exorcisms and the best hand, until `patience` moves bring none longer.

    It sees what each move draws, so it finds what can happen, which is more than usually will.
    """
    start = table.copy()
    player = start.players[start.active] = Player((), (), deck, deck, table.players[table.active].trophies)
    hands.draw(start, player, HAND_SIZE)
    order = count()
    # A position waits twice: for its exorcisms, and then for its other moves, which seldom are needed.
    waiting = [(0, 0.0, next(order), False, start)]
    most = work = work_at_most = 0
    while waiting and work - work_at_most < patience:
        fewer, poorer, _, aside, game = heappop(waiting)
        if not aside and game.question is None:
            heappush(waiting, (fewer, poorer, next(order), True, game))
        for action in _moves(game, aside):
            after, work = game.copy(), work + 1
            with suppress(IllegalAction):
                apply(after, action)
                exorcisms = (action.verb is EXORCISE) - fewer
                if exorcisms > most:
                    most, work_at_most = exorcisms, work
                if after.ending is None and after.turn == start.turn:
                    heappush(waiting, (-exorcisms, -_promise(after), next(order), False, after))
    return LongTurn(most, work)


def _moves(game: Game, aside: bool) -> Iterator[Action]:
    if game.question is not None:
        yield from answers(game.question)[: 1 if game.question.kind == QuestionKind.TRIM else _ANSWERS_TRIED]
        return
    cards, hand = game.cards, game.players[game.active].hand
    for target in payable(
        cards, hand, hero_targets(game) + market_targets(game) if aside else stack_targets(game)
    ):
        # Paying with everything fires the most effects.
        payments = [*minimal_payments(cards, hand, target, _PAYMENTS_TRIED), usable(hand, target)]
        yield from map(target.paid_with, dict.fromkeys(payments))


def _promise(game: Game) -> float:
    hand, cards = game.players[game.active].hand, game.cards
    held = sum([_A_CARD + cards.power[card] / (3 if card in cards.items else 1) for card in hand])
    return held + 2 * _A_CARD * (len(game.agenda) + (game.question is not None))

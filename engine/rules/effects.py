"""What each word of the effect vocabulary does.

No question filters the hand: skipping such a question would tell the table what the hand lacks.
"""

from engine.cards import EffectKind
from engine.events import Event, EventKind
from engine.rules import market, piles
from engine.rules.questions import ask
from engine.state import BOON_EFFECTS, Game, Pending, Question, QuestionKind


def resolve(game: Game, pending: Pending, events: list[Event]) -> None:  # noqa: C901 - one case a word
    source, (kind, amount) = pending
    if kind in BOON_EFFECTS:
        game.boons = game.boons.plus(pending.effect)
        return
    player = game.players[game.active]
    held = len(player.hand)
    match kind:
        case EffectKind.DRAW:
            if drawn := piles.draw(game, player, amount):
                events.append(Event(EventKind.DREW, game.active, amount=drawn))
        case EffectKind.REDRAW:
            ask(game, Question(QuestionKind.REDRAW, player.hand, 0, amount, source, held), events)
        case EffectKind.DISCARD:
            ask(game, Question(QuestionKind.DISCARD, player.hand, amount, amount, source, held), events)
        case EffectKind.RECALL:
            ask(game, Question(QuestionKind.RECALL, tuple(sorted(player.discard)), 0, amount, source), events)
        case EffectKind.BANISH:
            options = player.hand + tuple(sorted(player.discard))
            ask(game, Question(QuestionKind.BANISH, options, 0, amount, source, held), events)
        case EffectKind.REVEAL:
            market.reveal_extra(game, amount, events)
        case EffectKind.GAIN:
            cheap = tuple([card for card in game.for_sale if game.cards.cost[card] <= amount])
            ask(game, Question(QuestionKind.GAIN, cheap, 0, 1, source), events)
        case EffectKind.SEAL:
            _seal_leftmost_hero(game, events)


def _seal_leftmost_hero(game: Game, events: list[Event]) -> None:
    if True in game.heroes_up:
        place = game.heroes_up.index(True)
        game.heroes_up = piles.replaced(game.heroes_up, place, False)
        events.append(Event(EventKind.HERO_SEALED, game.active, game.heroes[place]))

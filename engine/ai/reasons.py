"""Tell why one way of playing a turn beats another, in facts about the cards and numbers of the position."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from engine.ai.appraisal import turns_left
from engine.ai.lines import TurnLine
from engine.ai.planner import Planner
from engine.cards import Effect, Pile
from engine.cards.abilities import Ability
from engine.rules.decks import force, per_hand, purse, unmet_thresholds
from engine.rules.ledger import Origin
from engine.rules.scoring import result
from engine.variants.siege import altar_in
from engine.variants.siege.threats import coming_threat

_DECISIVE = 100.0
_CLEAR_RISK = 0.15
"""A smaller change in the chance of losing a king may come from the hands that were sampled."""


class Why(StrEnum):
    """Each comment says what a reason's `value` is, and what its `other` is."""

    WINS = "wins"
    PLAYS_ON = "plays-on"  # The other line ends the game with a loss.
    KING = "king"  # Its points, or none where points win nothing.
    GHOSTS = "ghosts"  # Their points.
    CLEARS = "clears"  # The ghosts that still lie on the king, where points win nothing.
    CARD_POINTS = "card-points"  # The printed points.
    COMBINATION = "combination"  # The points from effects and bonuses.
    THRESHOLD = "threshold"  # The points that the card will pay, and how many of its condition are held.
    GROWS = "grows"  # The points still expected of the card.
    HINDSIGHT = "hindsight"  # The bonus that the card would have had at the game's real end.
    FORCE = "force"  # An average hand's power in artifacts, with the card and otherwise.
    PURSE = "purse"  # The same in items.
    USEFUL = "useful"  # How often the card should be drawn.
    DILUTES = "dilutes"  # An average hand's power in artifacts, without the card and with it.
    CROWDS = "crowds"  # The cards owned without it and with it.
    THINS = "thins"  # The cards owned without them and with them.
    KEEPS = "keeps"
    DRAWS = "draws"  # The cards drawn in each line.
    DRAWS_FIRST = "draws-first"  # The cards that the first move draws.
    DENIES = "denies"  # The next player's chance of the king in each line, in percent.
    WAITS = "waits"
    LAMPS = "lamps"  # The lamps that the king puts out after each line.
    SPARES = "spares"
    EFFECTS = "effects"
    OPENS = "opens"  # What the card then needs.
    SHORT_OF_FORCE = "short-of-force"  # What the card needs, and the power in hand that it accepts.
    SHORT_OF_ITEMS = "short-of-items"  # The same for the cheapest card for sale.
    SPENT = "spent"
    EMPTY_HAND = "empty-hand"  # The size of a new hand.
    NOT_WORTH = "not-worth"  # What the card needs.
    SHIELDS = "shields"  # What the card needs.
    BEST_USE = "best-use"  # The power that is spent.
    LEAVES_FOR_SALE = "leaves-for-sale"  # Its price.
    SENDS_AWAY = "sends-away"  # Its price, and the power in hand that it accepts.
    STAYS = "stays"
    BEST_LEFT = "best-left"
    REDRAWS = "redraws"  # The mean power of these cards, and of those that may come.
    REARMS = "rearms"  # The same, counting only the power that can exorcise.
    HOLDS = "holds"  # The same, where none is given up.
    GIVES_UP = "gives-up"  # Their power, and that of the rest of the hand.
    TAKES = "takes"  # The hand's power with them, and without.
    PASSES = "passes"  # Their power.
    DECLINES = "declines"


class Ground(NamedTuple):
    """This is one reason, with the cards and the numbers that it is about."""

    why: Why
    cards: Pile = ()
    value: float = 0
    other: float = 0
    effects: tuple[Effect, ...] = ()
    rule: Ability | None = None


_Weighed = Iterator[tuple[float, Ground]]


def advantages(planner: Planner, line: TurnLine, other: TurnLine) -> list[Ground]:
    """List what `line` has over `other`. The reasons that are worth most come first."""
    sources = [_ending, _prey, _new_cards, _lost_cards, _draws, _waiting]
    sources += [_lamps] if planner.view.switches.together else [_points, _later_points, _exposure]
    found = [each for source in sources for each in source(planner, line, other)]
    return [reason for _, reason in sorted(found, key=lambda each: -each[0])]


def dilution(line: TurnLine, other: TurnLine, cards: Pile) -> Ground:
    """Tell the harm that these cards of `other` do to the deck."""
    without, with_them = _force(line), _force(other)
    if without > with_them:
        return Ground(Why.DILUTES, cards, without, with_them)
    return Ground(Why.CROWDS, cards, len(other.owned) - len(cards), len(other.owned))


def _force(line: TurnLine) -> float:
    return round(per_hand(force(line.start.cards, line.owned), line.owned), 1)


def _purse(line: TurnLine) -> float:
    return round(per_hand(purse(line.start.cards, line.owned), line.owned), 1)


def _only(these: Counter[int], those: Counter[int]) -> Pile:
    return tuple((these - those).elements())


def _ending(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    ours, theirs, seat = result(line.end), result(other.end), planner.view.active
    if ours and seat in ours.winners and not (theirs and seat in theirs.winners):
        yield _DECISIVE, Ground(Why.WINS, line.trophies[-1:])
    elif theirs and seat not in theirs.winners and not ours:
        yield _DECISIVE, Ground(Why.PLAYS_ON, other.trophies[-1:])


def _prey(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    view = planner.view
    cards, extra = view.cards, _only(line.exorcised, other.exorcised)
    ghosts = tuple([card for card in extra if card in cards.ghosts])
    for king in (card for card in extra if card not in cards.ghosts):
        points = 0 if view.switches.together else cards.points[king]
        yield planner.worth.of_prize(king), Ground(Why.KING, (king,), points)
    worth = sum(map(planner.worth.of_prize, ghosts))
    if ghosts and not view.switches.together:
        yield worth, Ground(Why.GHOSTS, ghosts, sum([cards.points[card] for card in ghosts]))
    elif ghosts and (place := line.end.open_stack) is not None:
        left = sum([card in cards.ghosts for card in line.end.stacks[place]])
        yield worth, Ground(Why.CLEARS, (cards.kings[place],), left)


def _points(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    printed = planner.view.cards.points
    if bought := tuple([card for card in _only(line.gained, other.gained) if printed[card] > 0]):
        points = sum([printed[card] for card in bought])
        if (lead := points - sum([printed[card] for card in _only(other.gained, line.gained)])) > 0:
            yield lead, Ground(Why.CARD_POINTS, bought, points)
    extra = Counter[int]()
    for sign, each in ((1, line), (-1, other)):
        for part in each.parts:
            extra[part.card] += sign * part.points * (part.origin is not Origin.PRINTED)
    if extra.total() > 0:
        yield extra.total(), Ground(Why.COMBINATION, tuple(+extra), extra.total())


def _later_points(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    cards, turns = planner.view.cards, turns_left(planner.view, planner.weights)
    otherwise = other.points_to_come(turns)
    unmet = {each.card: each for each in reversed(unmet_thresholds(cards, line.owned, line.trophies))}
    for card, points in line.points_to_come(turns).items():
        gain = points - otherwise.get(card, 0)
        if gain > 0 and (goal := unmet.get(card)):
            yield gain, Ground(Why.THRESHOLD, (card,), goal.points, goal.held, rule=goal.rule)
        elif gain >= 1 and card not in otherwise:
            yield gain, Ground(Why.GROWS, (card,), round(gain))


def _new_cards(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    worth, cards = planner.worth, planner.view.cards
    if good := tuple([card for card in _only(line.gained, other.gained) if worth.in_deck(card) > 0]):
        gain = sum(map(worth.in_deck, good))
        if force(cards, good) and _force(line) > _force(other):
            yield gain, Ground(Why.FORCE, good, _force(line), _force(other))
        elif purse(cards, good) and _purse(line) > _purse(other):
            yield gain, Ground(Why.PURSE, good, _purse(line), _purse(other))
        elif useful := [card for card in good if cards[card].abilities or cards[card].thunder]:
            best = max(useful, key=worth.in_deck)
            yield gain, Ground(Why.USEFUL, (best,), max(1, round(worth.uses(best))))
    if weak := tuple([card for card in _only(other.gained, line.gained) if worth.in_deck(card) < 0]):
        yield -sum(map(worth.in_deck, weak)), dilution(line, other, weak)


def _lost_cards(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    worth = planner.worth
    if gone := tuple([card for card in _only(line.banished, other.banished) if worth.banishing(card) > 0]):
        size = len(line.owned)
        yield sum(map(worth.banishing, gone)), Ground(Why.THINS, gone, size, size + len(gone))
    if kept := tuple([card for card in _only(other.banished, line.banished) if worth.banishing(card) < 0]):
        yield -sum(map(worth.banishing, kept)), Ground(Why.KEEPS, kept)


def _draws(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    average = planner.worth.average
    if line.drawn > other.drawn:
        yield (line.drawn - other.drawn) * average, Ground(Why.DRAWS, (), line.drawn, other.drawn)
    elif (early := line.opening().drawn) > other.opening().drawn:
        yield average, Ground(Why.DRAWS_FIRST, (), early)


def _waiting(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    if line.end.turn == other.end.turn == line.start.turn:
        gain = planner.worth.of_awaiting(line.end) - planner.worth.of_awaiting(other.end)
        ours, theirs = (
            Counter(pending for seat in each.end.awaiting for pending in seat) for each in (line, other)
        )
        if gain > 0 and (extra := ours - theirs):
            yield gain, Ground(Why.WAITS, (next(iter(extra)).source,))


def _exposure(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    ours = planner.outlook.kings_at_risk(line.end)
    for king, risk in planner.outlook.kings_at_risk(other.end).items():
        if king not in line.exorcised and (saved := risk - ours.get(king, 0)) >= _CLEAR_RISK:
            reason = Ground(Why.DENIES, (king,), round(100 * ours.get(king, 0), -1), round(100 * risk, -1))
            yield saved * planner.view.cards.points[king], reason


def _lamps(planner: Planner, line: TurnLine, other: TurnLine) -> _Weighed:
    if altar_in(planner.view) and line.end.turn == other.end.turn:
        ours, theirs = coming_threat(line.end), coming_threat(other.end)
        if ours and theirs and ours.lamps < theirs.lamps:
            yield _DECISIVE / 2, Ground(Why.LAMPS, (), ours.lamps, theirs.lamps)

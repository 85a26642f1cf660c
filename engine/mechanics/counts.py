"""This module defines what abilities count and ask about. All of it is public knowledge."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from engine.actions import BUY, EXORCISE, HERO, Target, Verb
from engine.cards import CardSet, Pile
from engine.cards.abilities import MEASURES, Ability, Count, Measure, Scope, Shape, Usage, define_word
from engine.cards.vocabulary import Benefit, Counts, Word
from engine.state import Game
from engine.views import View

Among = frozenset[int]


@dataclass(slots=True)
class AbilityMoment:
    """This holds as much as is known when an ability acts. The grammar lets none ask for more."""

    cards: CardSet
    owned: Pile = ()
    trophies: Pile = ()
    position: Game | View | None = None
    aim: Target | None = None
    payment: Pile = ()
    """The payment leaves out the card whose ability it is."""
    own_card: bool = False
    """This tells whether that card is being spent."""
    exact: bool = False

    @classmethod
    def of(cls, position: Game | View) -> "AbilityMoment":
        player = position.players[position.active]
        return cls(position.cards, player.owned, player.trophies, position)

    @property
    def table(self) -> Game | View:
        assert self.position is not None
        return self.position

    @property
    def target(self) -> Target:
        assert self.aim is not None
        return self.aim

    def counted(self, count: Count) -> int:
        return _COUNTERS[count.word](self, self.cards.matching[count.among])

    def allows(self, ability: Ability) -> bool:
        """Tell whether nothing on the table rules the ability out, whatever the target and the payment."""
        return all(
            count.factor(self.counted(count)) for count in ability.counts if count.scope <= Scope.TABLE
        )

    def amount(self, ability: Ability) -> int:
        """Return the amount, which is 0 where a condition fails."""
        amount = ability.amount
        for count in ability.counts:
            amount *= count.factor(self.counted(count))
        return amount and int(ability.bounded(amount))


Counting = Callable[[AbilityMoment, Among], int]
_COUNTERS: dict[str, Counting] = {}


def count(word: str, scope: Scope, shape: Shape, typical: float) -> Callable[[Counting], Counting]:
    """Define something that follows `per`, `if` or `unless`."""
    MEASURES[word] = Measure(scope, shape, typical)
    return lambda counting: _COUNTERS.setdefault(word, counting)


def _among(pile: Iterable[int], among: Among) -> int:
    return sum(map(among.__contains__, pile))


@count("with", Scope.PAYMENT, Shape.CARDS, 1.2)
def with_(moment: AbilityMoment, among: Among) -> int:
    return _among(moment.payment, among)


@count("alone", Scope.PAYMENT, Shape.FACT, 0.4)
def alone(moment: AbilityMoment, _among: Among) -> int:
    return len(moment.payment) + moment.own_card == 1


@count("exact", Scope.TOTAL, Shape.FACT, 0.3)
def exact(moment: AbilityMoment, _among: Among) -> int:
    return moment.exact


def _paying_to(verb: Verb) -> Counting:
    return lambda moment, among: moment.target.verb is verb and moment.target.card in among


count("buying", Scope.TARGET, Shape.CARD, 0.4)(_paying_to(BUY))
count("exorcising", Scope.TARGET, Shape.CARD, 0.8)(_paying_to(EXORCISE))
count("calling", Scope.TARGET, Shape.CARD, 0.25)(_paying_to(HERO))


@count("distant", Scope.TARGET, Shape.FACT, 0.5)
def distant(moment: AbilityMoment, _among: Among) -> int:
    return moment.target.distant


@count("spent", Scope.TABLE, Shape.CARDS, 1.8)
def spent(moment: AbilityMoment, among: Among) -> int:
    return sum([_among(paid[1:], among) for paid in moment.table.paid])


@count("exorcised", Scope.TABLE, Shape.CARDS, 0.6)
def exorcised(moment: AbilityMoment, among: Among) -> int:
    return _among([paid[0] for paid in moment.table.paid], among & moment.cards.prey)


@count("bought", Scope.TABLE, Shape.CARDS, 0.4)
def bought(moment: AbilityMoment, among: Among) -> int:
    return _among([paid[0] for paid in moment.table.paid], among & moment.cards.spendable)


@count("first", Scope.TABLE, Shape.FACT, 0.7)
def first(moment: AbilityMoment, _among: Among) -> int:
    return not moment.table.paid


@count("cursed", Scope.TABLE, Shape.NUMBER, 0.8)
def cursed(moment: AbilityMoment, _any: Among) -> int:
    table, curses = moment.table, frozenset(moment.cards.curses)
    return max([_among(table.players[seat].owned, curses) for seat in rivals_of(table)], default=0)


def rivals_of(table: Game | View) -> list[int]:
    """Return the seats that play against the active one. Partners are not among them."""
    return [seat for seat in range(table.seat_count) if seat != table.active and not table.switches.together]


@count("ghosts", Scope.TABLE, Shape.CARDS, 5)
def ghosts(moment: AbilityMoment, among: Among) -> int:
    return _among(sum(moment.table.stacks, ()), among & moment.cards.ghosts)


@count("market", Scope.TABLE, Shape.CARDS, 4.5)
def market(moment: AbilityMoment, among: Among) -> int:
    return _among(moment.table.for_sale, among)


@count("fallen", Scope.TABLE, Shape.NUMBER, 1.5)
def fallen(moment: AbilityMoment, _among: Among) -> int:
    return sum(
        [king not in stack for king, stack in zip(moment.cards.kings, moment.table.stacks, strict=True)]
    )


@count("discards", Scope.TABLE, Shape.CARDS, 5)
def discards(moment: AbilityMoment, among: Among) -> int:
    return _among(moment.table.players[moment.table.active].discard, among)


@count("rivals", Scope.TABLE, Shape.CARDS, 8)
def rivals(moment: AbilityMoment, among: Among) -> int:
    taken = sum([_among(player.trophies, among) for player in moment.table.players])
    return taken - _among(moment.trophies, among)


@count("behind", Scope.TABLE, Shape.NUMBER, 4)
def behind(moment: AbilityMoment, _among: Among) -> int:
    """Leave out the seat bonus, so that it changes the result of a game and nothing in its play."""
    table = moment.table
    scores = [points_of(table, seat) for seat in range(table.seat_count)]
    return max(scores) - scores[table.active]


@count("owned", Scope.HOLDINGS, Shape.CARDS, 16)
def owned(moment: AbilityMoment, among: Among) -> int:
    return _among(moment.owned, among)


@count("schools", Scope.HOLDINGS, Shape.NUMBER, 3)
def schools(moment: AbilityMoment, _among: Among) -> int:
    return len({moment.cards[card].school for card in moment.owned} - {""})


@count("trophies", Scope.HOLDINGS, Shape.CARDS, 8)
def trophies(moment: AbilityMoment, among: Among) -> int:
    return _among(moment.trophies, among)


@count("sets", Scope.HOLDINGS, Shape.NUMBER, 1)
def sets(moment: AbilityMoment, _among: Among) -> int:
    cards = moment.cards
    held = Counter(cards[card].stack for card in moment.trophies if card in cards.ghosts)
    return min(held[stack] for stack in range(len(cards.kings)))


define_word("scoring", "points", Word(Counts.CHANGE, Benefit.POINTS, 1), Usage(Scope.HOLDINGS))


@lru_cache(maxsize=1024)
def points(cards: CardSet, owned: Pile, trophies: Pile) -> int:
    """Return what these cards are worth, printed and counted (rule 24)."""
    moment, held = AbilityMoment(cards, owned, trophies), owned + trophies
    scoring = cards.abilities["scoring"]
    counted = [moment.amount(ability) for card in held if card in scoring for ability in scoring[card]]
    return sum(map(cards.points.__getitem__, held)) + sum(counted)


def points_of(table: Game | View, seat: int) -> int:
    player = table.players[seat]
    return points(table.cards, player.owned, player.trophies) + (table.merit[seat] if table.merit else 0)

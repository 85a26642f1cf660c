"""Rules 11-15 and 18 are written again from the rules page, slowly, sharing no arithmetic with the engine."""

from dataclasses import replace
from itertools import combinations

from engine import Verb
from engine.actions import Target
from engine.mechanics.counts import AbilityMoment


def sub_hands(hand):
    return {picked for count in range(len(hand) + 1) for picked in combinations(sorted(hand), count)}


def legal_payments(game, verb, place):
    """Return every part of the active hand that the rules let pay for what lies there."""
    meets = _condition(game, verb, place)
    return {
        payment
        for payment in sub_hands(game.players[game.active].hand)
        if meets(payment) and (len(payment) == 1 or not any(meets((card,)) for card in payment))
    }


def minimal(payments):
    return {payment for payment in payments if sub_hands(payment) & payments == {payment}}


def _condition(game, verb, place):
    boons, out_of_order = game.boons, False
    if verb is Verb.BUY:
        index, relief = game.market[place], boons.discount
    elif verb is Verb.HERO:
        index, relief = game.heroes[place] if game.heroes_up[place] else None, 0
    else:
        index, relief = (game.stacks[place] or (None,))[-1], boons.weaken
        out_of_order = any(game.stacks[:place])
    if index is None or (out_of_order and game.cards[index].kind == "king"):
        return lambda _payment: False
    target, text = game.cards[index], _CardText(game, verb, place, index)
    transmuted = verb is Verb.EXORCISE and (boons.transmute or text.aura_gives("transmute"))
    kinds = {*target.accepted_kinds, *(["item"] if transmuted else [])}

    def meets(payment):
        spent = [game.cards[card] for card in payment]
        need, total = text.need_and_total(payment, relief)
        return (
            bool(spent)
            and all(
                card.kind in kinds or (card.kind == "bag" and kinds) or card.index in target.accepted_by_name
                for card in spent
            )
            and total >= need
            and not text.sum(text.about(index, "barred"), payment, exact=total == need)
            and (
                not out_of_order
                or boons.reach
                or text.aura_gives("reach")
                or any(card.thunder for card in spent)
            )
        )

    return meets


class _CardText:
    """This reads traits and auras as docs/card-sets.md tells them, afresh each time. It shares the counts."""

    def __init__(self, game, verb, place, index):
        self.game, self.verb, self.index = game, verb, index
        self.aim = Target(
            verb, place, index, 0, frozenset(), distant=verb is Verb.EXORCISE and any(game.stacks[:place])
        )
        standing = [card for stack in game.stacks for card in stack if game.cards[card].kind == "king"]
        tops = [stack[-1] for stack in game.stacks if stack and game.cards[stack[-1]].kind == "ghost"]
        sources = [*standing[:1], *tops, *game.players[game.active].owned]
        self.auras = [
            each for card in sources for each in game.cards[card].abilities if each.trigger == "aura"
        ]

    def about(self, card, word):
        own = [each for each in self.game.cards[card].abilities if each[:2] == ("traits", word)]
        auras = [
            each
            for each in self.auras
            if each.word == word and card in self.game.cards.matching[each.subject]
        ]
        return own + [each for each in auras if each.subject or word != "price" or self.verb is Verb.BUY]

    def sum(self, abilities, payment=(), **known):
        return sum(
            map(
                replace(AbilityMoment.of(self.game), aim=self.aim, payment=payment, **known).amount, abilities
            )
        )

    def aura_gives(self, word):
        return self.sum(self.about(self.index, word))

    def split(self, abilities):
        """Return the abilities that the table settles, and those that wait for the payment."""
        late = [each for each in abilities if any(count.word in ("with", "alone") for count in each.counts)]
        return [each for each in abilities if each not in late], late

    def shown(self, card):
        return max(1, self.game.cards[card].power + self.sum(self.split(self.about(card, "power"))[0]))

    def need_and_total(self, payment, relief):
        early, late = self.split(self.about(self.index, "ward" if self.verb is Verb.EXORCISE else "price"))
        total = -self.sum(late, payment)
        for place, card in enumerate(payment):
            others = payment[:place] + payment[place + 1 :]
            copies = others and self.sum(self.about(card, "copy"), others, own_card=True)
            power = min(map(self.shown, others)) if copies else self.shown(card)
            total += max(1, power + self.sum(self.split(self.about(card, "power"))[1], others, own_card=True))
        return max(1, self.game.cards[self.index].cost + self.sum(early) - relief), total

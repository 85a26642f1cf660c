"""Rules 11-15 and 18 written again from the rules page, slowly, sharing no code with the engine."""

from itertools import combinations

from engine import Verb


def sub_hands(hand):
    return {picked for count in range(len(hand) + 1) for picked in combinations(sorted(hand), count)}


def legal_payments(game, verb, place):
    """Every part of the active hand that the rules let pay for what lies there."""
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
    target = game.cards[index]
    kinds = {*target.accepted_kinds, *(["item"] if verb is Verb.EXORCISE and boons.transmute else [])}

    def meets(payment):
        spent = [game.cards[card] for card in payment]
        return (
            bool(spent)
            and all(
                card.kind in kinds or (card.kind == "bag" and kinds) or card.index in target.accepted_by_name
                for card in spent
            )
            and sum(card.power for card in spent) >= target.cost - relief
            and (not out_of_order or boons.reach or any(card.thunder for card in spent))
        )

    return meets

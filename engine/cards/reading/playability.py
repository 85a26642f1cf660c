"""Check whether a well-formed set makes a game.

No check is needed against an endless turn or game. Every payment uses up a card for sale, a ghost,
a king or a hero's one use of the turn; no effect brings any of them back; and once nothing is bought,
exorcised or revealed any more, rule 26 ends the game. Triggers are as finite: a ghost enters once, a card is
bought once and banished once, and a turn starts once. Only putting cards under the deck could repeat, by a
reveal, which the grammar bars there, as it bars a choice within a choice. A curse can come back, so it
may have no effect of its own. Any other effect that restores a card would need a check.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.cards import limits
from engine.cards.card_set import CardSet
from engine.cards.model import Card
from engine.cards.reading.problems import card_label
from engine.cards.schema import SECTIONS


def unplayable(cards: CardSet) -> list[str]:
    """Prices are judged only in decks of a legal size, since others would make every card look at fault."""
    return [*_seat_bonus(cards), *_solo_turns(cards), *(list(_deck_sizes(cards)) or _unpayable(cards))]


def _deck_sizes(cards: CardSet) -> Iterator[str]:
    starter, public = len(cards.starter_deck), len(cards.public_deck)
    if not limits.FULL_HAND <= starter <= limits.STARTER_DECK:
        yield f"starter, copies: {starter} cards in all; it needs {limits.FULL_HAND} to {limits.STARTER_DECK}"
    if public > limits.PUBLIC_DECK:
        yield f"market and ghost, copies: {public} cards in all; the most is {limits.PUBLIC_DECK}"
    if (for_sale := sum(entry.copies for entry in cards.file.market)) < limits.LEAST_FOR_SALE:
        yield f"market, copies: {for_sale} cards for sale; the least is {limits.LEAST_FOR_SALE}"


def _seat_bonus(cards: CardSet) -> Iterator[str]:
    for seats, rows in Counter(map(len, cards.file.seat_bonus)).items():
        if not 2 <= seats <= limits.SEATS:
            yield f"seat_bonus: a row has one number per seat, so 2 to {limits.SEATS} of them, not {seats}"
        elif rows > 1:
            yield f"seat_bonus: {rows} rows are for {seats} players; keep one"


def _solo_turns(cards: CardSet) -> Iterator[str]:
    turns = cards.file.solo_turns
    rising = all(fewer < more for fewer, more in pairwise((0, *turns, limits.SOLO_TURNS + 1)))
    if turns and not (rising and len(turns) == limits.SOLO_THRESHOLDS):
        yield (
            f"solo_turns: needs {limits.SOLO_THRESHOLDS} rising numbers from 1 to {limits.SOLO_TURNS},"
            " such as [20, 24, 28]"
        )


def _unpayable(cards: CardSet) -> Iterator[str]:
    """Find the cards beyond the best hand that a player could ever buy their way to, effects aside."""
    ownable = list(cards.starter_deck)
    unbought = [card for card in cards.public_deck if card not in cards.ghosts]
    while bought := {
        card for card in set(unbought) if _best_hand(cards, ownable, cards[card]) >= cards.cost[card]
    }:
        ownable += [card for card in unbought if card in bought]
        unbought = [card for card in unbought if card not in bought]
    for section in SECTIONS:
        for place, entry in enumerate(getattr(cards.file, section)):
            card = cards.by_id(entry.id)
            if (best := _best_hand(cards, ownable, card)) < card.cost:
                field = "ward" if hasattr(entry, "ward") else "price"
                label = card_label(section, place, {"name": entry.name})
                yield (
                    f"{label}, {field}: nothing can pay {card.cost}; the best hand"
                    f" of cards that it accepts and that a player can get makes {best}"
                )


def _best_hand(cards: CardSet, ownable: list[int], target: Card) -> int:
    return sum(sorted(cards.power[card] for card in ownable if card in target.accepts)[-limits.FULL_HAND :])

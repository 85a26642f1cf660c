"""The answers worth weighing to a question, and what each does to a sketch."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice

from engine.ai.appraisal import Appraisal
from engine.ai.sketch import Sketch
from engine.cards import CardSet, EffectKind, Pile
from engine.rules.piles import merged, without
from engine.state import Question, QuestionKind

_PICKS_SCANNED = 64


def question_of(cards: CardSet, sketch: Sketch, kind: EffectKind, amount: int) -> Question:
    """What an effect that asks would ask. Options keep the order of the sketch's piles."""
    options, held = sketch.hand, len(sketch.hand)
    if kind is EffectKind.BANISH:
        options += sketch.discard
    elif kind is EffectKind.RECALL:
        options, held = sketch.discard, 0
    elif kind is EffectKind.GAIN:
        options = tuple([card for card in sketch.market if card is not None and cards.cost[card] <= amount])
        amount, held = 1, 0
    most = min(amount, len(options))
    return Question(QuestionKind(kind), options, most if kind is EffectKind.DISCARD else 0, most, None, held)


def banishing_spent_cards(
    cards: CardSet, sketch: Sketch, count: int, worth: Appraisal
) -> tuple[float, Sketch]:
    """A short cut for banishing further on in a plan: the worst cards of the discard pile go."""
    worst = sorted(sketch.discard, key=worth.banishing, reverse=True)[:count]
    gain, discard, points = 0.0, list(sketch.discard), sketch.points
    for card in worst:
        if worth.banishing(card) > 0:
            gain, points = gain + worth.banishing(card), points - cards.points[card]
            discard.remove(card)
    return gain, Sketch(*sketch[:-2], points, tuple(discard)) if gain else sketch


def candidates(
    cards: CardSet, sketch: Sketch, question: Question, worth: Appraisal, most: int
) -> list[tuple[int, ...]]:
    """Up to `most` different answers, the likeliest first."""
    merits = list(map(_merit(cards, sketch, question.kind, worth), question.options))
    for place in range(question.from_hand if question.kind is QuestionKind.BANISH else 0):
        merits[place] -= worth.in_hand(question.options[place]) / 4  # it might still have been spent
    order = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
    count = max(question.least, sum([merits[place] > 0 for place in order[: question.most]]))
    if most == 1:
        return [tuple(order[:count])]

    # Copies of a card in the same pile are interchangeable.
    distinct: dict[tuple[tuple[bool, int], ...], tuple[int, ...]] = {}
    for picks in islice(_likeliest_first(order, count, question), _PICKS_SCANNED):
        distinct.setdefault(tuple([(at < question.from_hand, question.options[at]) for at in picks]), picks)
        if len(distinct) == most:
            break
    return list(distinct.values())


def _likeliest_first(order: list[int], count: int, question: Question) -> Iterator[tuple[int, ...]]:
    sizes = sorted(range(question.least, question.most + 1), key=lambda size: abs(size - count))
    for size in sizes:
        yield tuple(order[:size])
    for size in sorted(sizes, key=lambda size: size > 2 and size != count):
        yield from combinations(order, size)


def _merit(cards: CardSet, sketch: Sketch, kind: QuestionKind, worth: Appraisal) -> Callable[[int], float]:
    """How gladly a card is picked; above zero where picking it beats declining."""
    if kind is QuestionKind.BANISH:
        return worth.banishing
    if kind in (QuestionKind.GAIN, QuestionKind.REPLENISH):
        return worth.gaining
    if kind is QuestionKind.RECALL:
        return worth.in_hand
    if kind in (QuestionKind.REDRAW, QuestionKind.DISCARD):
        return lambda card: worth.average - worth.in_hand(card)

    def unwanted(card: int) -> float:
        purse = sum([cards.power[held] for held in sketch.hand if held in cards[card].accepts])
        affordable = purse + sketch.boons.discount >= cards.cost[card]
        return -worth.gaining(card) if affordable else abs(worth.gaining(card))

    return unwanted


def answered(
    cards: CardSet, sketch: Sketch, question: Question, picks: tuple[int, ...], worth: Appraisal
) -> tuple[float, Sketch]:
    """What the answer is worth by itself, and the sketch after it. A redraw still owes its cards."""
    if not picks:
        return 0.0, sketch
    kind, picked = question.kind, tuple([question.options[pick] for pick in picks])
    if kind is QuestionKind.BANISH:
        held = tuple([question.options[pick] for pick in picks if pick < question.from_hand])
        return sum(map(worth.banishing, picked)), sketch._replace(
            hand=without(sketch.hand, held),
            discard=without(sketch.discard, without(picked, held)),
            points=sketch.points - sum([cards.points[card] for card in picked]),
        )
    if kind is QuestionKind.RECALL:
        return 0.0, sketch._replace(hand=merged(sketch.hand, picked), discard=without(sketch.discard, picked))
    if kind in (QuestionKind.REDRAW, QuestionKind.DISCARD):
        return 0.0, sketch._replace(hand=without(sketch.hand, picked), discard=sketch.discard + picked)
    market = _emptied(sketch.market, picked)
    if kind in (QuestionKind.SWAP, QuestionKind.TRIM):
        return 0.0, sketch._replace(market=market)
    return sum(map(worth.gaining, picked)), sketch._replace(
        hand=() if kind is QuestionKind.REPLENISH else sketch.hand,  # rule 10 ends the turn
        market=market,
        discard=sketch.discard + picked,
        points=sketch.points + sum([cards.points[card] for card in picked]),
    )


def _emptied(market: tuple[int | None, ...], taken: Pile) -> tuple[int | None, ...]:
    left = list(market)
    for card in taken:
        left[left.index(card)] = None
    return tuple(left)

"""Moves as typed in slash commands: reading them, and suggesting them."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice

from bot.tables import moves
from bot.tables.refusal import Refusal
from bot.ui.screens.picker import option_note
from bot.ui.text import Words, payments, symbols
from bot.ui.text import cards as card_text
from bot.ui.text.markup import plain
from bot.ui.text.matching import closeness, fold, terms
from cogs.support.base import Suggester
from cogs.support.caller import Caller
from engine import CardSet, IllegalAction, Reason, Verb, View
from engine.advice import ranked_payments
from engine.cards import Pile
from engine.rules.payments import can_pay, shortfall
from engine.rules.targets import Target, target_at, targets

_DECLINE = "0"
_DECLINING = frozenset({_DECLINE, "none", "no", "skip", "不选", "不選", "跳过", "跳過"})


def read_target(view: View, verb: Verb, typed: str | None) -> Target:
    """By name or by place, counted from 1. With nothing typed, the open ghost stack."""
    if view.question is not None:
        raise IllegalAction(Reason.QUESTION_OPEN)
    if typed is None:
        return target_at(view, verb, view.open_stack or 0)
    row = _row(view, verb)
    number = fold(typed)
    if (
        number.isdecimal()
        and len(number) < 3
        and not any(c is not None and view.cards[c].id == typed for c in row)
    ):
        return target_at(view, verb, int(number) - 1)
    places = [place for place, card in enumerate(row) if card is not None]
    return target_at(view, verb, _one_place(view.cards, row, places, typed))


def read_payment(view: View, target: Target, typed: str | None) -> Pile:
    """Cards by name or by power; with nothing typed, the payment that the panel would propose."""
    if typed is None:
        if (reason := shortfall(view.cards, view.hand, target)) is not None:
            raise reason
        return ranked_payments(view, target)[0]
    hand, left, payment = view.hand, list(range(len(view.hand))), []
    for term in terms(typed[:1000]):
        if term.isdecimal() and len(term) < 3:
            matches = [place for place in left if view.cards.power[hand[place]] == int(term)]
        else:
            matches = _closest(view.cards, hand, left, term)
        if not matches:
            raise Refusal("refuse-not-in-hand", name=plain(term[:50]))
        place = _only_card(
            hand, [place for place in matches if hand[place] in target.accepts] or matches, term
        )
        left.remove(place)
        payment.append(hand[place])
    return tuple(payment)


def read_picks(view: View, typed: str) -> list[int]:
    """Options of the open question by name, or by their number counted from 1."""
    if view.question is None:
        raise IllegalAction(Reason.NO_QUESTION)
    if fold(typed) in _DECLINING:
        return []
    options, picks = view.question.options, list[int]()
    for term in terms(typed[:1000]):
        left = [place for place in range(len(options)) if place not in picks]
        numbered = term.isdecimal() and len(term) < 4
        picks.append(int(term) - 1 if numbered else _one_place(view.cards, options, left, term))
    return picks


def suggest_targets(verb: Verb) -> Suggester:
    async def suggest(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
        view = await _view(caller)
        found = [
            target
            for target in targets(view)
            if target.verb is verb and (not typed.strip() or closeness(view.cards[target.card], typed))
        ]
        found.sort(key=lambda target: not can_pay(view.cards, view.hand, target))
        return [(_target_label(caller.words, view, target), view.cards[target.card].id) for target in found]

    return suggest


def suggest_payments(verb: Verb) -> Suggester:
    async def suggest(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
        view = await _view(caller)
        target = read_target(view, verb, caller.options.get("card"))
        offered = [
            (
                payments.in_full(caller.words, view.cards, payment),
                "+".join(view.cards[c].id for c in payment),
            )
            for payment in ranked_payments(view, target)
        ]
        return [pair for pair in offered if all(fold(term) in fold("".join(pair)) for term in terms(typed))]

    return suggest


async def suggest_picks(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    view, words = await _view(caller), caller.words
    question = view.question
    if question is None:
        return []

    def label(place: int) -> str:
        name, note = (
            card_text.label(words, view.cards[question.options[place]]),
            option_note(words, view, place),
        )
        return f"{place + 1}. {name} ({note})" if note else f"{place + 1}. {name}"

    def mentions(picks: Sequence[int], term: str) -> bool:
        return any(term == str(p + 1) or closeness(view.cards[question.options[p]], term) for p in picks)

    wanted = terms(typed)
    places = range(len(question.options))
    every = chain.from_iterable(combinations(places, n) for n in range(question.least, question.most + 1))
    answers = (picks for picks in islice(every, 2000) if all(mentions(picks, term) for term in wanted))
    return [
        (
            " + ".join(map(label, picks)) or words("button-decline"),
            "+".join(str(p + 1) for p in picks) or _DECLINE,
        )
        for picks in islice(answers, 25)
    ]


async def _view(caller: Caller) -> View:
    return moves.view_to_move(await caller.find_table(), caller.person, None)


def _row(view: View, verb: Verb) -> Sequence[int | None]:
    if verb is Verb.EXORCISE:
        return [stack[-1] if stack else None for stack in view.stacks]
    return view.market if verb is Verb.BUY else view.heroes


def _target_label(words: Words, view: View, target: Target) -> str:
    card = view.cards[target.card]
    stack = f"{symbols.STACK_NUMBERS[target.place]} " if target.verb is Verb.EXORCISE else ""
    mark = "✓" if can_pay(view.cards, view.hand, target) else "✗"
    return f"{mark} {stack}{words.name(card)} {card_text.numbers(card, target.need)}"


def _one_place(cards: CardSet, row: Sequence[int | None], places: list[int], typed: str) -> int:
    return _only_card(row, _closest(cards, row, places, typed), typed)


def _closest(cards: CardSet, row: Sequence[int | None], places: list[int], typed: str) -> list[int]:
    scores = {place: closeness(cards[card], typed) for place in places if (card := row[place]) is not None}
    best = max(scores.values(), default=0)
    return [place for place, score in scores.items() if score == best > 0]


def _only_card(row: Sequence[int | None], places: list[int], typed: str) -> int:
    """The first of these places, provided that they all hold the same card."""
    different = {row[place] for place in places}
    if len(different) != 1:
        raise Refusal("refuse-which-card" if different else "refuse-no-such-card", name=plain(typed[:50]))
    return places[0]

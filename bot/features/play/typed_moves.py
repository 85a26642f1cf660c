"""Read and suggest the moves that are typed in slash commands."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, combinations, islice

from bot.interactions.caller import Caller, Suggester
from bot.table import moves
from bot.table.refusal import Refusal
from bot.ui.screens.picker import option_label, option_note
from bot.ui.text import Language, Words, payments, symbols, words_in
from bot.ui.text import cards as card_text
from bot.ui.text.markup import lines, plain
from bot.ui.text.matching import Closeness, closeness, closest, fold, number_in, terms
from engine import IllegalAction, Reason, Verb, View
from engine.actions import QuestionKind, Target
from engine.advice import affordable, ranked_payments
from engine.cards import Card, Pile
from engine.rules.targets import target_at, targets

_DECLINE = "0"
_DECLINING = frozenset({"none", "no", "skip", "跳过", "跳過"})
_LISTED_OPTION = re.compile(r"([0-9]{1,3})\. (.+?)(?: \(.*\))?")
_FIGURE = re.compile(r"🔥?([0-9]{1,3}) ?(⚡?)")
_ANSWERS_TRIED = 2000
_MOST_SUGGESTED = 25


def read_target(words: Words, view: View, verb: Verb, typed: str | None) -> Target:
    """Read a target by name or by its place, counted from 1. The default is the open ghost stack."""
    if view.question is not None:
        raise IllegalAction(Reason.QUESTION_OPEN)
    if typed is None:
        return target_at(view, verb, view.open_stack or 0)
    row = {place: view.cards[card] for place, card in enumerate(_row(view, verb)) if card is not None}
    number = number_in(typed)
    if number is not None and all(card.id != typed for card in row.values()):
        return target_at(view, verb, number - 1)
    return target_at(view, verb, _one_place(words, row, typed))


def read_payment(words: Words, view: View, target: Target, typed: str) -> Pile:
    """Read cards by name or by power."""
    left, payment = {place: view.cards[card] for place, card in enumerate(view.hand)}, []
    for term in terms(typed[:1000]) or [typed]:
        if not (meant := _held_cards_meant(set(left.values()), term)):
            raise Refusal("refuse-not-in-hand", name=plain(term[:50]))
        place = _place_of_one(
            words, left, [card for card in meant if card.index in target.accepts] or meant, term
        )
        payment.append(left.pop(place).index)
    return tuple(payment)


def read_picks(words: Words, view: View, typed: str) -> list[int]:
    """Read options of the open question by name, or by their number counted from 1."""
    if view.question is None:
        raise IllegalAction(Reason.NO_QUESTION)
    labels = {fold(words_in(language)("button-decline")) for language in Language}
    if number_in(typed) == 0 or fold(typed) in _DECLINING | labels:
        return []
    if view.question.kind is QuestionKind.EFFECT:
        if len(meant := _effects_meant(view, typed)) != 1:
            choices = (option_label(words, view, place) for place in range(len(view.question.options)))
            listed = lines(*(f"`{number}` {choice}" for number, choice in enumerate(choices, 1)))
            raise Refusal("refuse-which-effect", choices=listed)
        return meant
    left, picks = {place: view.cards[card] for place, card in enumerate(view.question.options)}, []
    for term in terms(typed[:1000]) or [typed]:
        picks.append(_pick(words, left, term))
        left.pop(picks[-1], None)
    return picks


def suggesters(verb: Verb) -> dict[str, Suggester]:
    return {"card": partial(_suggest_targets, verb), "pay": partial(_suggest_payments, verb)}


async def _suggest_targets(verb: Verb, caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    view = await _view(caller)
    found = [
        target
        for target in targets(view)
        if target.verb is verb and (not typed.strip() or closeness(view.cards[target.card], typed))
    ]
    payable = await caller.core.ai_worker.search_hand(await caller.game_meant(), affordable, view)
    found.sort(key=lambda target: target not in payable)
    return [
        (_target_label(caller.words, view, target, payable=target in payable), view.cards[target.card].id)
        for target in found
    ]


async def _suggest_payments(verb: Verb, caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    view = await _view(caller)
    target = read_target(caller.words, view, verb, caller.options.get("card"))
    ranked = await caller.core.ai_worker.search_hand(await caller.game_meant(), ranked_payments, view, target)
    offered = [
        (payments.in_full(caller.words, view.cards, payment), "+".join(view.cards[c].id for c in payment))
        for payment in ranked
    ]
    return [pair for pair in offered if all(fold(term) in fold("".join(pair)) for term in terms(typed))]


async def suggest_picks(caller: Caller, typed: str) -> Iterable[tuple[str, str]]:
    view, words = await _view(caller), caller.words
    question = view.question
    if question is None:
        return []

    def label(place: int) -> str:
        name, note = (
            option_label(words, view, place),
            option_note(words, view, place),
        )
        return f"{place + 1}. {name} ({note})" if note else f"{place + 1}. {name}"

    if question.kind is QuestionKind.EFFECT:
        return [(label(place), str(place + 1)) for place in _effects_meant(view, typed)]
    places, wanted = range(len(question.options)), set(terms(typed))
    if len(wanted) > question.most:
        return []
    fitting = [
        {p for p in places if term == str(p + 1) or closeness(view.cards[question.options[p]], term)}
        for term in wanted
    ]
    # Those that were named come first, so that the bound below cuts off none of them.
    likely = sorted(places, key=lambda place: not any(place in each for each in fitting))
    every = chain.from_iterable(
        combinations(likely, n) for n in range(max(question.least, len(wanted)), question.most + 1)
    )
    answers = (
        sorted(picks)
        for picks in islice(every, _ANSWERS_TRIED)
        if not any(each.isdisjoint(picks) for each in fitting)
    )
    return [
        (
            " + ".join(map(label, picks)) or words("button-decline"),
            "+".join(str(p + 1) for p in picks) or _DECLINE,
        )
        for picks in islice(answers, _MOST_SUGGESTED)
    ]


async def _view(caller: Caller) -> View:
    return moves.view_to_move(await caller.game_meant(), caller.person, None)


def _row(view: View, verb: Verb) -> Sequence[int | None]:
    if verb is Verb.EXORCISE:
        return [stack[-1] if stack else None for stack in view.stacks]
    return view.market if verb is Verb.BUY else view.heroes


def _target_label(words: Words, view: View, target: Target, *, payable: bool) -> str:
    card = view.cards[target.card]
    stack = f"{symbols.STACK_NUMBERS[target.place]} " if target.verb is Verb.EXORCISE else ""
    mark = "✓" if view.question is None and payable else "✗"
    return f"{mark} {stack}{words.name(card)} {card_text.numbers(card, target.need)}"


def _held_cards_meant(held: Collection[Card], term: str) -> list[Card]:
    """Find cards by their name, or by their power, such as "7" or "🔥9⚡"."""
    if (figure := _FIGURE.fullmatch(term)) is None:
        return closest(held, term)
    power, thunder = figure.groups()
    return [card for card in held if card.power == int(power) and (card.thunder or not thunder)]


def _effects_meant(view: View, typed: str) -> list[int]:
    """Find a card's choices by their number, or by a part of their suggestion's label in any language."""
    assert view.question is not None
    places = range(len(view.question.options))
    if (number := number_in(typed)) is not None:
        return [place for place in places if place == number - 1]
    return [
        place
        for place in places
        if any(
            fold(typed) in fold(f"{place + 1}. {option_label(words_in(language), view, place)}")
            for language in Language
        )
    ]


def _pick(words: Words, options: Mapping[int, Card], term: str) -> int:
    if (number := number_in(term)) is not None:
        return number - 1
    if listed := _LISTED_OPTION.fullmatch(term):
        # This is a suggestion's label. Its number holds only while that card still lies there.
        place, term = int(listed[1]) - 1, listed[2]
        if place in options and closeness(options[place], term) >= Closeness.NAME:
            return place
    return _one_place(words, options, term)


def _one_place(words: Words, row: Mapping[int, Card], typed: str) -> int:
    if not (meant := closest(set(row.values()), typed)):
        raise Refusal("refuse-no-such-card", name=plain(typed[:50]))
    return _place_of_one(words, row, meant, typed)


def _place_of_one(words: Words, row: Mapping[int, Card], meant: Sequence[Card], typed: str) -> int:
    if len(meant) > 1:
        names = words("or-separator").join(sorted(plain(card_text.label(words, card)) for card in meant)[:8])
        raise Refusal("refuse-which-card", name=plain(typed[:50]), cards=names)
    return next(place for place, card in row.items() if card == meant[0])

"""Events in words: a move by move account, or a line for each turn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from bot.ui.text import cards as card_text
from bot.ui.text import symbols
from bot.ui.text.catalogue import Words
from bot.ui.text.markup import lines
from engine import CardSet, Event, EventKind
from engine.cards import Kind

_TOLD = frozenset(EventKind) - {
    EventKind.TURN_BEGAN,
    EventKind.TURN_ENDED,
    EventKind.NOTHING_TO_CHOOSE,
    EventKind.LAST_ROUND,
    EventKind.GAME_ENDED,
}
_WON = (EventKind.EXORCISED, EventKind.BOUGHT, EventKind.GAINED)
_RECAPPED = (*_WON, EventKind.HERO_USED, EventKind.BANISHED)
_BETWEEN_TURNS = (
    EventKind.PASSED,
    EventKind.RAIDED,
    EventKind.BLIGHTED,
    EventKind.SUMMONED,
    EventKind.ECLIPSED,
)


class Turn(NamedTuple):
    number: int
    seat: int
    events: list[Event]


def latest_turn(events: Sequence[Event]) -> list[Turn]:
    """In a list, which is empty before the first."""
    for at in range(len(events) - 1, -1, -1):
        if events[at].kind is EventKind.TURN_BEGAN:
            return turns_of(events[at:])
    return []


def turns_of(events: Iterable[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for event in events:
        if event.kind is EventKind.TURN_BEGAN:
            turns.append(Turn(event.amount, event.seat, []))
        elif turns:
            turns[-1].events.append(event)
    return turns


def account(words: Words, cards: CardSet, events: Iterable[Event]) -> list[str]:
    """A line for each public event."""
    return [_tell(words, cards, event) for event in events if event.kind in _TOLD]


def recap(words: Words, cards: CardSet, turn: Turn, names: Sequence[str]) -> str:
    """`names` must be safe as markup."""
    return lines(_deeds(words, cards, turn, names), " · ".join(aftermath(words, cards, turn)))


def aftermath(words: Words, cards: CardSet, turn: Turn) -> list[str]:
    """What was passed on as the turn ended, and what a king did then."""
    return account(words, cards, [event for event in turn.events if event.kind in _BETWEEN_TURNS])


def _deeds(words: Words, cards: CardSet, turn: Turn, names: Sequence[str]) -> str:
    deeds = []
    for kind in _RECAPPED:
        events = [event for event in turn.events if event.kind is kind]
        got = [card for e in events for card in (e.cards if e.card is None else (e.card,))]
        if got:
            named = words("list-separator").join(card_text.plain_name(words, cards[card]) for card in got)
            points = sum(cards.points[card] for card in got)
            deeds.append(words(f"recap-{kind}", cards=named, points=points))
    if merit := _merit(turn):
        deeds.append(words("recap-merit", points=merit))
    told = words("clause-separator").join(deeds) or words("recap-nothing")
    return words("recap", name=names[turn.seat], deeds=told)


def brief(words: Words, cards: CardSet, turn: Turn, names: Sequence[str], room: int) -> str:
    """The recap if it fits in `room` letters; else the points won, and as many of the best cards as fit."""
    if cell_len(told := _deeds(words, cards, turn, names)) - len("****") <= room:
        return told
    won = Counter(cards[event.card] for event in turn.events if event.kind in _WON and event.card is not None)
    points = sum(card.points for card in won.elements()) + _merit(turn)
    head = f"**{names[turn.seat]}** {symbols.POINTS}+{points}".replace(" ", "\N{NO-BREAK SPACE}")
    best = [
        symbols.KINDS[card.kind] + card_text.plain_name(words, card) + card_text.times(won[card])
        for card in sorted(won, key=lambda card: -card.points)
    ]
    for count in range(len(best), 0, -1):
        if (
            cell_len(told := f"{head} {' '.join(best[:count])}{'…' * (count < len(best))}") - len("****")
            <= room
        ):
            return told
    return head + symbols.KINDS[Kind.KING] * sum(card.kind is Kind.KING for card in won)


def _merit(turn: Turn) -> int:
    return sum(event.amount for event in turn.events if event.kind is EventKind.MERIT)


def _tell(words: Words, cards: CardSet, event: Event) -> str:
    card = None if event.card is None else cards[event.card]
    entered = event.kind is EventKind.GHOST_ENTERED
    return words(
        f"event-{event.kind}",
        card=card_text.bold(words, card) if card else "",
        stack=symbols.STACK_NUMBERS[(event.amount or card.stack + 1) - 1] if card and entered else "",
        points=card.points if card else 0,
        cards=card_text.in_words(words, cards, event.cards),
        amount=event.amount,
    )

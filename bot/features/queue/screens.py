"""These screens show the queue to one person in private, and call people in public."""

from collections import Counter
from collections.abc import Iterator

from bot.club.table_sizes import TABLE_SIZES
from bot.features.queue.model import (
    ANSWER_SECONDS,
    WAIT_TIMES,
    AiOffer,
    Farewell,
    Queue,
    QueueEntry,
    QueueMatch,
)
from bot.table.model import Pace, Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.post import Lifetime, Post
from bot.ui.screens.screen import GOLD, Button, Embed, Menu, Option, Screen, Style
from bot.ui.text import Words, words_in
from bot.ui.text.markup import lines, timestamp

ANY_SIZE = 0


def queue_screen(words: Words, queue: Queue, user: int) -> Screen:
    own = [entry for pace in Pace if (entry := queue.entry_of(user, pace))]
    others = [entry for entry in queue.waiting if entry.user != user]
    embed = Embed(
        title=words("go-queue"),
        text=lines(*(_standing(words, entry) for entry in own)) or words("queue-about"),
        fields=[(words("queue-others"), _counted(words, others) or words("queue-nobody"))],
        colour=GOLD,
    )
    menus = [_menu(words, pace, queue.entry_of(user, pace)) for pace in Pace]
    buttons = [_own_buttons(words, entry) for entry in own]
    return Screen(embed=embed, rows=[*menus, *buttons, go_to(words, Tap.GAMES, Tap.HOME)])


def seated_screen(words: Words, table: Table) -> Screen:
    there = [Button(words("button-open-link"), parts.channel_link(table))] if table.channel_id else []
    hand = Button(words("button-hand"), Control(Tap.HAND, table.id), Style.PRIMARY)
    return Screen(words("queue-seated", where=parts.whereabouts(words, table)), rows=[[*there, hand]])


def queue_posts(queue: Queue) -> list[Post]:
    """People are called where they asked, and never by DM."""
    return [
        *map(_farewell, queue.farewells),
        *(_offer(entry) for entry in queue.entries if entry.offer is AiOffer.OPEN),
        *(post for match in queue.matches for post in _checks(queue, match)),
    ]


def _wish(words: Words, entry: QueueEntry) -> str:
    return words("queue-wish", pace=words(f"choice-{entry.pace}"), size=_size(words, entry.size))


def _size(words: Words, size: int | None) -> str:
    return words("queue-size", size=size) if size else words("choice-any-size")


def _standing(words: Words, entry: QueueEntry) -> str:
    if entry.match is not None:
        return words("queue-asked" if entry.asked else "queue-waiting-for-others", wish=_wish(words, entry))
    until = timestamp(entry.seen + WAIT_TIMES[entry.pace].forgotten, "R")
    return words("queue-place", wish=_wish(words, entry), until=until)


def _counted(words: Words, entries: list[QueueEntry]) -> str:
    ordered = sorted(entries, key=lambda entry: (entry.pace, entry.size or ANY_SIZE))
    counts = Counter(_wish(words, entry) for entry in ordered)
    return lines(*(words("queue-count", wish=wish, count=count) for wish, count in counts.items()))


def _menu(words: Words, pace: Pace, own: QueueEntry | None) -> Menu:
    options = [
        Option(
            words("queue-wish", pace=words(f"choice-{pace}"), size=_size(words, size)),
            str(size or ANY_SIZE),
            "" if size else words("queue-quickest"),
            chosen=own is not None and own.size == size,
        )
        for size in (None, *TABLE_SIZES)
    ]
    return Menu(words("queue-prompt", pace=pace), Control(Tap.QUEUE_JOIN, argument=pace), options)


def _own_buttons(words: Words, entry: QueueEntry) -> list[Button]:
    buttons = []
    if entry.asked:
        buttons.append(_button(words("button-here"), Tap.QUEUE_HERE, entry.ticket, Style.SUCCESS))
    if entry.match is None and entry.offer is not AiOffer.NOT_YET:
        buttons.append(_button(words("button-queue-ai"), Tap.QUEUE_AI, entry.ticket, Style.SUCCESS))
    return [
        *buttons,
        _button(words("button-queue-leave-pace", pace=entry.pace), Tap.QUEUE_LEAVE, entry.ticket),
    ]


def _button(label: str, tap: Tap, number: int, style: Style = Style.PLAIN) -> Button:
    return Button(label, Control(tap, argument=f"{number:x}"), style)


def _checks(queue: Queue, match: QueueMatch) -> Iterator[Post]:
    asked = [entry for entry in queue.people_of(match) if entry.asked]
    for channel_id in dict.fromkeys(entry.channel_id for entry in asked):
        here = [entry for entry in asked if entry.channel_id == channel_id]
        words, until = words_in(here[0].language), timestamp(match.made.wall + ANSWER_SECONDS, "R")
        buttons = [
            _button(words("button-here"), Tap.QUEUE_HERE, match.id, Style.SUCCESS),
            _button(words("button-queue-leave"), Tap.QUEUE_LEAVE, match.id),
        ]
        screen = Screen(words("queue-check", size=match.people, until=until), rows=[buttons])
        screen = screen.mentioning([entry.user for entry in here])
        yield Post(f"check:{match.id}:{channel_id}", channel_id, screen, Lifetime.PASSING)


def _offer(entry: QueueEntry) -> Post:
    words = words_in(entry.language)
    own = [
        _button(words("button-queue-ai"), Tap.QUEUE_AI, entry.ticket, Style.SUCCESS),
        _button(words("button-queue-wait"), Tap.QUEUE_HERE, entry.ticket),
        _button(words("button-queue-leave"), Tap.QUEUE_LEAVE, entry.ticket),
    ]
    company = Button(words("button-queue-too"), Control(Tap.QUEUE), Style.PRIMARY)
    text = words("queue-offer", mention=f"<@{entry.user}>", wish=_wish(words, entry))
    screen = Screen(text, rows=[own, [company]], ping=[entry.user])
    return Post(f"offer:{entry.ticket}", entry.channel_id, screen, Lifetime.PASSING)


def _farewell(farewell: Farewell) -> Post:
    entry, words = farewell.entry, words_in(farewell.entry.language)
    text = words(f"queue-farewell-{farewell.cause}", mention=f"<@{entry.user}>")
    screen = Screen(text, rows=[go_to(words, Tap.QUEUE, Tap.HOME)], ping=[entry.user])
    return Post(f"farewell:{entry.ticket}", entry.channel_id, screen, Lifetime.NOTICE)

"""Build the lobby's public message."""

from dataclasses import replace

from bot.table.lobby import has_room_for
from bot.table.model import Answer, LobbyNews, Status, Table
from bot.ui.screens.controls import Tap
from bot.ui.screens.draw import draw_fields
from bot.ui.screens.lobby_settings import setting_rows, terms
from bot.ui.screens.mode import screens_of
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.parts import control, countdown, host_name, safe_names
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style, note
from bot.ui.text import Words
from bot.ui.text.emblems import portrait
from bot.ui.text.markup import lines, plain
from bot.ui.text.rivals import strength
from engine.state import MAX_PLAYERS

_ANSWERS_SHOWN = 2
_A_STRANGER = 0


def lobby_screen(words: Words, table: Table) -> Screen:
    seats = lines(_seats(words, table), *_invitations(words, table))
    embed = Embed(
        title=words("game-title"),
        text=words(screens_of(table).invitation),
        fields=[
            *(draw_fields(words, table.cards) if table.draw else ()),
            (words("lobby-seats", taken=len(table.seats), most=MAX_PLAYERS), seats),
            (words("lobby-options"), terms(words, table)),
        ],
        colour=GOLD,
    )
    learning = [*go_to(words, Tap.TUTORIAL), *screens_of(table).learning_buttons(words)]
    main_row = [
        Button(words("button-leave"), control(table, Tap.LEAVE)),
        Button(words("button-add-ai"), control(table, Tap.ADD_AI), disabled=table.is_full),
        Button(words("button-start"), control(table, Tap.START), Style.SUCCESS),
        *([Button(words("button-not-yet"), control(table, Tap.NOT_YET))] if table.lobby.host_call else ()),
    ]
    if not table.place.is_shared:
        return Screen(embed=embed, rows=[*setting_rows(words, table), learning, main_row])
    join = Button(words("button-join"), control(table, Tap.JOIN), Style.PRIMARY, disabled=table.is_full)
    hosting = [
        Button(words("button-arrange"), control(table, Tap.ARRANGE)),
        Button(words("button-invite"), control(table, Tap.INVITE)),
        *_call_buttons(words, table),
    ]
    answers = [
        Button(words("button-accept-invitation"), control(table, Tap.ACCEPT_INVITATION), Style.SUCCESS),
        Button(words("button-decline-invitation"), control(table, Tap.DECLINE_INVITATION)),
    ]
    news, concerned = _news(words, table)
    calls, called = _calls(words, table)
    screen = Screen(
        lines(*calls),
        replace(embed, footer=words("lobby-footer")),
        [learning, hosting, [join, *main_row], answers if table.invited else []],
        note=note(news, colour=GOLD),
    )
    return screen.mentioning([*called, *concerned]) if table.board.ping else screen


def wants_players(table: Table) -> bool:
    in_public = table.status is Status.LOBBY and table.channel_id is not None
    return table.lobby.can_call and in_public and has_room_for(table, _A_STRANGER)


def _call_buttons(words: Words, table: Table) -> list[Button]:
    button = Button(words("button-call-players"), control(table, Tap.CALL_PLAYERS), emoji="📣")
    return [button] if wants_players(table) else []


def _calls(words: Words, table: Table) -> tuple[list[str], list[int]]:
    """Return the lobby's calls, and the users whom they still concern.

    The calls stand in the message's own text, because a notification shows only that.
    """
    if table.host is None:
        return [], []
    removed = [user for call in table.calls_due if call.removed for user in call.users]
    answered = [table.host] if table.host in table.called and not table.invited else []
    guests = [each.user for each in table.invited if each.user in table.called]
    host, mentions = plain(host_name(words, table)), (f"<@{u}>" for u in guests)
    return [
        *(words("lobby-removed", mention=f"<@{user}>") for user in removed),
        *(words("lobby-all-answered", mention=f"<@{user}>") for user in answered),
        words("lobby-invites", mentions=" ".join(mentions), name=host) if guests else "",
    ], [*removed, *answered, *guests]


def _invitations(words: Words, table: Table) -> list[str]:
    awaited = [
        words("invited-until", name=plain(each.name), when=countdown(table, each.until))
        for each in table.invited
    ]
    absent = [
        words(
            "invited-declined" if each.answer is Answer.DECLINED else "invited-silent", name=plain(each.name)
        )
        for each in table.lobby.invitations
        if each.answer in (Answer.DECLINED, Answer.EXPIRED) and each.user not in table.players
    ]
    return [*awaited, *absent[-_ANSWERS_SHOWN:]]


def _news(words: Words, table: Table) -> tuple[str, list[int]]:
    """Return the lobby's latest news, and the users who must read it."""
    if table.host is None or (place := table.seat_of(table.host)) is None:
        return "", []
    host, pace = safe_names(words, table)[place], table.options.pace
    if (call := table.lobby.host_call) is not None:
        guest = call.user in table.players
        return words("lobby-host-called" if guest else "lobby-host-sought", name=host, pace=pace), [
            table.host
        ]
    if table.lobby.news is LobbyNews.NEW_HOST:
        return words("lobby-new-host", name=host), [table.host]
    guests = [user for user in table.players if user != table.host]
    return (words("lobby-new-terms"), guests) if table.lobby.news and guests else ("", [])


def _seats(words: Words, table: Table) -> str:
    entries = []
    for place, (seat, name) in enumerate(zip(table.seats, safe_names(words, table), strict=True), 1):
        entry = (
            words("lobby-host", name=name)
            if seat.user == table.host
            else f"{'🤖' if seat.ai else '👤'} {name}"
        )
        if seat.rival is not None:
            entry = f"{portrait(seat.rival)} {name} · {strength(words, seat.rival)}"
        entries.append(f"`{place}` {entry}" if table.options.chosen_order else entry)
    return lines(*entries)

"""Show when a turn runs out and when the table is paused, and let a player say that they are away."""

from collections.abc import Sequence
from dataclasses import replace

from bot.table import rests, turn_clock
from bot.table.model import DAY, RestKind, RulingKind, Scene, Status, Table
from bot.ui.screens import parts
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.rulings import owner_name
from bot.ui.screens.screen import Button, Embed, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import lines, timestamp

_DAYS_OFFERED = (1, 3, rests.MOST_DAYS_AWAY)
_GAMES_LISTED = 10


def turn_call(words: Words, scene: Scene) -> str:
    """Return the board's line for the person whose turn it is."""
    table = scene.table
    mention = _addressed(words, table, scene.view.active)
    if not table.has_clock:
        return words("board-nudge" if table.overdue else "board-your-turn", mention=mention)
    if table.clock.nudges:
        return f"{mention} {clock_line(words, scene)}"
    return words("board-timed-turn", mention=mention, when=parts.countdown(table, turn_clock.runs_out(table)))


def clock_line(words: Words, scene: Scene) -> str:
    """Tell the active player when their turn runs out, if a clock is running."""
    if not (table := scene.table).has_clock or table.clock.rest is not None:
        return ""
    when = parts.countdown(table, turn_clock.runs_out(table))
    if not table.clock.nudges:
        return words("clock-runs-out", when=when)
    return words("clock-warning", when=when, again=int(table.seats[scene.view.active].missed_turn))


def rest_line(words: Words, scene: Scene) -> str:
    if (rest := scene.table.clock.rest) is None:
        return ""
    when, name = parts.countdown(scene.table, rest.until), owner_name(words, scene.table, scene.view.active)
    if rest.kind is RestKind.PAUSE:
        return words("rest-paused", when=when)
    if rest.kind is RestKind.BREAK:
        return words("rest-break", name=name, when=when)
    return words("rest-away" if rest.kind is RestKind.AWAY else "rest-return", name=name, when=when)


def with_absent_called(words: Words, scene: Scene, board: Screen) -> Screen:
    """Mention those whom the board calls back, from a pause or to a seat that an AI has taken."""
    table, view = scene.table, scene.view
    resting = table.clock.rest and table.clock.rest.kind
    just_replaced = {
        each.seat
        for each in table.history.rulings
        if each.kind is RulingKind.REPLACED and each.turn > view.turn - view.seat_count
    }
    calls = {}
    for at, seat in enumerate(table.seats):
        if seat.user is None or seat.resigned:
            continue
        waited_for, who = resting if at == view.active else None, _addressed(words, table, at)
        if waited_for is RestKind.BREAK:
            calls[seat.user] = words("call-from-pause", mention=who)
        elif waited_for is RestKind.RETURN or (seat.ai is not None and at in just_replaced):
            calls[seat.user] = words("call-to-seat", mention=who)
    ping = tuple(dict.fromkeys((*board.ping, *calls))) if table.board.ping else ()
    return replace(board, content=lines(board.content, *calls.values()), ping=ping)


def _addressed(words: Words, table: Table, place: int) -> str:
    """Mention the player, or name them on a quiet board, where a mention may show as a bare number."""
    return f"<@{table.seats[place].user}>" if table.board.ping else f"**{owner_name(words, table, place)}**"


def rest_buttons(words: Words, table: Table, place: int | None = None) -> list[Button]:
    """Offer to end a pause, on the board or to the player at `place`."""
    if place is not None and not table.is_paused and table.seats[place].paused_until is None:
        return []
    if table.clock.rest is None or table.clock.rest.kind not in (RestKind.PAUSE, RestKind.BREAK):
        return []
    label = words("button-resume" if table.is_paused else "button-i-am-back")
    return [Button(label, parts.control(table, Tap.RESUME, table.clock.pauses), Style.SUCCESS)]


def break_buttons(words: Words, table: Table, place: int | None) -> list[Button]:
    """Offer a player the ways to take time off."""
    user = None if place is None else table.seats[place].player
    if user is None or table.status is not Status.PLAYING:
        return []
    can_pause = len(table.players) > 1 and table.clock.pauses < rests.MOST_PAUSES and not table.is_paused
    pause = [Button(words("button-pause"), parts.control(table, Tap.PAUSE))] if can_pause else []
    return [*pause, *rest_buttons(words, table, place), *away_buttons(words, [table], user)]


def away_buttons(words: Words, tables: Sequence[Table], user: int) -> list[Button]:
    slow = any(rests.can_be_away(table, user) for table in tables)
    return [Button(words("button-away"), Control(Tap.AWAY))] if slow else []


def time_off_screen(words: Words, tables: Sequence[Table], user: int, now: float, wall_time: float) -> Screen:
    """Offer days away from `tables`, which are the person's slow games."""
    listed, away = [], False
    for table in tables[:_GAMES_LISTED]:
        place, where = table.seat_of(user) or 0, parts.whereabouts(words, table)
        if (until := table.seats[place].away_until or 0) > now:
            listed.append(words("time-off-until", where=where, when=timestamp(wall_time + until - now, "f")))
            away = True
        else:
            days = f"{round(rests.time_left_away(table, place, now) / DAY, 1):g}"
            listed.append(words("time-off-left", where=where, days=days))
    offers = [Button(words("button-days", days=n), Control(Tap.AWAY, argument=str(n))) for n in _DAYS_OFFERED]
    back = [Button(words("button-i-am-back"), Control(Tap.AWAY, argument="0"), Style.SUCCESS)] if away else []
    in_league = words("league-time-off") if any(table.mode.is_official for table in tables) else ""
    about = lines(words("time-off-about", most=rests.MOST_DAYS_AWAY), in_league)
    embed = Embed(words("time-off-title"), about, [(words("games-title"), lines(*listed))])
    return Screen(embed=embed, rows=[offers, [*back, *go_to(words, Tap.GAMES, Tap.HOME)]])

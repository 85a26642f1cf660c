"""These are the public post of each day, and the page on which an organiser sets it up."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.club.time_menus import zone_menu
from bot.features.daily.feature import DailyEntry, Standings, end_of, entry_line, goal_of
from bot.features.daily_post.model import DailyPost
from bot.table.outcome import day_at
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import (
    GOLD,
    JADE,
    Button,
    Embed,
    Menu,
    Option,
    Row,
    Screen,
    ServerMenu,
    Style,
    Things,
)
from bot.ui.text import Words, goals
from bot.ui.text.local_times import local_time
from bot.ui.text.markup import lines, paragraphs, subtext, timestamp
from engine import CardSet

WITH_THE_DEAL = "new"
_HOUR_SECONDS = 3600


class PostSetting(StrEnum):
    """These are the arguments of controls that are already posted, so they must never change."""

    CHANNEL = "channel"
    HOUR = "hour"
    ZONE = "zone"
    ON = "on"
    OFF = "off"


class DailyNews(NamedTuple):
    day: date
    cards: CardSet
    yesterday: Standings
    rows: Sequence[tuple[int, DailyEntry]]
    """These are the rows of yesterday's table that the post names."""
    streak: int
    last_call: bool
    """This says whether the posts fall silent unless somebody plays today."""


def post_screen(words: Words, news: DailyNews) -> Screen:
    challenge, yesterday = news.cards.challenge, news.yesterday
    today = lines(
        _heading(words, words("daily-post-today"), challenge.par if challenge else 0),
        f"{goals.GOAL} {goal_of(words, news.cards)}",
        goals.twist_text(words, news.cards),
        subtext(words("daily-post-terms", ends=timestamp(end_of(news.day), "R"))),
        words("daily-post-last-call") if news.last_call else "",
    )
    text = paragraphs(_table(words, news), words("daily-post-streak", days=news.streak))
    buttons = [Button(words("button-daily-post-play"), Control(Tap.DAILY), Style.SUCCESS)]
    if yesterday.ranked:
        table = Control(Tap.DAILY_TABLE, argument=str(yesterday.day))
        buttons.append(Button(words("button-daily-post-table"), table))
    embed = Embed(words("daily-title", day=str(news.day)), text, colour=GOLD)
    return Screen(embed=embed, note=Embed(text=today, colour=JADE), rows=[buttons])


def _table(words: Words, news: DailyNews) -> str:
    challenge, finished = news.yesterday.challenge, len(news.yesterday.ranked)
    if not finished:
        return words("daily-post-nobody")
    return lines(
        _heading(words, words("daily-post-yesterday"), challenge.par if challenge else 0),
        *(entry_line(words, challenge, rank, entry) for rank, entry in news.rows),
        subtext(words("daily-post-finished", count=finished)) if finished > len(news.rows) else "",
    )


def _heading(words: Words, title: str, par: int) -> str:
    return f"**{title}** · {words('challenge-par', par=par)}" if par else f"**{title}**"


def settings_screen(words: Words, post: DailyPost, now: float, *, silent: bool) -> Screen:
    channel = [post.channel_id] if post.channel_id else []
    buttons = []
    if silent or not post.is_open:
        label = words("button-daily-post-wake" if post.is_open else "button-daily-post-on")
        buttons.append(Button(label, _sets(PostSetting.ON), Style.SUCCESS, disabled=not channel))
    if post.is_open:
        buttons.append(Button(words("button-daily-post-off"), _sets(PostSetting.OFF)))
    rows: list[Row] = [
        ServerMenu(
            words("daily-post-channel"),
            _sets(PostSetting.CHANNEL),
            things=Things.TEXT_CHANNELS,
            chosen=channel,
        ),
        _hour_menu(words, post, day_at(now)),
        zone_menu(words, _sets(PostSetting.ZONE), now, chosen=post.zone),
        [*buttons, *go_to(words, Tap.ADMIN)],
    ]
    text = paragraphs(words("daily-post-about"), _status(words, post, now, silent=silent))
    return Screen(embed=Embed(words("go-daily-post"), text, colour=GOLD), rows=rows)


def _status(words: Words, post: DailyPost, now: float, *, silent: bool) -> str:
    if post.channel_id is None:
        return words("daily-post-unset")
    if post.is_open and silent:
        return words("daily-post-silent")
    day = (post if post.is_open else post.rescheduled(now)).next_day
    when, channel = timestamp(post.moment_on(day), "f"), f"<#{post.channel_id}>"
    return lines(
        words("daily-post-on" if post.is_open else "daily-post-off", when=when, channel=channel),
        subtext(words("daily-post-hours-left", hours=_hours_left(post, day))),
    )


def _hour_menu(words: Words, post: DailyPost, today: date) -> Menu:
    """A deal ends at midnight UTC, so each hour says how long it leaves for playing."""

    def option(hour: int | None, label: str) -> Option:
        left = words("daily-post-hours-left", hours=_hours_left(post.but(hour=hour), today))
        return Option(label, WITH_THE_DEAL if hour is None else str(hour), left, chosen=hour == post.hour)

    new_deal = f"{local_time(end_of(today), post.zone):%H:%M}"
    options = [option(None, words("daily-post-with-deal", time=new_deal))]
    options += [option(hour, words("daily-post-at", time=f"{hour:02}:00")) for hour in range(24)]
    return Menu(words("draft-time"), _sets(PostSetting.HOUR), options)


def _hours_left(post: DailyPost, day: date) -> int:
    return int((end_of(day) - post.moment_on(day)) // _HOUR_SECONDS)


def _sets(setting: PostSetting) -> Control:
    return Control(Tap.DAILY_POST_SET, argument=setting)

"""A page of a league's standings is shown as a picture or in words."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.league.model import League, Stage
from bot.features.league.screens import parts
from bot.features.league.standings import standings
from bot.ui import picture
from bot.ui.screens.paging import page_within, rank_mark
from bot.ui.screens.screen import GOLD, Embed, Picture, Screen
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs, plain

PER_PAGE = 8


class StandingsPage(NamedTuple):
    rows: list[picture.StandingRow]
    """The reader's own row comes last if it belongs on another page."""
    number: int
    pages: int
    own_page: int | None


def page_of(words: Words, league: League, own: int | None, number: int = 1) -> StandingsPage:
    names = parts.names(words, league)
    rows = [
        picture.StandingRow(
            row.rank or 0,
            row.player + 1,
            names[row.player],
            f"{row.wins}–{row.losses}",
            row.points,
            f"{float(row.opposition):.1f}",
            row.score,
            withdrawn=league.entrants[row.player].withdrawn,
            own=row.player == own,
        )
        for row in standings(league)
    ]
    number, pages = page_within(number, len(rows), PER_PAGE)
    shown = rows[(number - 1) * PER_PAGE : number * PER_PAGE]
    own_page = next((at // PER_PAGE + 1 for at, row in enumerate(rows) if row.own), None)
    return StandingsPage(
        [*shown, *(row for row in rows if row.own and own_page != number)], number, pages, own_page
    )


def standings_screen(words: Words, league: League, page: StandingsPage, news: str) -> Screen:
    stage = parts.stage_line(words, league)
    footer = words("league-page", page=page.number, pages=page.pages) if page.pages > 1 else ""
    embed = Embed(parts.title(league), news, footer=footer, colour=GOLD)
    heading = "" if league.stage is Stage.OVER else f"**{stage}**"
    in_words = replace(
        embed,
        text=paragraphs(lines(heading, news), lines(*(_line(row) for row in page.rows))),
        footer=" · ".join(filter(None, (words("league-columns"), footer))),
    )
    alt = (words("alt-standing", rank=row.rank, name=row.name, points=row.points) for row in page.rows)
    drawn = Picture(
        "standings",
        ("standings", stage, words.language, *page.rows),
        partial(picture.standings_picture, page.rows, stage, words.language),
        words("clause-separator").join(alt),
    )
    return Screen(embed=embed, picture=drawn, full_text=lambda: Screen(embed=in_words))


def _line(row: picture.StandingRow) -> str:
    name = f"~~{plain(row.name)}~~" if row.withdrawn else plain(row.name)
    mark = rank_mark(row.rank) if row.points and row.rank else f"`{row.rank or '–'}`"
    line = f"{mark} {name} · **{row.points}** · {row.record} · {row.opposition} · ⭐{row.score}"
    return f"👉 {line}" if row.own else line

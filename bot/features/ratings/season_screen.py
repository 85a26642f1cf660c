"""These screens show the season to an organiser."""

from bot.features.ratings.seasons import LENGTHS, Season
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import CINNABAR, GOLD, Button, Embed, Menu, Option, Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import paragraphs, timestamp


def season_dates(words: Words, season: Season) -> str:
    began, ends = (timestamp(moment or 0, "D") for moment in (season.began_at, season.ends_at))
    if season.ends_at is None:
        return "" if season.began_at is None else words("season-since", began=began)
    if season.began_at is None:
        return words("season-until", ends=ends)
    return words("season-between", began=began, ends=ends)


def season_screen(words: Words, season: Season) -> Screen:
    text = paragraphs(season_dates(words, season), words("season-about"))
    lengths = [
        Option(words("season-length", months=months), str(months), chosen=months == season.months)
        for months in LENGTHS
    ]
    end = Button(words("button-end-season"), Control(Tap.ASK_TO_END_SEASON, argument=str(season.number)))
    return Screen(
        embed=Embed(words("season-title", number=season.number), text, colour=GOLD),
        rows=[
            Menu(words("season-length-prompt"), Control(Tap.SEASON_LENGTH), lengths),
            [end],
            go_to(words, Tap.LEADERBOARD, Tap.ADMIN, Tap.HOME),
        ],
    )


def ending_confirmation(words: Words, number: int) -> Screen:
    end = Button(words("button-end-season"), Control(Tap.END_SEASON, argument=str(number)), Style.DANGER)
    embed = Embed(words("season-title", number=number), words("season-end-about"), colour=CINNABAR)
    return Screen(embed=embed, rows=[[end, Button(words("button-back"), Control(Tap.SEASON))]])

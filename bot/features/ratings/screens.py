"""These screens show a server's leaderboard, and one player's figures."""

from bot.features.daily.feature import Habit
from bot.features.ratings.season_screen import season_dates
from bot.features.ratings.seasons import Season
from bot.features.ratings.statistics import (
    Figures,
    HeadToHead,
    Leaderboard,
    PastSeason,
    PlayedGame,
    Rated,
    Totals,
)
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.paging import listed_name, page_buttons, rank_mark
from bot.ui.screens.screen import GOLD, Button, Embed, Screen
from bot.ui.text import Words
from bot.ui.text.markup import lines, paragraphs, timestamp


def leaderboard_screen(words: Words, board: Leaderboard, season: Season, present: int) -> Screen:
    """Show the leaderboard of `season`, while the server is in the season numbered `present`."""

    def control(number: int, page: int = 1) -> Control:
        if number == present:
            return Control(Tap.LEADERBOARD, argument=str(page))
        return Control(Tap.SEASON_RANKS, argument=f"{number}.{page}")

    def line(rated: Rated) -> str:
        name = listed_name(words, rated.name, own=rated == board.own)
        rank, rating = rank_mark(rated.rank), str(rated.rating)  # As a number it would read "1,138".
        return words(
            "leaderboard-line", rank=rank, name=name, rating=rating, wins=rated.wins, games=rated.games
        )

    dates = season_dates(words, season)
    elsewhere = board.own is not None and board.own not in board.rows
    embed = Embed(
        title=words("leaderboard-season", number=season.number) if dates else words("leaderboard-title"),
        text=paragraphs(dates, lines(*map(line, board.rows)) or words("leaderboard-empty")),
        fields=[(words("own-place"), line(board.own))] if board.own and elsewhere else [],
        footer=words("leaderboard-footer", page=board.page, pages=board.pages),
        colour=GOLD,
    )
    paging = page_buttons(words, board.page, board.pages, lambda page: control(season.number, page))
    seasons = [
        Button(words("season-title", number=number), control(number))
        for number in sorted({1, season.number - 1, season.number + 1, present} - {season.number})
        if 1 <= number <= present
    ]
    return Screen(embed=embed, rows=[paging, seasons, go_to(words, Tap.PLAY, Tap.HOME)])


def stats_screen(
    words: Words,
    name: str,
    figures: Figures,
    *,
    in_server: bool,
    daily: str = "",
    rivalry: tuple[str, str] = ("", ""),
) -> Screen:
    rated = figures.rated
    rating = words("stats-unrated-this-season" if figures.seasons else "stats-unrated") if in_server else ""
    if rated is not None and figures.departed:
        rating = words("stats-departed", rating=str(rated.rating))
    elif rated is not None:
        rating = words("stats-rated", rating=str(rated.rating), rank=rated.rank, games=rated.games)
    embed = Embed(
        title=words("stats-title", name=listed_name(words, name, own=False)),
        text=rating if figures.latest or daily else words("stats-none"),
        fields=[
            rivalry,
            (words("stats-seasons"), lines(*(_past_season(words, each) for each in figures.seasons))),
            (words("stats-games"), _totals(words, figures.totals)),
            (words("stats-latest"), "\n".join(_played(words, game) for game in figures.latest)),
            (words("where-daily"), daily),
        ],
        footer=words("stats-this-server" if in_server else "stats-all-servers"),
        colour=GOLD,
    )
    elsewhere = [
        *go_to(words, Tap.LEADERBOARD),
        Button(words("button-daily-standings"), Control(Tap.DAILY_TABLE)),
    ]
    rows = [
        [*(elsewhere if in_server else ()), *go_to(words, Tap.LAST_REPLAY)],
        go_to(words, Tap.PLAY, Tap.HOME),
    ]
    return Screen(embed=embed, rows=rows)


def rivalry_field(words: Words, name: str, rival: str, record: HeadToHead) -> tuple[str, str]:
    name, rival = (listed_name(words, each, own=False) for each in (name, rival))
    if not any(record):
        return words("stats-against", rival=rival), words("stats-never-met")
    ahead = words("stats-record", name=name, ahead=record.ahead, rival=rival, behind=record.behind)
    level = words("stats-level", games=record.level) if record.level else ""
    return words("stats-against", rival=rival), lines(ahead, level)


def daily_habit(words: Words, habit: Habit) -> str:
    return words("stats-daily", finished=len(habit.days), streak=habit.streak) if habit.days else ""


def _past_season(words: Words, season: PastSeason) -> str:
    rank = "" if season.rank is None else f"{rank_mark(season.rank)} "
    return f"{words('season-title', number=season.number)} · {rank}**{season.rating}**"


def _totals(words: Words, totals: Totals) -> str:
    told = []
    if totals.games:
        told.append(words("stats-wins", games=totals.games, wins=totals.wins))
    if totals.best_score is not None and totals.mean_score is not None:
        told.append(words("stats-scores", best=totals.best_score, mean=totals.mean_score))
    if totals.left:
        told.append(words("stats-left", games=totals.left))
    if totals.solo_games:
        told.append(words("stats-solo", games=totals.solo_games))
    return lines(*told)


def _played(words: Words, game: PlayedGame) -> str:
    if game.left:
        how = words("stats-game-left")
    else:
        how = words("stats-game", place=game.place, seats=game.seats, score=game.score)
    if (change := game.rating_change) is not None:
        how += f" · {'📉' if change < 0 else '📈'}{change:+}"
    return f"{timestamp(game.at, 'd')} · {how}"

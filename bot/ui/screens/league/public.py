"""A league's one message in its channel, which is posted anew for each round and for the end."""

from dataclasses import replace

from bot.club.league.model import Decided, League, Stage
from bot.club.league.standings import WIN
from bot.ui.screens.controls import Tap
from bot.ui.screens.league import parts, player
from bot.ui.screens.league.parts import control
from bot.ui.screens.league.standings import page_of, standings_screen
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.post import Life, Post
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.text import Words, words_in
from bot.ui.text.markup import lines, plain

_MOST_MENTIONS = 40
_MOST_WINNERS_NAMED = 5


def league_posts(league: League, *, pictures: bool) -> list[Post]:
    if league.channel_id is None or league.stage is Stage.DRAFT:
        return []
    draw = _ending if league.stage is Stage.OVER else _round if league.rounds else _sign_up
    screen = draw(words_in(league.language), league)
    screen = screen if pictures else screen.without_picture()
    return [Post(str(league.posts), league.channel_id, screen, Life.PASSING)]


def table_name(league: League, at: int) -> str:
    words = words_in(league.language)
    return words("league-thread", name=league.name, round=len(league.rounds), table=at + 1)


def _sign_up(words: Words, league: League) -> Screen:
    leave = Button(words("button-league-leave"), control(league, Tap.LEAVE_LEAGUE))
    row = [player.sign_up_button(words, league), leave, player.rules_button(words, league)]
    return Screen(
        embed=player.sign_up_embed(words, league), rows=[[*row, parts.league_button(words, league)]]
    )


def _round(words: Words, league: League) -> Screen:
    """Those who have a table are called by its first board. The others are called here."""
    resting = [
        league.entrants[each].user
        for match in league.rounds[-1].matches
        if not match.opened and match.result and match.result.how in (Decided.BYE, Decided.FORFEIT)
        for each in match.players
        if not league.entrants[each].withdrawn
    ]
    users = [user for user in resting if user is not None][:_MOST_MENTIONS]
    mentions = " ".join(f"<@{user}>" for user in users)
    screen = standings_screen(words, league, page_of(words, league, None), parts.progress_line(words, league))
    content = words("league-resting", mentions=mentions, win=WIN) if users else ""
    own = Button(words("button-my-game"), control(league, Tap.MY_LEAGUE_GAME), Style.SUCCESS)
    return replace(screen, content=content, ping=users, rows=[[own, *_buttons(words, league)]])


def _ending(words: Words, league: League) -> Screen:
    news = parts.progress_line(words, league)
    if not league.rounds:
        return Screen(
            embed=Embed(parts.title(league), news, colour=GOLD), rows=[go_to(words, Tap.LEAGUES, Tap.HOME)]
        )
    page = page_of(words, league, None)
    first = [row for row in page.rows if row.rank == 1 and row.points]
    if 0 < len(first) <= _MOST_WINNERS_NAMED:
        names = words("list-separator").join(plain(row.name) for row in first)
        news = lines(news, words("league-winners", names=names, count=len(first)))
    screen = standings_screen(words, league, page, news)
    return replace(screen, rows=[[*_buttons(words, league), *go_to(words, Tap.HOME)]])


def _buttons(words: Words, league: League) -> list[Button]:
    games = Button(words("button-league-games"), control(league, Tap.LEAGUE_GAMES))
    return [parts.league_button(words, league, Style.PRIMARY), games]

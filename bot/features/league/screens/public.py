"""A league posts these messages in its channel. The main one is posted anew at each stage and round."""

from collections.abc import Sequence
from dataclasses import replace

from bot.documents.moment import Moment
from bot.features.league import agreement
from bot.features.league.model import FORFEIT, Decided, League, Stage
from bot.features.league.screens import history, parts, player
from bot.features.league.screens.parts import control
from bot.features.league.screens.standings import page_of, standings_screen
from bot.features.league.standings import WIN
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.post import Lifetime, Post
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style
from bot.ui.text import Words, words_in

_MOST_MENTIONS = 50
"""This many leave room for a notice's text within a message's 2,000 characters."""
_NOTICES_LISTED = 25
"""A notice that could not be sent before so many later ones came is left to the history."""


def league_posts(league: League, now: Moment, *, pictures: bool) -> list[Post]:
    if (channel_id := league.channel_id) is None or league.stage is Stage.DRAFT:
        return []
    words, posts = words_in(league.language), []

    def add(name: str, screen: Screen, life: Lifetime, called: Sequence[int | None] = ()) -> None:
        """List a post, with further ones for the mentions that it has no room for."""
        users = [user for user in called if user is not None]
        posts.append(Post(name, channel_id, screen.mentioning(users[:_MOST_MENTIONS]), life))
        for start in range(_MOST_MENTIONS, len(users), _MOST_MENTIONS):
            more = Screen(parts.title(league), rows=screen.rows).mentioning(users[start:][:_MOST_MENTIONS])
            posts.append(Post(f"{name}+{start}", channel_id, more, life))

    for number, entry in list(enumerate(league.history))[-_NOTICES_LISTED:]:
        if entry.channel_id == channel_id:
            notice = history.notice(words, league, entry)
            add(f"notice-{number}-{entry.at:.0f}", notice, Lifetime.NOTICE, entry.told)

    draw = _ending if league.stage is Stage.OVER else _round if league.rounds else _sign_up
    screen = draw(words, league)
    add(
        str(league.posts), screen if pictures else screen.without_picture(), Lifetime.PASSING, _called(league)
    )

    if league.proposal is not None and (awaited := agreement.awaited(league, now)):
        users = [league.entrants[each].user for each in sorted(awaited)]
        request = history.proposal_screen(words, league, league.proposal, awaited)
        add(f"proposal-{league.proposal.number}", request, Lifetime.PASSING, users)
    return posts


def _called(league: League) -> list[int | None]:
    """The main post calls those who have yet to check in, and at the end the winners."""
    if league.stage is Stage.SIGN_UP and league.check_in is not None:
        return [each.user for each in league.entrants if not each.here]
    return [each.user for each in parts.winners(league)]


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
        if not match.opened
        and match.result
        and match.result.how in (Decided.BYE, Decided.FORFEIT, Decided.NO_SHOW)
        for each, place in zip(match.players, match.result.places, strict=True)
        if place != FORFEIT and not league.entrants[each].withdrawn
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
    screen = standings_screen(words, league, page_of(words, league, None), news)
    return replace(screen, rows=[[*_buttons(words, league), *go_to(words, Tap.HOME)]])


def _buttons(words: Words, league: League) -> list[Button]:
    games = Button(words("button-league-games"), control(league, Tap.LEAGUE_GAMES))
    changes = [parts.history_button(words, league)] if league.history else []
    return [parts.league_button(words, league, Style.PRIMARY), games, *changes]

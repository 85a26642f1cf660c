"""Home, from which everything is a tap away, and a player's list of games."""

from collections.abc import Sequence

from bot.modes import mode_of
from bot.tables.model import Status, Table
from bot.ui.screens import opponents, parts
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import GOLD, Button, Embed, Screen, Style, in_rows
from bot.ui.screens.waiting import away_buttons
from bot.ui.text import Words
from bot.ui.text.markup import lines

_GAMES_AT_HOME = 3
_LOBBIES_AT_HOME = 2
_GAMES_LISTED = 20


def home_screen(words: Words, tables: Sequence[Table], user: int, lobbies: Sequence[Table] = ()) -> Screen:
    """All five rows are in use: one's games, open tables, ways to play, learning, and oneself."""
    shown = _most_pressing(tables, user)[:_GAMES_AT_HOME]
    more = words("home-more-games", count=len(tables) - len(shown)) if len(tables) > len(shown) else ""
    embed = Embed(
        title=words("game-title"),
        text="" if tables else words("home-welcome"),
        fields=[
            (words("games-title"), lines(_listed(words, shown, user), more) or words("games-none")),
            (words("open-tables"), opponents.listed(words, lobbies, _LOBBIES_AT_HOME)),
        ],
        colour=GOLD,
    )
    rows = [
        [*_buttons(words, shown, user), *go_to(words, Tap.GAMES)],
        [*opponents.join_buttons(words, lobbies[:_LOBBIES_AT_HOME]), *go_to(words, Tap.QUEUE, Tap.LEAGUES)],
        go_to(words, Tap.PLAY, Tap.OPPONENTS, Tap.SIEGE, Tap.DAILY),
        go_to(words, Tap.TUTORIAL, Tap.CAMPAIGN, Tap.GUIDE),
        go_to(words, Tap.RECORDS, Tap.SETTINGS, Tap.PRIVACY),
    ]
    return Screen(embed=embed, rows=rows)


def games_screen(words: Words, tables: Sequence[Table], user: int) -> Screen:
    shown = _most_pressing(tables, user)[:_GAMES_LISTED]
    embed = Embed(words("games-title"), _listed(words, shown, user) or words("games-none"))
    onward = [*go_to(words, Tap.PLAY, Tap.HOME), *away_buttons(words, tables, user)]
    return Screen(embed=embed, rows=[*in_rows(_buttons(words, shown, user)), onward])


def _most_pressing(tables: Sequence[Table], user: int) -> list[Table]:
    return sorted(tables, key=lambda table: (not table.waits_for(user), user not in table.players))


def _listed(words: Words, tables: Sequence[Table], user: int) -> str:
    return lines(
        *(f"{parts.whereabouts(words, table)} · {_standing(words, table, user)}" for table in tables)
    )


def _standing(words: Words, table: Table, user: int) -> str:
    if table.status is Status.LOBBY:
        return words("games-lobby")
    if table.waits_for(user):
        return words("games-your-turn")
    return words("games-their-turn", name=parts.safe_names(words, table)[table.game.active])


def _buttons(words: Words, tables: Sequence[Table], user: int) -> list[Button]:
    """A game's button opens its panel, and a lobby's leads to its channel."""
    return [
        Button(
            f"#{parts.place_name(table)}" if mode_of(table).shared else words(f"where-{table.mode}"),
            parts.channel_link(table)
            if table.status is Status.LOBBY and table.channel_id
            else parts.control(table, Tap.HAND),
            Style.PRIMARY if table.waits_for(user) else Style.PLAIN,
            "👉" if table.waits_for(user) else None,
        )
        for table in tables
    ]

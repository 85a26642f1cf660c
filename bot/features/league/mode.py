"""A league's game is the game as printed, at a table that the league opens and reads."""

from bot.features.league.screens.parts import standings_button
from bot.table.model import Status, Table
from bot.ui.screens.controls import Tap
from bot.ui.screens.leaving import closing_words
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.result import result_screen
from bot.ui.screens.screen import Screen, Style
from bot.ui.text import Words
from bot.ui.text.markup import timestamp


class LeagueGame(ModeWithScreens):
    name = "league"

    competition: int
    players: tuple[int, ...]
    """This gives each seat's number among the league's entrants."""
    deadline: float = 0
    """The round ends at this time on the wall clock."""

    def notice(self, words: Words) -> str:
        return words("league-game-deadline", when=timestamp(self.deadline, "R"))

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        what_next = [standings_button(words, self.competition, Style.SUCCESS), *go_to(words, Tap.HOME)]
        if table.status is Status.FINISHED:
            return result_screen(words, table, what_next, viewer.seat)
        screen = Screen(closing_words(words, table), rows=[what_next])
        return screen.with_notice(words("league-game-cut-short"))

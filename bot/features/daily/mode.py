"""A try at a deal, today's or a past one, is a private solo table, dealt from that day's seed and cards."""

from dataclasses import replace
from datetime import date

from bot.features.daily.habit import end_of
from bot.features.daily.past_screens import past_ending_screen
from bot.features.daily.screens import puzzle_result_screen, standings_button
from bot.table import lobby
from bot.table.model import Person, Scene, Status, Table, Verdict
from bot.table.outcome import day_at, result_of
from bot.ui.picture.terms import Poster
from bot.ui.screens.controls import Tap
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.parts import control
from bot.ui.screens.result import result_screen
from bot.ui.screens.screen import Button, Screen, Style
from bot.ui.text import Words, goals, symbols
from engine import CardSet


class DealMode(ModeWithScreens):
    gives_tips = False
    counts_in_statistics = False

    day: date

    def new_table(self, person: Person, guild_id: int | None, seed: int, cards: CardSet) -> Table:
        return lobby.deal(lobby.table_for_one(person, guild_id, self, cards), seed)

    def panel(self, words: Words, scene: Scene) -> Screen | None:
        if scene.view.cards.challenge is None:
            return None
        twist = goals.twist_text(words, scene.view.cards, in_full=False)
        heading = goals.heading(words, scene.view, twist)
        return replace(panel_screen(words, scene, tips=False), content=heading)

    def label(self, words: Words, table: Table) -> str:
        return f"{self.day} · {words(self.title)} {symbols.POINTS}{result_of(table).scores[0].total}"

    def poster(self, words: Words, table: Table, usual: Poster) -> Poster:
        return usual._replace(occasion=f"{words(self.title)} · {self.day}")


class PastDeal(DealMode):
    """A deal whose day is over can be played any number of times, and counts for no streak or table."""

    name = "past-deal"
    title = "where-past-deal"

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        return past_ending_screen(words, table, self.day, viewer.seat)


class Daily(DealMode):
    name = "daily"
    title = "where-daily"

    streak: int = 0
    """This counts the days in a row, up to the day before, on which the player reached the goal."""
    shared_in: tuple[int, ...] = ()
    """These are the latest channels in which the result was shared."""
    opened_in: tuple[int, ...] = ()
    """These are the latest channels in which the try was opened, apart from DMs and private threads."""

    def allows_hints(self, table: Table) -> bool:
        return False

    def sealed_until(self) -> int:
        return end_of(self.day)

    def verdict(self, now: float) -> Verdict:
        # Replays of a deal open when its day ends, so a later finish could have been copied from one.
        return Verdict.RANKED if day_at(now) == self.day else Verdict.LATE

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        standings = [] if viewer.in_dm else [standings_button(words, self.day)]
        late = table.outcome is not None and table.outcome.verdict is Verdict.LATE
        onward = [*standings, *go_to(words, Tap.DAILY if late else Tap.PAST_DEALS, Tap.HOME)]
        if table.status is not Status.FINISHED:
            return Screen(words("daily-closed"), rows=[onward])
        onward.insert(0, Button(words("button-share"), control(table, Tap.SHARE), Style.SUCCESS))
        if table.cards.challenge is None:
            return result_screen(words, table, onward, viewer.seat)
        return puzzle_result_screen(words, table, self.day, self.streak, onward)

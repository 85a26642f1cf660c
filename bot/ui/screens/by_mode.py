"""The screens in which the ways of playing differ, one object for each."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.features.campaign.screens import chapter_panel, chapter_result_screen
from bot.features.daily.screens import puzzle_result_screen, standings_button
from bot.features.league.screens import parts as league
from bot.features.siege import screens as siege
from bot.features.tutorial.mode import is_complete
from bot.features.tutorial.screens import graduation_screen, lesson_screen
from bot.modes import mode_of
from bot.table.model import Mode, Scene, Status, Table, Verdict
from bot.table.outcome import day_at, final_result, result_of
from bot.ui.screens.controls import Tap
from bot.ui.screens.leaving import closing_words
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.parts import control, seat_names
from bot.ui.screens.result import result_screen
from bot.ui.screens.screen import Button, Screen, Style
from bot.ui.text import Words, goals, symbols


class Viewer(NamedTuple):
    """Who reads an ending. By default it is everyone in the game's channel."""

    seat: int | None = None
    in_dm: bool = False


class ModeScreens:
    def panel(self, words: Words, scene: Scene, *, tips: bool) -> Screen:
        return panel_screen(words, scene, tips=tips)

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        if table.status is Status.FINISHED:
            return result_screen(words, table, self._after_result(words, table, viewer), viewer.seat)
        return self._cut_short(words, table, viewer)

    def label(self, words: Words, table: Table) -> str:
        """Of a finished game, in a list of them. The winner comes first."""
        result, names = final_result(table), seat_names(words, table)
        scores = (f"{names[seat]} {symbols.POINTS}{result.scores[seat].total}" for seat in result.ranking)
        return f"{_day_ended(table)} · {words('list-separator').join(scores)}"

    def _after_result(self, words: Words, table: Table, viewer: Viewer) -> list[Button]:
        if table.channel_id is None and not mode_of(table).lives_in_dm:
            return go_to(words, Tap.PLAY, Tap.HOME)
        rematch = Button(words("button-rematch"), control(table, Tap.REMATCH), Style.SUCCESS)
        return [rematch, *go_to(words, Tap.RECORDS, Tap.HOME)]

    def _cut_short(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        return Screen(closing_words(words, table), rows=[go_to(words, Tap.PLAY, Tap.HOME)])


def _day_ended(table: Table) -> date:
    assert table.outcome is not None
    return day_at(table.outcome.at)


class _TutorialScreens(ModeScreens):
    def panel(self, words: Words, scene: Scene, *, tips: bool) -> Screen:
        return lesson_screen(words, scene)

    def _cut_short(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        return graduation_screen(words) if is_complete(table) else super()._cut_short(words, table, viewer)


class _DailyScreens(ModeScreens):
    def panel(self, words: Words, scene: Scene, *, tips: bool) -> Screen:
        screen = super().panel(words, scene, tips=tips)
        if scene.view.cards.challenge is None:
            return screen
        twist = goals.twist_text(words, scene.view.cards, in_full=False)
        return replace(screen, content=goals.heading(words, scene.view, twist))

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        if table.status is Status.FINISHED and table.cards.challenge is not None:
            return puzzle_result_screen(words, table, self._after_result(words, table, viewer))
        return super().ending(words, table, viewer)

    def label(self, words: Words, table: Table) -> str:
        return f"{table.day} · {words('where-daily')} {symbols.POINTS}{result_of(table).scores[0].total}"

    def _after_result(self, words: Words, table: Table, viewer: Viewer) -> list[Button]:
        share = Button(words("button-share"), control(table, Tap.SHARE), Style.SUCCESS)
        return [share, *self._onward(words, table, viewer)]

    def _cut_short(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        return Screen(words("daily-closed"), rows=[self._onward(words, table, viewer)])

    def _onward(self, words: Words, table: Table, viewer: Viewer) -> list[Button]:
        assert table.day is not None
        standings = [] if viewer.in_dm else [standings_button(words, table.day)]
        late = table.outcome is not None and table.outcome.verdict is Verdict.LATE
        return [*standings, *go_to(words, Tap.DAILY if late else Tap.PLAY, Tap.HOME)]


class _CampaignScreens(ModeScreens):
    def panel(self, words: Words, scene: Scene, *, tips: bool) -> Screen:
        return chapter_panel(words, scene)

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        if table.status is Status.FINISHED:
            return chapter_result_screen(words, table)
        return Screen(words("chapter-closed"), rows=[go_to(words, Tap.CAMPAIGN, Tap.HOME)])


class _LeagueScreens(ModeScreens):
    def _after_result(self, words: Words, table: Table, viewer: Viewer) -> list[Button]:
        assert table.fixture is not None
        return [league.standings_button(words, table.fixture.league, Style.SUCCESS), *go_to(words, Tap.HOME)]

    def _cut_short(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        screen = Screen(closing_words(words, table), rows=[self._after_result(words, table, viewer)])
        return screen.with_notice(words("league-game-cut-short"))


class _SiegeScreens(ModeScreens):
    def label(self, words: Words, table: Table) -> str:
        return f"{_day_ended(table)} · {siege.label(words, table)}"

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        finished = table.status is Status.FINISHED
        return siege.result_screen(words, table) if finished else self._cut_short(words, table, viewer)


_SCREENS = {
    Mode.CHANNEL: ModeScreens(),
    Mode.DIRECT: ModeScreens(),
    Mode.TUTORIAL: _TutorialScreens(),
    Mode.DAILY: _DailyScreens(),
    Mode.CAMPAIGN: _CampaignScreens(),
    Mode.LEAGUE: _LeagueScreens(),
    Mode.SIEGE: _SiegeScreens(),
    Mode.DIRECT_SIEGE: _SiegeScreens(),
}


def screens_of(table: Table) -> ModeScreens:
    return _SCREENS[table.mode]

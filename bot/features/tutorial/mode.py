"""The tutorial is a private table that plays the lessons on the real engine."""

from pydantic import Field

import engine
from bot.features.tutorial.lessons import LESSONS
from bot.features.tutorial.screens import graduation_screen, lesson_screen
from bot.table import lobby
from bot.table.model import Person, Scene, Status, Table
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.screen import Screen
from bot.ui.text import Words
from engine import Event, EventKind, standard_set
from engine.advice import affordable


class Tutorial(ModeWithScreens):
    name = "tutorial"
    title = "where-tutorial"
    gives_tips = False
    counts_in_statistics = False
    has_result = False

    lesson: int = Field(default=0, ge=0, le=len(LESSONS))
    """This is the place in `LESSONS` that the player has reached."""
    tries: int = 0
    """This counts how often that lesson was set up again."""

    def new_table(self, person: Person, guild_id: int | None) -> Table:
        return self._set_up(lobby.deal(lobby.table_for_one(person, guild_id, self, standard_set()), seed=0))

    def after_move(self, before: Table, after: Table) -> Table:
        """A move that meets the goal brings the next lesson, and one that spoils it brings a fresh try."""
        game = after.game
        if LESSONS[self.lesson].done(game):
            return Tutorial(lesson=self.lesson + 1)._set_up(after)
        if game.turn != before.game.turn or not (game.question or affordable(engine.view(game, 0))):
            return self.but(tries=self.tries + 1)._set_up(after)
        return after

    def panel(self, words: Words, scene: Scene) -> Screen:
        return lesson_screen(words, scene, self.lesson, self.tries)

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen | None:
        return graduation_screen(words) if self.lesson == len(LESSONS) else None

    def _set_up(self, table: Table) -> Table:
        assert table.play is not None
        if self.lesson == len(LESSONS):
            return table.but(mode=self, status=Status.STOPPED)
        game = LESSONS[self.lesson].set_up(table.game)
        log = (Event(EventKind.TURN_BEGAN, 0, amount=game.turn),)
        # A lesson is never replayed, and one that is tried for ever must not grow.
        return table.but(mode=self, play=table.play.but(game=game, actions=(), undo=()), log=log)

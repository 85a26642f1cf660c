"""Each try at a chapter of the campaign is a private table."""

from dataclasses import replace

from bot.features.campaign.screens import chapter_button, chapter_result_screen, chapter_title
from bot.table import lobby
from bot.table.model import Person, Scene, Status, Table
from bot.ui.picture.terms import Poster
from bot.ui.screens.controls import Tap
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.panel import panel_screen
from bot.ui.screens.screen import Button, Screen
from bot.ui.text import Words, goals
from engine.challenges.campaign import Chapter, chapters
from engine.mechanics.goals import stars


class Campaign(ModeWithScreens):
    name = "campaign"
    title = "where-campaign"
    gives_tips = False
    counts_in_statistics = False

    chapter_id: str

    @property
    def chapter(self) -> Chapter:
        return chapters()[self.chapter_id]

    def new_table(self, person: Person, guild_id: int | None) -> Table:
        return lobby.deal(lobby.table_for_one(person, guild_id, self, self.chapter.cards), self.chapter.seed)

    def panel(self, words: Words, scene: Scene) -> Screen:
        heading = goals.heading(words, scene.view, f"**{chapter_title(words, self.chapter)}**")
        return replace(panel_screen(words, scene, tips=False), content=heading)

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen:
        if table.status is Status.FINISHED:
            return chapter_result_screen(words, table, self.chapter)
        return Screen(words("chapter-closed"), rows=[go_to(words, Tap.CAMPAIGN, Tap.HOME)])

    def poster(self, words: Words, table: Table, usual: Poster) -> Poster:
        return usual._replace(
            occasion=chapter_title(words, self.chapter),
            turns=None,
            stars=stars(table.game),
            # Few chapters ask for every king, so those that remain are no failure.
            kings=tuple(king for king in usual.kings if king.taken_by is not None),
        )

    def look_buttons(self, words: Words) -> list[Button]:
        """Lead back to the story and its advice, and from there to a fresh try."""
        return [chapter_button(words("button-chapter"), self.chapter)]

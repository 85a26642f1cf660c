"""In a siege, all the players are on one side against the kings."""

from pydantic import Field

from bot.features.siege import screens
from bot.table.model import Status, Table
from bot.table.outcome import day_ended, result_of
from bot.ui.picture.terms import Poster
from bot.ui.screens.controls import Tap
from bot.ui.screens.mode import ModeWithScreens, Viewer
from bot.ui.screens.parts import control
from bot.ui.screens.screen import Button, Screen
from bot.ui.text import Words
from engine import CardSet
from engine.variants.siege import DIFFICULTIES, USUAL_DIFFICULTY, altar_of, siege_variant


class SiegeMode(ModeWithScreens):
    name = "siege"
    title = "where-direct-siege"
    invitation = "siege-invitation"
    gives_tips = False
    cooperative = True
    counts_in_statistics = False

    difficulty: int = Field(default=USUAL_DIFFICULTY, ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])

    def variants(self, cards: CardSet, seats: int) -> tuple[str, ...]:
        return (siege_variant(cards, seats, self.difficulty),)

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen | None:
        finished = table.status is Status.FINISHED
        return screens.result_screen(words, table, self.difficulty) if finished else None

    def label(self, words: Words, table: Table) -> str:
        return f"{day_ended(table)} · {screens.label(words, table)}"

    def poster(self, words: Words, table: Table, usual: Poster) -> Poster:
        altar = altar_of(table.game)
        lamps = words("poster-lamps", lamps=altar.lamps, most=altar.most_lamps)
        return usual._replace(
            occasion=f"{words(self.title)} · {words('siege-difficulty', difficulty=self.difficulty)}",
            headline=words("siege-won" if usual.won else "siege-lost"),
            detail=f"{words('siege-turns', turns=result_of(table).turns)} · {lamps}",
        )

    def terms(self, words: Words) -> str:
        return words("lobby-siege", difficulty=self.difficulty)

    def lobby_buttons(self, words: Words, table: Table) -> list[Button]:
        onward = control(table, Tap.DIFFICULTY, self.difficulty % DIFFICULTIES[-1] + 1)
        return [
            Button(words("button-siege", on=1), control(table, Tap.DIFFICULTY, "")),
            Button(words("button-difficulty", difficulty=self.difficulty), onward),
        ]

    def learning_buttons(self, words: Words) -> list[Button]:
        return [screens.rules_button(words)]

"""A mode can show something of its own at these places in a table's screens."""

from typing import ClassVar, NamedTuple

from bot.table.model import Mode, Scene, Table
from bot.ui.picture.terms import Poster
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import go_to
from bot.ui.screens.screen import Button, Screen
from bot.ui.text import Words


class Viewer(NamedTuple):
    """This says who reads an ending. By default it is everyone in the game's channel."""

    seat: int | None = None
    in_dm: bool = False


class ModeWithScreens(Mode):
    """A feature's mode derives from this class. A method that returns None keeps the usual screen."""

    invitation: ClassVar[str] = "lobby-invitation"
    """This is the id of the message with which the lobby describes the game."""

    def panel(self, words: Words, scene: Scene) -> Screen | None:
        return None

    def ending(self, words: Words, table: Table, viewer: Viewer) -> Screen | None:
        """Show a table that has closed, whether or not its game was finished."""
        return None

    def label(self, words: Words, table: Table) -> str | None:
        """Name a finished game in a list of games."""
        return None

    def poster(self, words: Words, table: Table, usual: Poster) -> Poster:
        return usual

    def notice(self, words: Words) -> str:
        """Return a line that stands on the board and on every panel while the game runs."""
        return ""

    def terms(self, words: Words) -> str:
        """Describe the mode's own settings in the lobby."""
        return ""

    def lobby_buttons(self, words: Words, table: Table) -> list[Button]:
        """Return the buttons with which the host changes those settings."""
        return []

    def learning_buttons(self, words: Words) -> list[Button]:
        """Lead a newcomer at this table to what they should read."""
        return go_to(words, Tap.GUIDE)

    def look_buttons(self, words: Words) -> list[Button]:
        """Add buttons to the pages behind Look."""
        return []


_USUAL = ModeWithScreens()


def screens_of(table: Table) -> ModeWithScreens:
    return table.mode if isinstance(table.mode, ModeWithScreens) else _USUAL

"""The game as printed, against the AI, in a DM with the bot."""

from bot.table.mode import GameMode
from bot.table.model import Mode, Options, Person, Table
from engine import CardSet


class DirectGame(GameMode):
    name = Mode.DIRECT
    lives_in_dm = True

    def new_lobby(self, person: Person, options: Options, cards: CardSet) -> Table:
        return self._table_for_one(person, None, cards).but(options=options)

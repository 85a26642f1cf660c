"""What a way of playing decides about its tables."""

from bot.table import lobby, moves
from bot.table.model import Mode, Options, Person, Table, Verdict
from engine import Action, CardSet


class GameMode:
    name: Mode
    shared = False
    """Whether it has a board and DMs, and others may watch and sit. Otherwise it exists for one person."""
    lives_in_dm = False
    """Whether its panel is one lasting message in the DM, whatever the player's setting for DMs."""
    gives_tips = True
    for_points = True
    """Whether the score decides it, so that a seat bonus and hints are matters for the table to settle."""

    def play(self, table: Table, action: Action) -> Table:
        return moves.play(table, action)

    def allows_hints(self, table: Table) -> bool:
        return table.cards.challenge is None  # A hint plays for points, and would lead away from a goal.

    def has_review(self, table: Table) -> bool:
        """The review looks for lost points, which is no help towards another aim."""
        return self.for_points and table.cards.challenge is None

    def sealed_until(self, table: Table) -> int | None:
        """For a deal that others have yet to play: when its cards may be shown."""
        return None

    def verdict(self, table: Table, now: float) -> Verdict:
        """Whether the game counts, were it to finish now."""
        return Verdict.FEW_PEOPLE

    def _table_for_one(self, person: Person, guild_id: int | None, cards: CardSet) -> Table:
        return lobby.new_lobby(person, guild_id, None, Options(), cards).but(mode=self.name)

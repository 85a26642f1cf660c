"""A `Caller` knows who is asking, in which language, and about which table."""

from collections.abc import Awaitable, Callable, Iterable

import discord

from bot.core import Core
from bot.storage.preferences import Inbox, PlayerPreferences
from bot.table.model import Person, Status, Table
from bot.table.refusal import Refusal
from bot.ui.text import Language, Words, words_in


class Caller:
    """This is all that autocomplete needs. A `Context` adds the means to change tables and to answer."""

    def __init__(self, core: Core, interaction: discord.Interaction) -> None:
        self.core = core
        self.interaction = interaction
        self.person = Person(
            interaction.user.id,
            interaction.user.display_name,
            interaction.permissions.manage_messages,
            interaction.permissions.manage_guild,
        )
        self.options = dict(iter(interaction.namespace))
        """These are the options of a slash command, as far as they are filled in."""
        self.player = PlayerPreferences()
        self.table: Table | None = None
        """This is the table as it was last read or changed."""
        self._own_leagues: set[int] = set()

    @property
    def words(self) -> Words:
        return words_in(self.player.chosen_language or Language.of_locale(self.interaction.locale))

    def explain(self, refusal: Refusal) -> str:
        """Word a refusal as a notice, to go above a screen that shows how things stand."""
        return self.words("refusal", reason=self.words(refusal.message_id, **refusal.values))

    def charge(self, cost: int) -> None:
        """Count costly work against the user's flood limit, beyond the one that every interaction costs."""
        if not self.core.flood_gate.admit(self.person.id, cost):
            raise Refusal("refuse-flood")

    async def remember(self, **changes: object) -> None:
        locale = Language.of_locale(self.interaction.locale)
        self.player = await self.core.players.change(self.person.id, discord_language=locale, **changes)

    async def sit_down(self) -> None:
        """Note that the caller takes a seat. A closed inbox is tried again once for each new seat."""
        await self.remember(inbox=Inbox.OPEN, invited_at={})

    def note_played(self, table: Table) -> None:
        """Remember that a typed command now most likely means this table."""
        if table.is_open:
            self.core.last_played.note(self.person.id, table, self.core.clock.now())

    def managed_server(self) -> int:
        """Return this server's id to someone with Manage Server, and refuse anybody else."""
        if self.interaction.guild_id is None or not self.person.organiser:
            raise Refusal("refuse-manage-server")
        return self.interaction.guild_id

    def can_see(self, channel_id: int | None) -> bool:
        """When in doubt, answer no, since Discord does not tell us who is in a private thread."""
        interaction = self.interaction
        if channel_id == interaction.channel_id:
            return True
        if (
            interaction.guild is None
            or channel_id is None
            or not isinstance(interaction.user, discord.Member)
        ):
            return False
        channel = interaction.guild.get_channel_or_thread(channel_id)
        if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
            return False
        granted = channel.permissions_for(interaction.user)
        private = isinstance(channel, discord.Thread) and channel.is_private()
        return granted.view_channel and (granted.manage_threads or not private)

    def person_at(self, table: Table) -> Person:
        """A moderator is one only where the game is played, and an organiser only in its server."""
        here = table.guild_id == self.interaction.guild_id and table.channel_id in (
            None,
            self.interaction.channel_id,
        )
        organiser = self.person.organiser and table.guild_id == self.interaction.guild_id
        in_league = table.mode.competition in self._own_leagues
        moderator = self.person.moderator and here
        return self.person._replace(moderator=moderator, organiser=organiser, in_league=in_league)

    async def load(self, table_id: int) -> Table:
        table = await self.core.tables.get(table_id)
        if not table.place.is_shared and table.seat_of(self.person.id) is None:
            raise Refusal("refuse-unknown-game")  # A private game exists for its player alone.
        await self._note_own_league(table)
        self.table = table
        return table

    async def table_here(self) -> Table | None:
        if self.interaction.guild_id is None or self.interaction.channel_id is None:
            return None
        self.table = await self.core.tables.in_channel(self.interaction.channel_id)
        await self._note_own_league(self.table)
        return self.table

    async def find_table(self) -> Table:
        """Find the table for a command about seats. The channel's table comes before the caller's own."""
        return await self.table_here() or await self.game_meant()

    async def game_meant(self) -> Table:
        """Find the game for a command about one's own play. It is the last one played, unless in doubt."""
        here, own = await self.table_here(), _running(await self._within_reach())
        return here if here and not own else self._likeliest(own)

    async def game_to_view(self) -> Table:
        here = await self.table_here()
        return here if here and here.seat_of(self.person.id) is None else await self.game_meant()

    async def game_to_quit(self) -> Table:
        """Find the game or lobby to leave or stop. A moderator with no seat here means the game here."""
        here, tables = await self.table_here(), await self._within_reach()
        own = _running(tables)
        if (
            here is not None
            and here.seat_of(self.person.id) is None
            and (self.person.moderator or (self.person.organiser and here.mode.is_official) or not own)
        ):
            return here
        return self._likeliest(tables)

    async def _note_own_league(self, table: Table | None) -> None:
        """Only someone with powers to lose is looked up, so a player's move never reads the league."""
        league_id = None if table is None else table.mode.competition
        if league_id is None or not (self.person.moderator or self.person.organiser):
            return
        league = await self.core.activities.store.load(league_id)
        if league is not None and league.has_entrant(self.person.id):
            self._own_leagues.add(league.id)

    def _likeliest(self, tables: list[Table]) -> Table:
        self.table = self.core.last_played.meant(self.person.id, tables)
        if self.table is None:
            raise Refusal("refuse-several-games" if tables else "refuse-no-game")
        return self.table

    async def _within_reach(self) -> list[Table]:
        """List the caller's tables. A command in a server reaches none that has its board elsewhere."""
        own = await self.core.tables.of_user(self.person.id)
        if self.interaction.guild_id is not None:
            own = [table for table in own if table.channel_id in (None, self.interaction.channel_id)]
        return own


Suggester = Callable[[Caller, str], Awaitable[Iterable[tuple[str, str]]]]
"""A suggester turns what is typed so far into pairs of a label and a value."""


def _running(tables: list[Table]) -> list[Table]:
    return [table for table in tables if table.status is Status.PLAYING]

"""A player's private panel is shown in their DM, and in the ephemeral message that they opened last."""

from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

import engine
from bot.delivery.dm_channels import DmChannels
from bot.delivery.errors import (
    CANNOT_DM,
    CHANNEL_GONE,
    NEW_DMS_REFUSED,
    POST_ANEW,
    REQUEST_FAILURES,
    code_of,
    is_final,
)
from bot.delivery.live_message import LiveMessage
from bot.delivery.messages import Messages
from bot.documents.ai_worker import AiWorker, TooHeavy, has_slow_hand
from bot.documents.table_store import TableStore
from bot.runtime.background import Background
from bot.storage.postings import ENDED, Posting, Postings
from bot.storage.preferences import Inbox, PlayerPreferences, PreferenceStore, ServerPreferences
from bot.table.model import Pace, PlaceKind, Status, Table
from bot.table.refusal import Refusal
from bot.ui.screens.private import Reader, private_key, private_screen
from bot.ui.screens.screen import Screen
from bot.ui.text import words_in
from engine import View
from engine.advice import Offer, offers


@dataclass
class Panels:
    _store: TableStore
    _messages: Messages
    _dm_channels: DmChannels
    _players: PreferenceStore[PlayerPreferences]
    _servers: PreferenceStore[ServerPreferences]
    _background: Background
    _ai_worker: AiWorker

    def __post_init__(self) -> None:
        self._ephemeral: LRUCache[tuple[int, int], LiveMessage] = LRUCache(2000)
        self._screens: LRUCache[tuple[int, Reader], tuple[Table, Screen]] = LRUCache(16)
        self._offers: LRUCache[int, tuple[View, list[Offer]]] = LRUCache(32)

    async def reader(self, guild_id: int | None, user: int) -> Reader:
        player, server = await self._players.get(user), await self._servers.get(guild_id)
        return Reader(
            user,
            words_in(player.language),
            server.pictures and not player.full_text,
            player.wants_tips,
            player.full_text,
        )

    async def screen(self, table: Table, reader: Reader) -> Screen:
        """Build the panel once, and reuse it for the answer, the ephemeral message and the DM."""
        built = self._screens.get((table.id, reader))
        if built is None or built[0] is not table:
            try:
                screen = private_screen(
                    table, reader, await self.slow_offers(table, table.seat_played_by(reader.user))
                )
            except TooHeavy as refusal:
                screen = private_screen(table, reader, []).with_notice(reader.words(refusal.message_id))
            built = self._screens[table.id, reader] = table, screen
        return built[1]

    async def slow_offers(self, table: Table, seat: int | None) -> list[Offer] | None:
        """Find the seat's offers in a worker, or return None if its screen can. This may raise TooHeavy."""
        if table.status is not Status.PLAYING or seat != table.game.active or table.game.question:
            return None
        if not has_slow_hand(view := engine.view(table.game, seat)):
            return None
        found = self._offers.get(table.id)
        if found is None or found[0] != view:
            found = self._offers[table.id] = view, await self._ai_worker.run_for(table, offers, view)
        return found[1]

    def is_open_for(self, table: Table, user: int) -> bool:
        """Say whether the user has an ephemeral panel of this table."""
        return (table.id, user) in self._ephemeral

    def opened(self, table: Table, user: int, message: LiveMessage | None) -> None:
        """Follow this ephemeral panel from now on, and clear away the one before.

        A game that has no message but its panel is followed in a DM too, or no AI's move would show there.
        """
        if message is None or not (message.ephemeral or table.place.kind is PlaceKind.PANEL):
            return
        earlier = self._ephemeral.get((table.id, user))
        self._ephemeral[table.id, user] = message
        if earlier is not None and earlier is not message:
            self._background.spawn(self._clear_away(earlier))

    def deliveries(
        self, table: Table, postings: Postings, closed_by: int | None, *, may_wait: bool
    ) -> list[Coroutine[object, object, bool]]:
        """Return one delivery for each message, so that a closed inbox delays nobody else.

        A delivery returns False if it left an edit for later.
        """
        if table.play is None and not table.place.is_dm:
            return []
        users, by_dm = _readers(table, postings), table.place.is_shared or table.place.is_dm
        unaware = unaware_of_ending(table, postings, closed_by)
        return [
            *(self._deliver_ephemeral(table, user) for user in users if self.is_open_for(table, user)),
            *(self._deliver(table, postings, u, u in unaware, may_wait=may_wait) for u in users if by_dm),
        ]

    def let_go(self, table: Table, postings: Postings) -> None:
        """Forget the panels of a closed table, which have been drawn for the last time."""
        for user in _readers(table, postings):
            if (ephemeral := self._ephemeral.pop((table.id, user), None)) is not None:
                self._messages.forget(ephemeral)
            if (dm := postings.dms.pop(user, None)) is not None:
                self._messages.forget(self._messages.of(dm.channel_id, dm.message_id))

    async def _deliver_ephemeral(self, table: Table, user: int) -> bool:
        await self._messages.outbox.after_answers()
        reader = await self.reader(table.guild_id, user)
        panel = self._ephemeral.get((table.id, user))
        if panel is None or not panel.edits_are_free:
            return True
        # Each turn brings a new board, so a picture that was added to an older panel would seldom be seen.
        beneath_board = panel.channel_id == table.channel_id and not panel.has_picture
        in_server = (
            panel.channel_id != (await self._players.get(user)).dm_channel_id and table.guild_id is not None
        )
        reader = reader._replace(
            beneath_board=beneath_board, channel_id=panel.channel_id if in_server else None
        )
        try:
            if panel.key != private_key(table, reader):
                await panel.show(await self.screen(table, reader), may_trail=True)
            elif panel.is_behind:
                await panel.catch_up(may_trail=True)
        except REQUEST_FAILURES as error:
            if not is_final(error):
                raise
            self._ephemeral.pop((table.id, user), None)  # Hand opens another.
            return True
        return not panel.is_behind

    async def _deliver(
        self, table: Table, postings: Postings, user: int, unaware: bool, *, may_wait: bool
    ) -> bool:
        await self._messages.outbox.after_answers()
        reader = await self.reader(table.guild_id, user)
        try:
            return await self._deliver_dm(table, postings, reader, unaware, may_wait=may_wait)
        except REQUEST_FAILURES as error:
            if code_of(error) not in CANNOT_DM | CHANNEL_GONE:
                raise
            postings.dms.pop(user, None)
            await self._remember(table, user, inbox=Inbox.JUST_CLOSED, dm_channel_id=None)
            return True

    async def _deliver_dm(
        self, table: Table, postings: Postings, reader: Reader, unaware: bool, *, may_wait: bool
    ) -> bool:
        player, dm = await self._players.get(reader.user), postings.dms.get(reader.user)
        player = player.but(dms=True) if table.place.is_dm else player
        playing = table.status is Status.PLAYING and reader.user in table.players
        ended = _calls_by_dm(table) and unaware
        news = dm is not None and (ended or _calls_for_new_dm(table, reader.user, dm))
        if dm is not None and not player.dms:
            await self._clear_away(self._messages.of(dm.channel_id, postings.dms.pop(reader.user).message_id))
        elif dm is None or (player.gets_dms and news):
            if player.gets_dms and (playing or news):
                if not await self._post_dm(table, postings, reader):
                    edited = dm is None or await self._edit_dm(
                        table, postings, reader, player, may_wait=False
                    )
                    return edited and not _needs_dm_now(table, reader.user)
                dm = postings.dms[reader.user]
                return not self._messages.of(dm.channel_id, dm.message_id).is_behind
        elif not await self._edit_dm(table, postings, reader, player, may_wait=may_wait):
            return False
        if table.seat_of(reader.user) is None:
            postings.dms.pop(reader.user, None)
        return True

    async def _edit_dm(
        self, table: Table, postings: Postings, reader: Reader, player: PlayerPreferences, *, may_wait: bool
    ) -> bool:
        dm, key = postings.dms[reader.user], private_key(table, reader)
        message = self._messages.of(dm.channel_id, dm.message_id)
        try:
            if message.key != key:
                # Only the DM of a player who is moving elsewhere can wait, and only if we know what it shows.
                moving = table.waits_for(reader.user) and message.key is not None
                if may_wait and moving and not message.edits_are_free:
                    return False
                await message.show(await self.screen(table, reader), may_trail=may_wait)
            return await message.surely_shows(key, may_trail=may_wait)
        except REQUEST_FAILURES as error:
            if code_of(error) not in POST_ANEW:
                raise
            if table.status is Status.PLAYING and reader.user in table.players and player.gets_dms:
                return await self._post_dm(table, postings, reader) or not _needs_dm_now(table, reader.user)
        return True

    async def _post_dm(self, table: Table, postings: Postings, reader: Reader) -> bool:
        """Return False if the user's channel cannot be opened yet."""
        try:
            if (channel_id := await self._channel_for(table, reader.user)) is not None:
                await self._replace_dm(table, postings, reader, channel_id)
        except REQUEST_FAILURES as error:
            if code_of(error) not in NEW_DMS_REFUSED:
                raise
            await self._dm_channels.pause(code_of(error))
            # Discord can also refuse the first message in a channel, which then counts as new again.
            await self._remember(table, reader.user, dm_channel_id=None)
            self._dm_channels.enqueue(table, reader.user)
            return False
        return channel_id is not None

    async def _channel_for(self, table: Table, user: int) -> int | None:
        channel_id = (await self._players.get(user)).dm_channel_id
        if channel_id is None and (channel_id := await self._dm_channels.open(table, user)) is not None:
            await self._remember(table, user, dm_channel_id=channel_id)
        return channel_id

    async def _replace_dm(self, table: Table, postings: Postings, reader: Reader, channel_id: int) -> None:
        old = postings.dms.get(reader.user)
        identity = f"{table.id}:{reader.user}:{old and old.message_id}{postings.restore_mark}"
        message = await self._messages.post(channel_id, await self.screen(table, reader), identity)
        postings.dms[reader.user] = Posting(
            channel_id=channel_id,
            message_id=message.id,
            number=table.board.number if table.is_open else ENDED,
            turn=table.game.turn,
        )
        if old is not None and old.message_id != message.id:
            await self._clear_away(self._messages.of(old.channel_id, old.message_id))

    async def _remember(self, table: Table, user: int, **changes: object) -> None:
        # The player may have had their data erased while the request was on its way.
        with suppress(Refusal):
            if (await self._store.load(table.id)).seat_of(user) is not None:
                await self._players.change(user, **changes)

    async def _clear_away(self, message: LiveMessage) -> None:
        # One that stays behind does no harm: its buttons bring the current view.
        with suppress(*REQUEST_FAILURES):
            await message.delete()
        self._messages.forget(message)


def unaware_of_ending(table: Table, postings: Postings, closed_by: int | None) -> list[int]:
    """List those who have not heard that the table closed. They get a new DM or else a mention."""
    if table.is_open:
        return []
    if table.play is None:
        unwatched = table.players if table.options.pace is Pace.SLOW else []
        return [user for user in (*unwatched, *table.called) if user != closed_by]
    aware = {closed_by, *(user for user, dm in postings.dms.items() if dm.number == ENDED)}
    people = dict.fromkeys(user for seat in table.seats for user in (seat.user, seat.starter))
    return [user for user in people if user is not None and user not in aware]


def _readers(table: Table, postings: Postings) -> list[int]:
    return sorted({seat.user for seat in table.seats if seat.user is not None} | set(postings.dms))


def _needs_dm_now(table: Table, user: int) -> bool:
    """With no board to mention them, only a DM can tell the player of their turn."""
    return table.channel_id is None and table.waits_for(user)


def _calls_by_dm(table: Table) -> bool:
    """An edit notifies nobody, and in these games the player is not watching a board."""
    if table.place.is_dm:
        return table.is_open and table.clock.nudges > 0  # The player is here, until a reminder is due.
    return table.options.pace is Pace.SLOW or table.channel_id is None


def _calls_for_new_dm(table: Table, user: int, dm: Posting) -> bool:
    # At a nudge the others are told too, since it is they who can do something about it.
    concerned = table.status is Status.PLAYING and user in (
        table.players if table.overdue else [table.active_seat.player]
    )
    return concerned and _calls_by_dm(table) and table.board.ping and dm.number != table.board.number

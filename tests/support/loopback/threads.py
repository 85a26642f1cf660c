"""This module holds the routes of threads and forum posts, with Discord's limits, and archiving."""

import time

from tests.support.loopback import wire
from tests.support.loopback.records import FORUM, THREAD, Channel, Message, Refused, find

LIMITED = {
    "read_channel": "GET /channels/{channel}",
    "make_thread": "POST /channels/{channel}/threads",
    "edit_thread": "PATCH /channels/{channel}",
    "active_threads": "GET /guilds/{guild}/threads/active",
}

_LONGEST_NAME = 100
_MINUTES_LISTED = (60, 1440, 4320, 10080)


class Threads:
    def __init__(self, discord):
        self._discord = discord
        self.all = []
        self.most_active = 1000
        """This is the most in one server."""

    def active_in(self, guild_id):
        return [thread for thread in self.all if thread.guild_id == guild_id and not thread.archived]

    def archive(self, thread):
        self._set(thread, archived=True)

    def archive_silent(self, after_seconds):
        """Archive the silent threads, as Discord would have that much later."""
        for thread in self.all:
            if time.monotonic() + after_seconds - thread.active_at >= thread.minutes_listed * 60:
                self.archive(thread)

    def admit(self, message):
        """This runs before a message is written.

        A new one opens an archived thread again, and an edit cannot.
        """
        room, is_new = message.channel, message.id not in message.channel.messages
        if room.kind == FORUM:
            raise Refused(400, 50008)
        if room.kind == THREAD and message.only_for is None:
            if room.locked:
                raise Refused(403, 160005)
            if room.archived and not is_new:
                raise Refused(400, 50083)
            if is_new:
                self._reopen(room)

    def read_channel(self, _body, channel):
        return wire.channel(find(self._discord.channels, channel, 10003))

    def make_thread(self, body, channel):
        """It takes no nonce: asking twice makes two."""
        parent = find(self._discord.channels, channel, 10003)
        if parent.guild_id is None or parent.kind == THREAD:
            raise Refused(400, 50024)
        name, minutes = body["name"], body.get("auto_archive_duration", 4320)
        named_well = 0 < len(name.encode("utf-16-le")) <= 2 * _LONGEST_NAME
        if not named_well or minutes not in _MINUTES_LISTED or ("message" in body) != (parent.kind == FORUM):
            raise Refused(400, 50035)
        self._require_room(parent.guild_id)
        thread = Channel(parent.guild_id, kind=THREAD, name=name, parent=parent, minutes_listed=minutes)
        self._discord.channels[thread.id] = thread
        self.all.append(thread)
        self._discord.gateway.dispatch("THREAD_CREATE", wire.channel(thread) | {"newly_created": True})
        if parent.kind != FORUM:
            return wire.channel(thread)
        first = thread.messages[thread.id] = Message(thread, id=thread.id)
        first.write(body["message"])
        return wire.channel(thread) | {"message": wire.message(first)}

    def edit_thread(self, body, channel):
        thread = find(self._discord.channels, channel, 10003)
        if thread.kind != THREAD or body.get("locked"):  # The bot may manage neither channels nor threads.
            raise Refused(403, 50013)
        if thread.locked:
            raise Refused(403, 160005)
        if body.get("archived") is False:
            self._reopen(thread)
        elif thread.archived:
            raise Refused(400, 50083)
        self._set(thread, **{part: body[part] for part in ("name", "archived") if part in body})
        return wire.channel(thread)

    def active_threads(self, _body, guild):
        return {"threads": [wire.channel(thread) for thread in self.active_in(int(guild))], "members": []}

    def _reopen(self, thread):
        if thread.archived:
            self._require_room(thread.guild_id)
        thread.active_at = time.monotonic()
        self._set(thread, archived=False)

    def _require_room(self, guild_id):
        if len(self.active_in(guild_id)) >= self.most_active:
            raise Refused(400, 160006)

    def _set(self, thread, **parts):
        if any(getattr(thread, part) != value for part, value in parts.items()):
            vars(thread).update(parts)
            self._discord.gateway.dispatch("THREAD_UPDATE", wire.channel(thread))

"""This route opens a DM channel, and refuses a bot that opens too many, as Discord does."""

import time

from tests.support.loopback import wire
from tests.support.loopback.limits import Window
from tests.support.loopback.records import Refused, find

LIMITED = {"open_dm": "POST /users/@me/channels"}

TOO_FAST, QUARANTINED = 40003, 20026
_MOST_IN_A_MINUTE = 20
"""Discord does not publish its threshold, so this one is a guess."""


class Dms:
    def __init__(self, discord, *, limited):
        self._discord = discord
        self.opened_at = {}
        """This is when the bot first opened each user's channel."""
        self.window = Window(_MOST_IN_A_MINUTE, 60) if limited else None
        self.quarantined = False

    def open_dm(self, body):
        user = find(self._discord.users, body["recipient_id"], 10013)
        if user not in self.opened_at:
            if self.quarantined:
                raise Refused(403, QUARANTINED)
            if self.window and self.window.wait_needed():
                raise Refused(400, TOO_FAST)
            self.opened_at[user] = time.monotonic()
        return wire.channel(user.dm)

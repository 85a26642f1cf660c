"""The gateway holds one session at a time, which a bot can resume without missing an event."""

import asyncio
import json
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import wire

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0, 1, 2, 6, 7, 9, 10, 11,
)  # fmt: skip
_BAD_TOKEN = 4004


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._session = None
        self._sequence = 0
        self._backlog = deque(maxlen=500)
        self._outbox = None
        self._transport = None
        self.identifies = self.resumes = 0

    @property
    def connected(self):
        return self._outbox is not None

    def dispatch(self, name, data):
        """While the bot is away, an event waits for it to resume; a new session never gets it."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": name, "s": self._sequence, "d": data})
        self._backlog.append((self._sequence, frame))
        if self.connected:
            self._outbox.put_nowait(frame)

    def ask_to_reconnect(self):
        self._outbox.put_nowait(json.dumps({"op": RECONNECT, "d": None}))
        self._outbox = None

    def cut(self, *, resumable=True):
        self._session = self._session if resumable else None
        self._outbox = None
        if self._transport is not None:
            self._transport.abort()

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._transport = request.transport
        writer = asyncio.create_task(_write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, outbox, frame.json())
        finally:
            writer.cancel()
            if self._outbox is outbox:
                self._outbox = None
        return socket

    async def _receive(self, socket, outbox, frame):
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif frame["op"] in (IDENTIFY, RESUME) and frame["d"]["token"] != self._discord.token:
            await socket.close(code=_BAD_TOKEN)
        elif frame["op"] == IDENTIFY:
            self._identify(outbox)
        elif frame["op"] == RESUME:
            self._resume(outbox, frame["d"])

    def _identify(self, outbox):
        self._outbox, self._session, self._sequence = outbox, secrets.token_hex(8), 0
        self._backlog.clear()
        self.identifies += 1
        guilds = self._discord.guilds
        ready = {
            "user": wire.BOT,
            "application": wire.APPLICATION,
            "session_id": self._session,
            "resume_gateway_url": f"ws://127.0.0.1:{self._discord.port}/gateway",
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
        }
        self.dispatch("READY", ready)
        for guild_id, channels in guilds.items():
            self.dispatch(
                "GUILD_CREATE", wire.guild(guild_id, channels, self._discord.threads.active_in(guild_id))
            )

    def _resume(self, outbox, request):
        if self._session is None or request["session_id"] != self._session:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        self._outbox = outbox
        self.resumes += 1
        for sequence, frame in self._backlog:
            if sequence > request["seq"]:
                outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while not socket.closed:
            await socket.send_str(await outbox.get())

"""A stand-in for Discord on 127.0.0.1, for a bot that runs as a real process."""

import asyncio
import json
import random
import secrets
from collections import Counter
from functools import partial

from aiohttp import web

from tests.support.loopback import rest, threads, wire
from tests.support.loopback.faults import RESET, Window
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.records import FORUM, Channel, Interaction, Refused, User, new_id

_BUTTON, _MENU = 2, 3
_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6}


class LoopbackDiscord:
    def __init__(self, *, answer_seconds=3, latency=0):
        """A request and its answer each take up to `latency` seconds on their way."""
        self.answer_seconds = answer_seconds
        self.latency = latency
        self.token = f"MTEyNTg5OTkwNjg0MjYyNA.GAbCdE.{secrets.token_hex(19)}"
        self.users, self.channels, self.guilds, self.interactions = {}, {}, {}, {}
        self.faults = []
        self.watchers = []
        """Each is called with a message and the body that was just written to it."""
        self.requests = Counter()
        self.requests_by_channel = Counter()
        self.error_codes = Counter()
        self.bytes_received = 0
        self.limit = Window(50, 1)
        self.threads = threads.Threads(self)
        self.gateway = Gateway(self)
        self._routes = rest.Routes(self)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        for name, route in (rest.LIMITED | rest.EXEMPT).items():
            method, path = route.split()
            app.router.add_route(method, f"/api{path}", partial(self._handle, name))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        self.gateway.cut()
        await self._runner.cleanup()

    @property
    def limited_requests(self):
        return sum(self.requests[name] for name in rest.LIMITED)

    def add_channel(self):
        """In a server of its own."""
        channel = Channel(guild_id=new_id())
        self.channels[channel.id], self.guilds[channel.guild_id] = channel, [channel]
        if self.gateway.connected:
            self.gateway.dispatch("GUILD_CREATE", wire.guild(channel.guild_id, [channel]))
        return channel

    def add_forum(self, beside):
        """In that channel's server."""
        forum = Channel(beside.guild_id, kind=FORUM, name="forum")
        self.channels[forum.id] = forum
        self.guilds[forum.guild_id].append(forum)
        if self.gateway.connected:
            self.gateway.dispatch("CHANNEL_CREATE", wire.channel(forum) | {"guild_id": str(forum.guild_id)})
        return forum

    def add_user(self, name, locale="en-US", *, organiser=False):
        user = User(name, locale, organiser)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def tap(self, user, message, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": _BUTTON}
        if values is not None:
            data |= {"component_type": _MENU, "values": values}
        return self._send(Interaction(user, message.channel, data, message))

    def slash(self, user, channel, subcommand, **options):
        """As in the cogs, "admin night" is `/fadao-admin night`."""
        given = [
            {"name": name, "type": _OPTION_TYPES[type(v)], "value": str(v.id) if isinstance(v, User) else v}
            for name, v in options.items()
        ]
        root = "fadao-admin" if subcommand.startswith("admin ") else "fadao"
        chosen = {"name": subcommand.removeprefix("admin "), "type": 1, "options": given}
        data = {"id": "1", "name": root, "type": 1, "options": [chosen]}
        if named := {str(v.id): wire.user(v) for v in options.values() if isinstance(v, User)}:
            data["resolved"] = {"users": named, "members": {key: wire.member(v) for key, v in named.items()}}
        return self._send(Interaction(user, channel, data))

    def repeat(self, earlier):
        return self._send(Interaction(earlier.user, earlier.channel, earlier.data, earlier.tapped))

    def _send(self, interaction):
        self.interactions[interaction.token] = interaction
        self.gateway.dispatch("INTERACTION_CREATE", wire.interaction(interaction))
        return interaction

    async def _handle(self, name, request):
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)  # The bot died in mid-request.
        self.requests[name] += 1
        self.requests_by_channel[int(request.match_info.get("channel", 0))] += 1
        self.bytes_received += len(raw)
        await self._travel()
        if name in rest.LIMITED:
            if request.headers.get("Authorization") != f"Bot {self.token}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            if wait := self.limit.wait_needed():
                return _json({"retry_after": wait, "global": True}, 429)
            if name == "make_thread" and (wait := self.threads.wait_needed(request.match_info["channel"])):
                return _json({"retry_after": wait, "global": False}, 429)
        fault = next((fault for fault in self.faults if fault.strikes(name)), None)
        if fault is None or fault.carried_out:
            response = self._carry_out(name, _body(request, raw), request.match_info)
        await self._travel()
        return response if fault is None else _fail(request, fault)

    def _carry_out(self, name, body, path):
        try:
            result = getattr(self.threads if name in threads.LIMITED else self._routes, name)(body, **path)
        except Refused as refused:
            self.error_codes[refused.code] += 1
            return _json({"code": refused.code, "message": "Refused"}, refused.status)
        return web.Response(status=204) if result is None else _json(result)

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(random.uniform(0, self.latency))


def _body(request, raw):
    if request.content_type != "multipart/form-data":
        return json.loads(raw) if raw else {}
    # discord.py puts the JSON first. Not parsing the files leaves the processor to the bot.
    start = raw.index(b"\r\n\r\n", raw.index(b'name="payload_json"'))
    return json.loads(raw[start : raw.index(b"\r\n--", start)])


def _fail(request, fault):
    if fault.status == RESET and request.transport is not None:
        request.transport.abort()
    if fault.status == 429:
        return _json({"retry_after": fault.retry_after, "global": False}, 429)
    return _json({"code": 0, "message": "Injected fault"}, fault.status or 500)


def _json(data, status=200):
    # discord.py wants exactly this content type, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)

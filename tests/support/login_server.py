"""Just enough of Discord, on loopback, to let a bot in or turn it away."""

import asyncio
import json

from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "not-a-real-token-for-tests.ab-cd_.only-the-loopback-server-takes-it"
_USER = {"id": "42", "username": "fadao", "discriminator": "0", "avatar": None}


def _json(body, status=200):
    return web.Response(body=json.dumps(body), status=status, headers={"Content-Type": "application/json"})


class LoginServer:
    def __init__(self):
        self.status = 200
        self.gateway = "ready"  # Or "missing", or a close code.
        self.stall_at = None
        self.stalled = asyncio.Event()
        self.identified = asyncio.Event()
        self.close_code = None
        self.paths = []
        self.application = {
            "id": "42",
            "name": "Fadao",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": _USER,
            "verify_key": "",
        }
        self._leaving = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._answer)
        self.server = TestServer(app, host="127.0.0.1")
        await self.server.start_server()
        self.port = self.server.port
        return self

    async def __aexit__(self, *_):
        self._leaving.set()
        await self.server.close()

    async def _answer(self, request):
        self.paths.append(request.path)
        if self.stall_at and self.stall_at in request.path:
            self.stalled.set()
            await self._leaving.wait()
            return web.Response(status=503)
        if request.path.startswith("/gateway"):
            return web.Response(status=503) if self.gateway == "missing" else await self._talk(request)
        if self.status != 200:
            return web.Response(status=self.status, text="<html>no</html>")
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        answers = {"/api/users/@me": _USER, "/api/oauth2/applications/@me": self.application}
        return _json(answers.get(request.path, []))

    async def _talk(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] != 2:
                continue
            if self.gateway != "ready":
                await socket.close(code=self.gateway)
                break
            ready = {"user": _USER, "guilds": [], "session_id": "s", "application": {"id": "42", "flags": 0}}
            ready["resume_gateway_url"] = f"ws://127.0.0.1:{self.port}/gateway"
            await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
            self.identified.set()
        self.close_code = socket.close_code
        return socket

"""This web server answers only its own machine, and serves simcord's renderers and the bot's files."""

import mimetypes
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo import simulator
from bot.demo.emojis import emoji_file
from bot.demo.world import World

_LOOPBACK = "127.0.0.1"
_MOST_REQUEST_BYTES = 14 * 2**20  # This fits Discord's largest file in base 64.
_POLICY = "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'"


@asynccontextmanager
async def serving(
    world: World, routes: Iterable[web.AbstractRouteDef], port: int | None
) -> AsyncIterator[str]:
    """Serve the routes, and yield the server's address."""

    async def file(request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if (data := emoji_file(path) or simulator.file_at(world.env, path)) is None:
            raise web.HTTPNotFound
        return web.Response(body=data, content_type=mimetypes.guess_type(request.path)[0])

    app = web.Application(middlewares=[_own_page_only], client_max_size=_MOST_REQUEST_BYTES)
    app.add_routes(
        [
            web.get("/files/{path:.+}", file),
            web.static("/simcord", simulator.RENDERERS),
            web.static("/fonts", simulator.RENDERERS / "fonts"),
            *routes,
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, _LOOPBACK, port or 0).start()
        yield f"http://{_LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site in the same browser can reach loopback too, directly or by pointing its name here."""
    own = f"http://{request.host}"
    if request.url.host not in (_LOOPBACK, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The demo answers its own page only.")
    response = await handler(request)
    response.headers.update({"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"})
    return response

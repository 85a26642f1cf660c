"""Every connection is made here, so that none can miss the proxy or the time limit.

discord.py's own `proxy=` reaches only the requests that remember to pass it on, and knows no NO_PROXY.
It has no setting for a time limit. Cancelling one of its requests from outside is unsafe: if the request
is waiting out a global rate limit, every later one hangs. So the limit is set on the connection.
"""

import asyncio
import ssl
import urllib.request

import aiohttp
import certifi
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from yarl import URL

from bot.runtime.proxy import Proxy

REQUEST_SECONDS = 15.0
"""A request has this long, from connecting to the last byte of its answer."""


class Connector(aiohttp.TCPConnector):
    def __init__(self, proxy: Proxy | None, no_proxy: str) -> None:
        super().__init__(limit=0, ssl=_tls_context())
        self._proxy = proxy
        # Windows writes this list with semicolons and asterisks.
        self._exempt = {"no": no_proxy.replace("*.", ".").replace(";", ",")}

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        if (proxy := self._proxy) is not None and not self._is_exempt(req.url):
            # aiohttp sends this header to the proxy alone, as Proxy-Authorization.
            login = {"Authorization": aiohttp.encode_basic_auth(proxy.user, proxy.password)}
            req.update_proxy(URL(proxy.address), None, login if proxy.user or proxy.password else None)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + REQUEST_SECONDS
        async with asyncio.timeout_at(deadline):
            connection = await super().connect(req, traces, timeout)
        # aiohttp calls this back when the answer is complete and the connection returns to the pool.
        connection.add_callback(loop.call_at(deadline, _time_out, connection).cancel)
        return connection

    def _is_exempt(self, url: URL) -> bool:
        return bool(urllib.request.proxy_bypass_environment(f"{url.host}:{url.port}", self._exempt))  # type: ignore[attr-defined]


def _tls_context() -> ssl.SSLContext:
    """Trust certifi's roots beside the system's, since Python on a new Mac finds none of its own."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _time_out(connection: Connection) -> None:
    """Fail the request on this connection, unless it has become the gateway's WebSocket."""
    protocol, transport = connection.protocol, connection.transport
    if protocol is not None and transport is not None and not protocol.upgraded:
        protocol.set_exception(aiohttp.SocketTimeoutError("no answer in time"))
        transport.abort()

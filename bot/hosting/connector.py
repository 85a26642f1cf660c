"""The one place where connections are made, so that none can miss the proxy.

discord.py's own `proxy=` reaches only the requests that remember to pass it on, and knows no NO_PROXY.
"""

import urllib.request

import aiohttp
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from yarl import URL

from bot.runtime.proxy import Proxy


class Connector(aiohttp.TCPConnector):
    def __init__(self, proxy: Proxy | None, no_proxy: str) -> None:
        super().__init__(limit=0)
        self._proxy = proxy
        self._exempt = {"no": no_proxy.replace("*.", ".").replace(";", ",")}  # As Windows writes them.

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
        return await super().connect(req, traces, timeout)

    def _is_exempt(self, url: URL) -> bool:
        return bool(urllib.request.proxy_bypass_environment(f"{url.host}:{url.port}", self._exempt))  # type: ignore[attr-defined]

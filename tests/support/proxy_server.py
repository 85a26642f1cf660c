"""This is an HTTP proxy on loopback.

Whatever address it is asked for, it connects to the one port it was given.
"""

import asyncio
import base64
import re
from contextlib import suppress


class ProxyServer:
    def __init__(self, target_port, login=None, tls=None):
        self.asked = []
        """This is the first line of each connection."""
        self.refusal = None
        self._target_port = target_port
        self._credentials = login and base64.b64encode(login.encode())
        self._tls = tls
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.sleep(0.01)

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            self.asked.append(head.split(b"\r\n")[0].decode())
            given = re.search(rb"Proxy-Authorization: Basic (\S+)", head)
            if status := self.refusal or (407 if (given and given[1]) != self._credentials else None):
                writer.write(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)
            else:
                answers, requests = await asyncio.open_connection("127.0.0.1", self._target_port)
                self._writers.append(requests)
                if head.startswith(b"CONNECT"):
                    writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
                else:
                    requests.write(head)
                await asyncio.gather(_pass_on(reader, requests), _pass_on(answers, writer))
        writer.close()


async def _pass_on(reader, writer):
    with suppress(OSError):
        while (data := await reader.read(2**16)) and not writer.is_closing():
            writer.write(data)
    writer.close()

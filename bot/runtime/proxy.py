"""This reads a proxy's address. No text that is made from a `Proxy` includes its password."""

import re
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import unquote

_KIND = re.compile(r"([a-z][a-z0-9+.-]{0,15})[:：]//", re.IGNORECASE)
# urlsplit will not do, because people paste a password as it is, with any # / ? or @ in it.
_ADDRESS = re.compile(
    rf"(?:{_KIND.pattern})?"
    r"(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?:[:：](?P<port>\d{1,5}))?/?",
    re.IGNORECASE,
)
_EXAMPLE = "http://127.0.0.1:7890"


@dataclass(frozen=True)
class Proxy:
    address: str
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)

    def __str__(self) -> str:
        return self.address


def as_proxy(value: str) -> Proxy | Literal[False]:
    if value.lower() in ("", "none", "off"):
        return False
    kind = named[1].lower() if (named := _KIND.match(value)) else "http"
    if kind not in ("http", "https"):
        raise ValueError(
            f"is a {kind} proxy, and the bot can use only http and https ones."
            f" Most proxy programs also have an HTTP port, such as {_EXAMPLE}"
        )
    parts = _ADDRESS.fullmatch(value)
    # A bare word is far likelier a misspelt `none` than a host.
    if parts is None or not (named or parts["port"]) or not 0 < int(parts["port"] or 80) < 2**16:
        raise ValueError(f"must read {_EXAMPLE} or http://name:password@host:port, or be none")
    port = f":{int(parts['port'])}" if parts["port"] else ""
    return Proxy(
        f"{kind}://{parts['host']}{port}", unquote(parts["user"] or ""), unquote(parts["password"] or "")
    )

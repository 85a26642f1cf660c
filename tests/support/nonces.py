"""The simulated server ignores a message's nonce, where Discord answers a repeat with the first message."""

from discord.http import HTTPClient


def honour_nonces(monkeypatch):
    send, first = HTTPClient.send_message, {}

    async def send_once(client, channel_id, *, params):
        if (nonce := (params.payload or {}).get("nonce")) is None:
            return await send(client, channel_id, params=params)
        if nonce not in first:
            first[nonce] = await send(client, channel_id, params=params)
        return first[nonce]

    monkeypatch.setattr(HTTPClient, "send_message", send_once)

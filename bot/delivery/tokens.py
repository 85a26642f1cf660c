"""An interaction's right to edit a message, which costs nothing against the global limit."""

from dataclasses import dataclass
from typing import Any, cast

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context


@dataclass(slots=True)
class Token:
    """Keeps the interaction's webhook alone: thousands of tokens are alive, and an interaction is heavy."""

    webhook: discord.Webhook
    issued: float
    followup_id: int | None = None
    """None for the interaction's first answer, or the message that was tapped."""

    async def edit(self, arguments: dict[str, Any]) -> None:
        if self.followup_id is not None:
            await self.webhook.edit_message(self.followup_id, **arguments)
            return
        with handle_message_parameters(**arguments) as body:
            await async_context.get().edit_original_interaction_response(
                **self._address, payload=body.payload, multipart=body.multipart, files=body.files
            )

    async def delete(self) -> None:
        if self.followup_id is not None:
            await self.webhook.delete_message(self.followup_id)
        else:
            await async_context.get().delete_original_interaction_response(**self._address)

    @property
    def _address(self) -> dict[str, Any]:
        return {
            "application_id": self.webhook.id,
            "token": self.webhook.token,
            "session": self.webhook.session,
        }


async def fetch_answer(client: discord.Client, token: str) -> discord.Message:
    """The first answer to an interaction of which only the token is left."""
    assert client.application_id is not None
    webhook = discord.Webhook.partial(client.application_id, token, client=client)
    return await webhook.fetch_message(cast(int, "@original"))

"""Edits and answers that meet on one message."""

import asyncio

import pytest

from bot.delivery.messages import Messages, Token
from bot.delivery.outbox import Outbox
from bot.runtime.throttles import UNTHROTTLED
from bot.ui.screens.screen import Screen


class RecordingWebhook:
    def __init__(self):
        self.sent = []

    async def edit_message(self, _id, **arguments):
        self.sent.append(arguments["content"])


@pytest.mark.parametrize(("answer", "edits"), [(Screen("newer"), []), (None, ["older"])])
async def test_an_edit_waits_for_an_answer_and_is_sent_only_if_that_fails(answer, edits):
    message = Messages(None, Outbox(UNTHROTTLED, float), None, float).of(1, 2)
    message.token = Token(RecordingWebhook(), 0)

    with message.being_answered():
        editing = asyncio.create_task(message.show(Screen("older")))
        await asyncio.sleep(0)
        assert not message.token.webhook.sent
        if answer is not None:
            message.answered_with(answer)
    await editing

    assert message.token.webhook.sent == edits

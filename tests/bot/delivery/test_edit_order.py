"""Edits and answers that meet on one message."""

import asyncio

import pytest

from bot.delivery.pacing import Pacer
from bot.delivery.surfaces import Surfaces
from bot.runtime.throttles import UNTHROTTLED
from bot.ui.screens.screen import Screen


class RecordingToken:
    issued = 0

    def __init__(self):
        self.sent = []

    async def edit(self, arguments):
        self.sent.append(arguments["content"])


@pytest.mark.parametrize(("answer", "edits"), [(Screen("newer"), []), (None, ["older"])])
async def test_an_edit_waits_for_an_answer_and_is_sent_only_if_that_fails(answer, edits):
    surface = Surfaces(None, Pacer(UNTHROTTLED), UNTHROTTLED, lambda: 0).of(1, 2)
    surface.token = RecordingToken()

    with surface.being_answered():
        editing = asyncio.create_task(surface.show(Screen("older")))
        await asyncio.sleep(0)
        assert not surface.token.sent
        if answer is not None:
            surface.answered_with(answer)
    await editing

    assert surface.token.sent == edits

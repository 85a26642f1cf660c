"""This module holds fixtures that the tests of several cogs share."""

import pytest

from bot.runtime.worker import Worker


@pytest.fixture
def workshop_in_process(request, monkeypatch):
    """A process for each round would be most of these tests' time."""

    async def run(_worker, function, *arguments):
        return function(*arguments)

    if "in_a_worker" not in request.node.name:
        monkeypatch.setattr(Worker, "run", run)

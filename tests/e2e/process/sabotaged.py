"""`fadao` with a planted fault, named by the working folder's `sabotage` file. The kill test must find it."""

import asyncio
from pathlib import Path

from bot.cli import main
from tests.support.loopback.redirect import redirect


def forgetful():
    """Answers first and saves a moment later."""
    from bot.storage.tables import TableStore

    update, pending = TableStore.update, set()

    async def later(*arguments):
        await asyncio.sleep(0.5)
        await update(*arguments)

    async def update_later(*arguments):
        pending.add(asyncio.create_task(later(*arguments)))

    TableStore.update = update_later


def doubling():
    """Takes a repeated tap for a new move."""
    from bot.tables import moves

    moves.require_step = lambda table, _step: table


def sleepy():
    """Does not pick up at start-up what the last process left undone."""
    from bot.storage.tables import TableStore

    async def nothing(_store):
        return []

    TableStore.undelivered = nothing


SABOTAGES = {fault.__name__: fault for fault in (forgetful, doubling, sleepy)}

if __name__ == "__main__":
    redirect()
    SABOTAGES[Path("sabotage").read_text()]()
    main()

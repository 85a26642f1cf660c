"""Run `fadao` with a planted fault, named by the working folder's `sabotage` file.

The kill test must find it.
"""

import asyncio
from pathlib import Path

from bot.cli import main
from tests.support.loopback.redirect import redirect


def forgetful():
    """Answer first, and save a moment later."""
    from bot.documents.table_store import TableStore

    update, pending = TableStore.update, set()

    async def later(*arguments):
        await asyncio.sleep(0.5)
        await update(*arguments)

    async def update_later(*arguments):
        pending.add(asyncio.create_task(later(*arguments)))

    TableStore.update = update_later


def doubling():
    """Take a repeated tap for a new move."""
    from bot.table import moves

    moves.require_step = lambda table, _step: table


def sleepy():
    """Do not pick up at start-up what the last process left undone."""
    from bot.documents.table_store import TableStore

    async def nothing(_store):
        return []

    TableStore.undelivered = nothing


def twin_threads():
    """Do not look for the thread that it may have made just before a kill."""
    from bot.delivery.threads import Threads

    async def nothing(*_):
        return None

    Threads._find = nothing


def twin_tables():
    """Open a queue's or a night's table under a new id each time, and be slow to record that."""
    from bot.documents.tables import Tables
    from bot.table import threads
    from bot.table.lobby import new_table_id

    open_once = Tables.open_once

    async def open_anew(tables, table):
        if not table.mode.is_official and table.play is not None:
            table = threads.in_new_thread(table.but(id=new_table_id()), table.place.parent_id, "Table")
        opened = await open_once(tables, table)
        await asyncio.sleep(0.3)
        return opened

    Tables.open_once = open_anew


def fickle():
    """Draw a league's round again at start-up."""
    from bot.documents.activity_store import ActivityStore
    from bot.features.league.model import League

    undelivered = ActivityStore.undelivered

    async def without_last_rounds(store):
        for each in await store._database.column("SELECT id FROM activities WHERE is_open"):
            if isinstance(league := await store.load(each), League) and league.rounds:
                anew = {
                    "rounds": league.rounds[:-1],
                    "seed": league.seed + 1,
                    "revision": league.revision + 1,
                }
                await store.save(league.but(**anew))
        return await undelivered(store)

    ActivityStore.undelivered = without_last_rounds


def recounting():
    """Count every finished game again at start-up."""
    from bot.documents import table_store as tables

    undelivered = tables.TableStore.undelivered

    async def after_recount(store):
        for each in await store._database.column("SELECT table_id FROM finished_games"):
            table = await store.load(each)
            async with store._database.transaction() as transaction:
                for name in ("results", "finished_games"):
                    await transaction.execute(f"DELETE FROM {name} WHERE table_id = ?", (each,))
                await tables._count_result(transaction, table)
        return await undelivered(store)

    tables.TableStore.undelivered = after_recount


_FAULTS = (forgetful, doubling, sleepy, twin_threads, twin_tables, fickle, recounting)
SABOTAGES = {fault.__name__: fault for fault in _FAULTS}

if __name__ == "__main__":
    redirect()
    SABOTAGES[Path("sabotage").read_text()]()
    main()

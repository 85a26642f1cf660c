"""This module checks what the bot must put right by itself, with nobody tapping."""

from bot.table.model import Status
from bot.ui.screens.controls import Tap
from tests.support.loopback.party import controls, moment_of
from tests.support.loopback.private import PrivateParty
from tests.support.loopback.stored import query, stored_tables
from tests.support.loopback.waiting import until


async def settle(bot, parties):
    await wait_to_settle(bot, lambda: loose_ends(bot.database, parties))


async def wait_to_settle(bot, unsettled):
    await until(
        lambda: not unsettled(), lambda: f"the games to settle: {unsettled()}\n{bot.log[-2000:]}", every=0.1
    )


def loose_ends(database, parties):
    behind = query(database, "SELECT id FROM tables WHERE delivered < revision")
    running = stored_tables(database, "is_open")
    tables = {table.channel_id: table for table in running}
    found = [f"game {table_id:x} is not delivered" for (table_id,) in behind]
    for party in parties:
        if isinstance(party, PrivateParty):
            own = [table for table in running if table.play and party.host.id in table.players]
            found += (f"game {table.id:x}: {what}" for table in own for what in _loose_in_play(table, party))
            continue
        table = tables.get(party.channel.id)
        boards = [moment_of(board) for board in party.live_boards]
        if boards != ([] if table is None else [(table.id, table.step)]):
            found.append(f"live boards {boards}, but the game is at {table and (table.id, table.step)}")
        elif table is not None and table.status is Status.PLAYING:
            found += (f"game {table.id:x}: {what}" for what in _loose_in_play(table, party))
    return found


def _calls(party, seat):
    """An archived thread takes no edit, so the bot posts the board again, and does not notify twice."""
    mention, content = f"<@{seat.user}>", party.board.content
    return mention in content or (f"**{seat.name}**" in content and mention in party.channel.last_call)


def _loose_in_play(table, party):
    player = table.active_seat.player
    if player is None:
        yield "an AI has yet to move"
    elif table.place.is_shared and not _calls(party, table.active_seat):
        yield "the last message does not call the player"
    if not (table.place.is_shared or table.place.is_dm):
        return  # It has no lasting message.
    for user in (user for user in party.ways if user.id in table.players):
        panels = [dm for dm in user.dm.seen_by() if (moment_of(dm) or (0,))[0] == table.id]
        if len(panels) != 1:
            yield f"{user.name} has {len(panels)} panels by DM"
        elif user.id == player and moment_of(panels[0])[1] != table.step:
            yield f"{user.name}'s DM is behind"
        elif user.id != player and controls(panels[0].items, Tap.END_TURN):
            yield f"{user.name}'s DM shows a turn that is over"

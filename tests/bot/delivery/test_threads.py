"""Tables that open with no interaction, and the threads that they get."""

from bot.tables.model import Options, Seat
from bot.tables.threads import begun, table_id_for, thread_table
from engine import standard_set
from tests.support import payloads, simulator


def pairing(world, people, number=1, name="Round 1", parent=None):
    return thread_table(
        table_id_for("test", number),
        guild_id=world.guild.id,
        parent_id=(parent or world.channel).id,
        name=name,
        seated=[Seat(user=person.id, name=f"player{at}") for at, person in enumerate(people)],
        options=Options(),
        cards=standard_set(),
    )


async def opened(world, table):
    await world.app.tables.open_once(table)
    await world.redraw(table.id)
    return await world.app.tables.get(table.id)


async def test_a_table_opened_twice_has_one_thread_whose_board_calls_everyone(world):
    people = world.people(3)
    first = await opened(world, begun(pairing(world, people)))
    again = await opened(world, begun(pairing(world, people)))
    (thread,) = world.channel.threads
    assert again == first
    assert first.channel_id == thread.id
    (board,) = world.public(thread)
    assert set(simulator.pinged(board)) == {person.id for person in people}
    assert str(thread.id) in payloads.text(people[1].dms[0])

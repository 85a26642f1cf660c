"""The load benchmark counts a picture as wrong if it is missing or outdated, and in no other case."""

from benchmarks.load.pictures import PictureWatch
from bot.ui.screens.controls import Control, Tap
from tests.support.loopback.party import Party, Way
from tests.support.loopback.records import Message
from tests.support.loopback.seeding import dealt, played_on, table_store
from tests.support.loopback.server import LoopbackDiscord

PICTURE = {
    "embeds": [{"image": {"url": "attachment://table.jpg"}}],
    "attachments": [{"filename": "table.jpg"}],
}


async def test_a_picture_is_wrong_until_it_has_followed_its_words(tmp_path):
    discord, database = LoopbackDiscord(), tmp_path / "fadao.db"
    party, watch = Party(discord, [Way.DM, Way.DM]), PictureWatch(discord)
    first = dealt(party, seed=0)
    last, board = played_on(first, 30), Message(party.channel)
    party.channel.messages[board.id] = board
    async with table_store(database) as store:
        await store.insert(last)

    def write(body):
        board.write(body)
        discord.watchers[0](board, body)
        return watch.wrong_at_rest(database)

    def words(table):
        return {
            "components": [{"components": [{"custom_id": Control(Tap.HAND, table.id, table.step).custom_id}]}]
        }

    assert write(words(first)) == {"board without its picture": 1}
    assert not write(PICTURE)
    assert write(words(last)) == {"board with an old picture": 1}
    assert not write(PICTURE)
    assert len(watch.lags) == 2

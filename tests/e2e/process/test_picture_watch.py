"""The load benchmark's count of old pictures: it passes a hand that is still right, and nothing else."""

from benchmarks.load.pictures import PictureWatch
from bot.ui.screens.controls import Control, Tap
from bot.ui.screens.private import Reader, private_screen
from bot.ui.text import Language, words_in
from tests.support.loopback.party import Party, Way
from tests.support.loopback.records import Message
from tests.support.loopback.seeding import dealt, played_on, table_store
from tests.support.loopback.server import LoopbackDiscord


async def test_a_kept_picture_counts_unless_it_is_of_an_unchanged_hand(tmp_path):
    discord, database = LoopbackDiscord(), tmp_path / "fadao.db"
    party, watch = Party(discord, [Way.DM, Way.DM]), PictureWatch(discord)
    first = dealt(party, seed=0)
    moving, waiting = party.ways
    last = played_on(first, 30)
    async with table_store(database) as store:
        await store.insert(last)

    def write(message, step, **parts):
        look = {"custom_id": Control(Tap.LOOK, first.id, step).custom_id}
        message.write(body := {"components": [{"components": [look]}], **parts})
        discord.watchers[0](message, body)

    def post(user):
        picture = private_screen(first, Reader(user.id, words_in(Language.ENGLISH), True, False)).picture
        message, name = Message(user.dm), f"{picture.subject}.png"
        user.dm.messages[message.id] = message
        file = {"filename": name, "description": picture.alt}
        write(message, first.step, embeds=[{"image": {"url": f"attachment://{name}"}}], attachments=[file])
        return message

    table, hand = post(moving), post(waiting)
    write(hand, first.step + 1)
    assert not watch.stayed(database)

    write(table, first.step + 1)
    write(hand, last.step)
    assert watch.stayed(database) == {
        "DM with an old picture of the table": 1,
        "DM with an old picture of the hand": 1,
    }

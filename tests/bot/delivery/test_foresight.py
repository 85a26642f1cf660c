"""What is prepared before a tap or a commit is used if that comes about, and never shows otherwise."""

import pytest

from bot.storage.database import StorageError
from bot.ui import picture
from bot.ui.screens.controls import Tap
from bot.ui.screens.parts import seat_names
from bot.ui.text import Language, words_in
from tests.support import payloads
from tests.support.finishing import answer
from tests.support.payloads import text
from tests.support.world import hand_of


@pytest.fixture
async def drawn(world, duel, monkeypatch):
    """What the worker is asked for."""
    await world.pictures(on=True)
    worker, jobs = world.app.messages.pictures._worker, []
    run = worker.run
    monkeypatch.setattr(worker, "run", lambda job: jobs.append(job) or run(job))
    return jobs


def hands(jobs):
    return [
        [job.args[0][card].id for card in job.args[1]] for job in jobs if job.func is picture.hand_picture
    ]


def versions_sent(world, since):
    return str([request.json for request in world.env.http_requests[since:]])


async def test_the_next_hand_is_drawn_before_end_turn_and_told_only_after(world, duel, drawn):
    since = len(world.env.http_requests)
    await world.arrange(hand=[])
    panel = await duel[0].open_panel()

    assert hands(drawn).count(["coin-9"] * 5) == 1
    assert "Your hand: Coin 🔥9" not in versions_sent(world, since)

    await duel[0].tap(panel, Tap.END_TURN)

    assert "Your hand: Coin 🔥9" in versions_sent(world, since)
    assert hands(drawn).count(hand_of(await world.table(), duel[0])) == 1


async def test_nothing_is_drawn_ahead_while_there_are_moves_or_for_a_reader_of_text(world, duel, drawn):
    await world.arrange()
    await world.app.players.change(duel[0].id, full_text=True)
    await world.arrange(hand=[])

    assert ["coin-9"] * 5 not in hands(drawn)


async def test_a_new_turns_table_is_kept_only_for_a_player_who_uses_hand(world, duel, drawn):
    ahead = world.app.messages.pictures._ahead
    await duel[0].open_panel()

    async def tables_kept_after_the_turn_of(player):
        await world.arrange()
        await player.slash("end-turn", confirm=True)
        await world.app.background.drain(30)
        return sum(key[0] == "board" for key in ahead)

    assert [await tables_kept_after_the_turn_of(player) for player in duel] == [0, 1]
    await duel[0].open_panel()
    assert not any(key[0] == "board" for key in ahead)


@pytest.mark.parametrize("as_proposed", [True, False])
async def test_a_payment_shows_the_table_that_it_made_whatever_was_expected(world, duel, drawn, as_proposed):
    await world.arrange(hand=["whisk", "charm", "ruyi", "coin-9"])
    drawn.clear()
    asked = answer(await duel[0].tap(world.board(), Tap.TARGET, "Exorcise"))
    await world.app.background.drain(30)
    (expected,) = drawn

    if as_proposed:
        await duel[0].use(asked, payloads.custom_id(asked, Tap.PAY))
    else:
        await duel[0].slash("buy", card="dagger")

    table = await world.table()
    (shown,) = drawn if as_proposed else drawn[1:]
    assert (shown is expected) == as_proposed
    names = seat_names(words_in(Language.ENGLISH), table)
    assert shown() == picture.board_picture(table.seen_from(None).view, names, Language.ENGLISH)


async def test_the_panel_of_a_move_that_was_not_saved_is_never_shown(world, duel, monkeypatch):
    async def fail(*_):
        raise StorageError("disk full")

    with monkeypatch.context() as broken:
        broken.setattr(world.app.tables.store, "update", fail)
        await duel[0].slash("end-turn", confirm=True)

    panel = answer(await duel[0].slash("buy", card="whisk"))

    assert payloads.controls(panel, Tap.END_TURN)
    assert "Coin 🔥9" not in text(panel)

"""A legal card set that is slow to work out keeps its work off the event loop, and its games still end."""

import pytest

from bot.documents import ai_worker
from bot.features.league.model import FORFEIT, Decided
from bot.table.model import HOUR, Status
from bot.ui.screens.controls import Tap
from engine import new_game
from engine.ai import playing_out
from engine.cards import parse_card_set
from tests.support import heavy_sets, payloads
from tests.support.finishing import answer
from tests.support.leagues import Club


async def make_default(world, text):
    cards = parse_card_set(text)
    await world.core.server_sets.add(world.guild.id, cards, None)
    await world.core.servers.change(world.guild.id, cards=cards.name)


@pytest.fixture
async def mover(world):
    """This player is to move, with a large hand of cards that affect one another."""
    await make_default(world, heavy_sets.long_game())
    people = world.people(2)
    await world.begin(*people)
    table = await world.table()
    assert len(table.game.players[table.game.active].hand) > 5
    return next(person for person in people if person.id == table.active_seat.user)


async def test_no_way_of_moving_searches_a_large_hand_on_the_event_loop(world, mover, monkeypatch):
    monkeypatch.setattr("engine.rules.worth._search", None)  # Only this process loses it.
    world.core.panels.__post_init__()  # This forgets the screens that were built before.
    panel = answer(await mover.slash("hand"))
    assert payloads.custom_id(panel, Tap.PAY)

    await mover.tap(panel, Tap.PAYMENTS)
    assert "✓" in str(await mover.suggestions("buy", "card"))
    assert await mover.suggestions("hero", "pay", card="1")
    assert payloads.custom_id(answer(await mover.slash("end-turn")), Tap.END_TURN)
    assert "💡" in payloads.said(await mover.slash("hint"))
    assert "⚠️" in payloads.said(await mover.slash("exorcise"))
    step = (await world.table()).step
    await mover.slash("hero", card="1")
    assert (await world.table()).step == step + 1


def test_a_game_of_too_many_moves_is_not_played_out(monkeypatch):
    monkeypatch.setattr(playing_out, "MOST_MOVES", 20)
    game, _ = new_game(2, 1)
    assert playing_out.remaining_actions(game, seed=0) == []


async def test_a_match_that_the_ai_cannot_finish_gets_a_result_at_the_deadline(world, monkeypatch):
    await make_default(world, heavy_sets.long_game())
    club = await Club(world, world.people(2)).begin(hours=24, rounds=1)
    (table,) = await club.tables()
    assert ai_worker.is_custom(table.cards)
    for hours in (1, 15):
        await club.tick(hours * HOUR)
        await club.end_turn(table)
    monkeypatch.setattr(ai_worker, "SLOW_JOB_SECONDS", 0.3)
    monkeypatch.setattr(world.core.pool, "worker", None)  # The daily deal is found there.

    await club.tick(8 * HOUR + 60)

    (match,) = (await club.league()).rounds[0].matches
    assert (match.result.how, set(match.result.places)) == (Decided.DEADLINE, {1, FORFEIT})
    assert (await world.core.tables.get(table.id)).status is Status.FINISHED

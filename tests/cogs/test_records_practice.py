"""These tests cover trying a turn of a finished game again."""

import pytest

import engine
from bot.features.bestiary.feature import BestiaryFeature
from bot.features.records.review import decisions_of
from bot.table.model import Status
from bot.table.outcome import script_of
from bot.ui.screens.controls import Control, Tap
from engine.ai import Level, Rival
from engine.rules.scoring import score
from tests.support import payloads
from tests.support.finishing import answer, daily_table, finish, finished_game, idle, in_dm, only


@pytest.fixture(autouse=True)
def no_worker(world, monkeypatch):
    async def run_here(_table, function, *arguments):
        return function(*arguments)

    monkeypatch.setattr(world.core.ai_worker, "run_for", run_here)


def button(table, move):
    return Control(Tap.TRY_AGAIN, table.id, argument=str(move)).custom_id


def decision_in_round(table, seat, number):
    return next(
        each for each in decisions_of(table, seat) if each.view.round >= number and not each.view.question
    )


async def practise(world, person, table, decision):
    panel = answer(await person.tap_old(world.board(), button(table, decision.number)))
    (practice,) = await world.core.tables.of_user(person.id)
    return practice, panel


async def all_but_games(world):
    """Return every stored row that is not part of a game's own document or of the bot's upkeep."""
    database = world.core.database
    names = await database.column("SELECT name FROM sqlite_master WHERE type = 'table'")
    kept = [name for name in names if name not in ("tables", "table_users") and "clock" not in name]
    return {name: await database.rows(f"SELECT * FROM {name}") for name in kept}


async def test_the_copy_looks_the_same_and_its_unseen_cards_are_dealt_afresh(world):
    table, (first, second) = await finished_game(world, *world.people(2))
    decision = decision_in_round(table, 1, 4)
    real = list(script_of(table).steps())[decision.number].before
    public = len(world.public())

    practice, panel = await practise(world, second, table, decision)

    assert engine.view(practice.game, 1) == decision.view
    assert sorted(practice.game.deck) == sorted(real.deck)
    assert practice.game.deck != real.deck
    assert (practice.seats[0].ai, practice.named) == (Level.HARD, {second.id})
    assert panel.ephemeral
    assert len(world.public()) == public
    assert f"Round {decision.view.round} again" in payloads.text(panel)
    refused = await first.tap_old(world.board(), Control(Tap.HAND, practice.id).custom_id)
    assert payloads.english("refuse-unknown-game") in payloads.said(refused)


async def test_it_survives_a_restart_compares_the_turn_and_counts_nowhere(world):
    table, (ann,) = await finished_game(world, world.person("ann"), ai=1, level="easy")
    seat = table.seat_of(ann.id)
    decision = decision_in_round(table, seat, 3)
    stored = await all_but_games(world)
    practice, panel = await practise(world, ann, table, decision)

    await world.restart()
    await ann.tap_old(panel, Control(Tap.END_TURN, practice.id, practice.step, "sure").custom_id)
    await world.redraw(practice.id)

    assert (await world.core.tables.get(practice.id)).game.turn == decision.view.turn + 2
    last = [step for step in script_of(table).steps() if step.before.turn == decision.view.turn][-1]
    now, then = score(decision.view, seat).total, score(last.after, seat).total
    assert payloads.english("practice-turn", now=now, then=then) in payloads.text(panel)
    assert "Back to the review" in payloads.labels(panel)

    ended = await finish(world, practice)

    assert ended.game.ending is not None
    assert (ended.status, ended.outcome) == (Status.STOPPED, None)
    assert await all_but_games(world) == stored
    assert "This time you finished" in payloads.text(panel)
    assert {"Try this turn again", "Back to the review"} < set(payloads.labels(panel))


async def test_a_person_has_one_practice_game_and_a_doubled_tap_keeps_it(world):
    table, (ann,) = await finished_game(world, world.person("ann"))
    early, late = (decision_in_round(table, 0, number) for number in (1, 5))

    first, _ = await practise(world, ann, table, early)
    assert (await practise(world, ann, table, early))[0].id == first.id
    second, _ = await practise(world, ann, table, late)

    assert second.game.turn == late.view.turn
    assert (await world.core.tables.get(first.id)).status is Status.ABANDONED


async def test_only_ones_own_moves_can_be_tried_again(world):
    table, (first, _) = await finished_game(world, *world.people(2), strategy=idle)
    theirs = decisions_of(table, 1)[0].number

    for argument in (theirs, 99_999, "-1", "", "²"):
        refused = await first.tap_old(world.board(), button(table, argument))
        assert payloads.english("refuse-unknown-button") in payloads.said(refused)
    watcher = world.person("watcher")
    assert "no seat" in payloads.said(await watcher.tap_old(world.board(), button(table, 0)))
    assert not await world.core.tables.of_user(first.id)


async def test_a_sealed_daily_deal_cannot_be_practised(world):
    ann = world.person("ann")
    panel = answer(await ann.slash("daily"))
    table = await finish(world, await daily_table(world, ann), idle)

    refused = await ann.tap_old(panel, button(table, 0))

    assert "Others are still playing this deal" in payloads.said(refused)
    assert not await world.core.tables.of_user(ann.id)


async def test_the_ai_moves_are_shown_on_a_practice_panel_that_took_a_dms_place(world):
    ann = world.person("ann")
    await in_dm(ann, "start", ai=1, level="easy")
    await ann.tap(ann.dms[-1], Tap.START)
    (running,) = await world.core.tables.of_user(ann.id)
    table = await finish(world, running)
    decision = decision_in_round(table, table.seat_of(ann.id), 3)

    panel = answer(await ann.tap_old(ann.dms[-1], button(table, decision.number)))
    (practice,) = await world.core.tables.of_user(ann.id)
    await ann.tap_old(panel, Control(Tap.END_TURN, practice.id, practice.step, "sure").custom_id)
    await world.redraw(practice.id)

    assert "You ended that turn on" in payloads.text(panel)
    assert "Your turn" in payloads.text(panel)


async def test_erasing_deletes_a_practice_game(world):
    table, (ann,) = await finished_game(world, world.person("ann"))
    practice, panel = await practise(world, ann, table, decision_in_round(table, 0, 2))

    await ann.tap_old(panel, Control(Tap.ERASE).custom_id)

    assert await world.core.tables.find(practice.id) is None


@pytest.mark.parametrize("number", [1, 4])
async def test_a_win_in_practice_adds_nothing_to_the_ladder_or_the_bestiary(world, number):
    table, (ann,) = await finished_game(world, world.person("ann"), rival=Rival.COWHERD.value, strategy=idle)
    seat, stored = table.seat_of(ann.id), await all_but_games(world)
    practice, panel = await practise(world, ann, table, decision_in_round(table, seat, number))

    ended = await finish(world, practice, only(seat))

    assert (ended.seats[1 - seat].rival, engine.result(ended.game).winner) == (Rival.COWHERD, seat)
    assert ended.game.players[seat].trophies
    assert not await world.core.feature(BestiaryFeature).found(ann.id)
    assert "Bestiary" not in payloads.text(panel)
    assert await all_but_games(world) == stored


async def test_a_challenge_deals_a_real_game_while_a_practice_against_that_rival_is_open(world):
    table, (ann,) = await finished_game(world, world.person("ann"), rival=Rival.COWHERD.value, strategy=idle)
    practice, panel = await practise(world, ann, table, decision_in_round(table, table.seat_of(ann.id), 2))

    await ann.tap_old(panel, Control(Tap.CHALLENGE, argument=Rival.COWHERD).custom_id)

    (bout,) = [each for each in await world.core.tables.of_user(ann.id) if each.id != practice.id]
    assert bout.mode.has_result

"""These tests cover the review of a player's own moves."""

import asyncio
import itertools
import pickle
import re

import pytest

import engine
from bot.documents.ai_worker import is_custom
from bot.features.records.review import decisions_of
from bot.runtime.throttles import FloodGate, Throttles
from bot.table import moves
from bot.table.outcome import script_of
from bot.ui.screens.controls import Tap
from engine import END_TURN, Verb, View
from engine.ai.findings import BetterMove, judge
from engine.ai.lines import TurnPlan
from engine.ai.reasons import Ground, Why
from tests.support import payloads, simulator
from tests.support.finishing import answer, finish, finished_game, idle, sensible


def fault(played, better, gain):
    return BetterMove(
        TurnPlan(played, (), ()), TurnPlan(better, (), ()), gain, (Ground(Why.DRAWS, (), 2, 0),)
    )


@pytest.fixture
def jobs(world, monkeypatch):
    """Put a judge in place of the worker, which faults every move, the later the worse."""
    asked = []

    def harsh(view, played):
        asked.append(view)
        return fault(played, played, float(view.turn))

    judge_with(harsh, world, monkeypatch)
    return asked


def judge_with(stand_in, world, monkeypatch):
    async def run_for(_table, function, *arguments):
        await asyncio.sleep(0)
        return stand_in(*arguments[:2]) if function is judge else function(*arguments)

    monkeypatch.setattr(world.core.ai_worker, "run_for", run_for)


def rounds_offered(review):
    return [int(label.split()[1]) for label in payloads.labels(review) if label.startswith("Round")]


async def test_hard_finds_the_exorcisms_that_were_passed_up(world, monkeypatch):
    async def run_here(_table, function, *arguments):
        return function(*pickle.loads(pickle.dumps(arguments)))

    monkeypatch.setattr(world.core.ai_worker, "run_for", run_here)

    def timid(view):
        action = sensible(view) if view.turn <= 8 else idle(view)
        return END_TURN if action.verb is Verb.EXORCISE else action

    _, (ann,) = await finished_game(world, world.person("ann"), strategy=timid)

    review = answer(await ann.tap(world.board(), Tap.REVIEW))

    assert review.ephemeral
    rounds, pages = rounds_offered(review), []
    assert 1 <= len(rounds) <= 5
    for number in rounds:
        await ann.tap(review, Tap.REVIEW, f"Round {number}")
        pages.append(payloads.text(review))
        assert f"Round {number} · turning point" in pages[-1]
    assert any("You played: **End turn**" in page and "• It takes " in page for page in pages)
    assert f"Replay · round {rounds[-1]} of" in payloads.said(await ann.tap(review, Tap.REPLAY_AT))


async def test_it_judges_own_views_one_by_one_shows_progress_and_names_the_worst_by_round(world, jobs):
    table, (_, second) = await finished_game(world, *world.people(2))
    hands = {step.before.players[1].hand for step in script_of(table).steps()}

    review = answer(await second.tap(world.board(), Tap.REVIEW))

    assert all(type(view) is View and view.seat == view.active == 1 and view.hand in hands for view in jobs)
    assert rounds_offered(review) == sorted({view.round for view in jobs})[-5:]
    assert f"for about ⭐{sum(view.turn for view in jobs):,}." in payloads.text(review)
    sent = [str(request.json) for request in world.env.http_requests]
    assert all(any(f" {percent}%" in body for body in sent) for percent in (0, 20, 40, 60, 80))

    asked = len(jobs)
    assert payloads.said(await second.tap(world.board(), Tap.REVIEW)) == payloads.text(review)
    assert len(jobs) == asked


async def test_the_overview_and_the_stages_account_for_the_whole_margin(world, jobs):
    table, (first, *_) = await finished_game(world, *world.people(3), cards="ghost-festival")
    own, *others = (each.total for each in engine.result(table.game).scores)

    review = answer(await first.tap(world.board(), Tap.REVIEW))

    gaps = re.findall(r"· \*\*([+-]\d+)\*\*", payloads.text(review))
    assert sum(map(int, gaps)) == own - max(others)
    await first.tap(review, Tap.REVIEW, "Decks and plans")
    stages = re.findall(r"Rounds \S+: (-?\d+) vs (-?\d+)", payloads.text(review))
    assert [sum(map(int, column)) for column in zip(*stages, strict=True)] == [own, max(others)]


async def test_a_page_of_the_review_opens_after_a_restart(world, jobs, monkeypatch):
    _, (ann,) = await finished_game(world, world.person("ann"))
    review = answer(await ann.tap(world.board(), Tap.REVIEW))
    number = rounds_offered(review)[1]

    await world.restart()
    judge_with(lambda view, played: fault(played, played, view.turn), world, monkeypatch)
    await ann.tap(review, Tap.REVIEW, f"Round {number}")

    assert f"Round {number} · turning point 2 of 5" in payloads.text(review)


async def test_a_user_gets_one_review_at_a_time(world, jobs):
    table, (ann,) = await finished_game(world, world.person("ann"))
    button = payloads.controls(world.board(), Tap.REVIEW)[0][0].custom_id

    taps = [simulator.emit_tap(world.env, ann.id, world.board(), button) for _ in range(2)]
    await world.env.settle()

    assert sorted("still running" in payloads.said(tap) for tap in taps) == [False, True]
    assert len(jobs) == len(decisions_of(table, 0))


async def test_it_is_refused_to_a_spectator_and_to_a_flood(world, jobs):
    _, (ann,) = await finished_game(world, world.person("ann"), strategy=idle)

    assert "no seat" in payloads.said(await world.person("watcher").tap(world.board(), Tap.REVIEW))
    world.core.flood_gate = FloodGate(Throttles(burst_per_user=5, per_user_per_second=0))
    assert "too fast" in payloads.said(await ann.tap(world.board(), Tap.REVIEW))
    assert not jobs


async def test_turns_of_a_stand_in_a_skip_or_an_earlier_owner_are_not_the_players(world):
    first, second = await world.begin(*world.people(2), level="easy")
    moderator, table_id = world.person("moderator", manage_messages=True), (await world.table()).id

    async def play_turn():
        turn = (await world.table()).game.turn
        while (table := await world.core.tables.get(table_id)).game.turn == turn:
            action = sensible(engine.view(table.game, table.game.active))
            await world.core.tables.change(table_id, lambda t, action=action: moves.play(t, action))
        await world.redraw(table_id)

    await moderator.slash("seat skip")  # 1
    await play_turn()  # 2
    await first.slash("leave")  # 3
    await first.slash("seat take")
    await second.slash("leave")  # 4
    await moderator.slash("seat take")
    await first.tap(world.board(), Tap.VOTE, "Allow")
    table = await finish(world)

    assert sorted(table.history.foreign_turns) == [1, 2, 3, 4]
    assert min(decision.view.turn for seat in (0, 1) for decision in decisions_of(table, seat)) > 4


async def test_a_better_move_that_was_made_later_in_the_turn_is_called_better_first(world, monkeypatch):
    table, (ann,) = await finished_game(world, world.person("ann"))
    decisions = decisions_of(table, 0)
    now, later = next(
        pair
        for pair in itertools.pairwise(decisions)
        if pair[0].view.turn == pair[1].view.turn
        and [each.played.verb for each in pair] == [Verb.EXORCISE, Verb.BUY]
        and pair[0].view.market == pair[1].view.market
    )
    question = next(each for each in decisions if each.view.question and each.view.turn != now.view.turn)

    def lenient(view, played):
        if view == now.view:
            return fault(played, later.played, 5.0)
        return fault(played, played, 4.0) if view == question.view else None

    judge_with(lenient, world, monkeypatch)
    review, shown = answer(await ann.tap(world.board(), Tap.REVIEW)), ""
    for number in rounds_offered(review):
        await ann.tap(review, Tap.REVIEW, f"Round {number}")
        shown += payloads.text(review)

    assert (shown.count("Better first: **Buy"), shown.count("Better: **")) == (1, 1)
    assert "Choose " not in shown.replace("Choose none", "")


async def test_a_custom_sets_review_and_practice_are_worked_out_in_another_process(world, monkeypatch):
    table, (ann,) = await finished_game(world, world.person("ann"), strategy=idle, cards="test")
    assert is_custom(table.cards)
    # Only this process loses these.
    monkeypatch.setattr("engine.ai.findings.decide", None)
    monkeypatch.setattr("engine.records.playback.Script.steps", None)

    review = answer(await ann.tap(world.board(), Tap.REVIEW))
    await ann.tap(review, Tap.REVIEW, "Round")
    await ann.tap(review, Tap.TRY_AGAIN)

    assert "again.** The unseen cards are dealt afresh" in payloads.text(review)

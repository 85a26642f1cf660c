"""Collect the screens of whole games, of the tutorial and of the challenges."""

from functools import partial

from simcord import MemberActor

from benchmarks.heights.collecting import MOST_TAPS, MOVES, Collector, controls
from bot.demo import simulator
from bot.demo.simulator import Json, Message
from bot.table import moves
from bot.table.model import DAY, Status
from bot.ui.screens import look
from bot.ui.screens.controls import Tap
from engine.challenges.campaign import chapters
from tests.support.campaign import winning_line

LOBBY, BOARD, PANEL, DM_PANEL = "lobby", "board", "panel behind Hand", "panel in the DM"
OFFERS, WAITING, ASKED, LOOK = "either, offering moves", "DM while waiting", "request to pause", "Look"
FIRST_LOOK = "Look, as it opens"
RESULT, LESSON, CHAPTER, PUZZLE = "result", "lesson", "chapter, offering moves", "puzzle, offering moves"
PANELS = (PANEL, DM_PANEL, WAITING)
SOME_PANELS = (OFFERS, ASKED, LESSON, CHAPTER, PUZZLE)
"""These are chosen from the taller panels, so their medians are reported and not bounded."""
_DAYS = 5
_ROUNDS_BETWEEN_ASIDES = 3


async def play_tutorial(collector: Collector) -> None:
    learner = collector.world.people[0]
    await collector.command(learner, "fadao tutorial")
    for _ in range(MOST_TAPS):
        lesson = collector.keep(LESSON, collector.private(learner))
        if not controls(lesson, *MOVES):
            return
        await collector.move(learner, lesson)
    raise RuntimeError("the tutorial did not end")


async def play_game(collector: Collector, players: int, options: Json) -> None:
    """Two people play, one behind Hand and one by DM. AI fills the other seats."""
    world, (by_hand, by_dm, *_) = collector.world, collector.world.people
    await world.command(by_hand, world.channel, "fadao start", {"level": "easy"} | options)
    for person, tap in [(by_dm, Tap.JOIN), *[(by_hand, Tap.ADD_AI)] * (players - 2), (by_hand, Tap.START)]:
        await collector.tap(person, collector.keep(LOBBY, collector.public()), tap)
    table_id = await world.bot.core.tables.store.open_in_channel(world.channel.id)
    turn = None
    for _ in range(MOST_TAPS):
        table = await world.bot.core.tables.get(table_id)
        if table.status is not Status.PLAYING:
            collector.keep(RESULT, collector.public())
            return
        board = collector.keep(BOARD, collector.public())
        begins, turn = table.game.turn != turn, table.game.turn
        if table.active_seat.player == by_dm.id:
            await _move(collector, by_dm, DM_PANEL, collector.dm(by_dm))
            continue
        if begins:
            collector.keep(WAITING, collector.dm(by_dm))
            if table.game.round % _ROUNDS_BETWEEN_ASIDES == 0:
                await _look_around(collector, by_hand)
                await _refuse_a_pause(collector, by_dm, by_hand)
            await collector.tap(by_hand, board, Tap.HAND)
        await _move(collector, by_hand, PANEL, collector.private(by_hand))
    raise RuntimeError("the game did not end")


async def play_campaign(collector: Collector) -> None:
    """Play by the stored winning lines, since only a win opens the next chapter."""
    world, person = collector.world, collector.world.people[0]
    tables = world.bot.core.tables
    await collector.tap(person, await collector.command(person, "fadao home"), Tap.CAMPAIGN)
    for chapter in chapters():
        await collector.tap(person, collector.private(person), Tap.CHAPTER)
        await collector.tap(person, collector.private(person), Tap.CHAPTER_BEGIN)
        (table,) = await tables.of_user(person.id)
        for action in winning_line(chapter):
            _keep_if_offering(collector, CHAPTER, collector.private(person))
            async with world.acting():
                await simulator.as_the_bot(
                    world.env, tables.change(table.id, partial(moves.play, action=action))
                )
        collector.keep(RESULT, collector.private(person))


async def play_puzzles(collector: Collector) -> None:
    person = collector.world.people[0]
    for _ in range(_DAYS):
        await collector.command(person, "fadao daily")
        for _ in range(MOST_TAPS):
            if not controls(panel := collector.private(person), *MOVES):
                break
            _keep_if_offering(collector, PUZZLE, panel)
            await collector.move(person, panel)
        collector.keep(RESULT, panel)
        await collector.world.tick(DAY)


async def _move(collector: Collector, person: MemberActor, kind: str, panel: Message) -> None:
    _keep_if_offering(collector, OFFERS, panel)
    await collector.move(person, collector.keep(kind, panel))


def _keep_if_offering(collector: Collector, kind: str, panel: Message) -> None:
    """Keep these apart, so that the short panel of a spent hand cannot hide a tall one in the median."""
    if controls(panel, Tap.PAY, Tap.CALL_HERO):
        collector.keep(kind, panel)


async def _look_around(collector: Collector, person: MemberActor) -> None:
    await collector.tap(person, collector.public(), Tap.LOOK)
    *buttons, menu = controls(collector.keep(FIRST_LOOK, collector.private(person)), Tap.LOOK)
    subjects = [look.LOG, look.DECK, f"{look.STACK} 4", f"{look.PLAYER} 1"]
    for item, values in [*((each, None) for each in buttons), *((menu, [each]) for each in subjects)]:
        await collector.world.tap(person, collector.private(person), item["custom_id"], values)
        collector.keep(LOOK, collector.private(person))


async def _refuse_a_pause(collector: Collector, asker: MemberActor, mover: MemberActor) -> None:
    await collector.world.command(asker, collector.world.channel, "fadao seat pause", {})
    collector.keep(ASKED, collector.dm(mover))
    await collector.tap(mover, collector.keep(ASKED, collector.public()), Tap.PAUSE_VOTE, -1)

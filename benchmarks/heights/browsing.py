"""Visit every page that home and the organiser's hub lead to, in a server with a lively club."""

from collections import deque

from simcord import MemberActor

from benchmarks.heights.collecting import Collector, controls
from bot.demo.regulars import Regulars
from bot.demo.simulator import Message
from bot.ui.screens.controls import Tap
from bot.ui.screens.next_steps import DESTINATIONS

PAGE = "other pages"
_ACTING = (Tap.PLAY, Tap.TUTORIAL, Tap.DAILY)
_SHOWING = (
    *(tap for tap in DESTINATIONS if tap not in _ACTING),
    *(Tap.LEAGUE, Tap.LEAGUE_RULES, Tap.LEAGUE_GAMES, Tap.LEAGUE_HISTORY, Tap.MANAGE_LEAGUE, Tap.ENTRANTS),
    *(Tap.NIGHT, Tap.DAILY_TABLE, Tap.CHAPTER, Tap.REVIEW),
)
_Step = tuple[str, tuple[str, ...]]
"""A step is a custom id, with the chosen value if it is a menu's."""


async def browse(collector: Collector) -> None:
    await _found_a_club(collector)
    person, seen = collector.world.people[0], set[_Step]()
    paths = deque[tuple[str, list[_Step]]]((first, []) for first in ("fadao home", "fadao-admin settings"))
    while paths:
        first, steps = paths.popleft()
        page = await collector.command(person, first)
        for custom_id, values in steps:
            await collector.world.tap(person, page, custom_id, values or None)
            page = collector.private(person)
        for step in _ways_on(collector.keep(PAGE, page)):
            if step not in seen:
                seen.add(step)
                paths.append((first, [*steps, step]))


def _ways_on(page: Message) -> list[_Step]:
    steps: list[_Step] = []
    for item in controls(page, *_SHOWING):
        choices = [(option["value"],) for option in item.get("options", ())] or [()]
        steps += [(item["custom_id"], values) for values in choices]
    return steps


async def _found_a_club(collector: Collector) -> None:
    """Give ten members three leagues (finished, running and new), a game night, open tables and a queue."""
    world, regulars = collector.world, Regulars(collector.world)
    organiser, everyone = world.people[0], [each.id for each in world.members]
    await _start_league(collector, regulars, organiser, "Spring Cup")
    while await regulars.play_for(everyone):
        await world.tick()
    await _start_league(collector, regulars, organiser, "Ghost Month Open")
    await _announce(collector, regulars, "fadao-admin league", Tap.OPEN_SIGN_UP, Tap.JOIN_LEAGUE, name="Next")
    await _announce(collector, regulars, "fadao-admin night", Tap.NIGHT_SAVE, Tap.NIGHT_JOIN, zone="UTC")
    for host in world.members[1:]:
        await world.command(host, world.channel, "fadao start", {"thread": True})
    await world.command(organiser, world.channel, "fadao start", {"queue": "any-size", "pace": "slow"})


async def _start_league(collector: Collector, regulars: Regulars, organiser: MemberActor, name: str) -> None:
    set_up = await _announce(
        collector, regulars, "fadao-admin league", Tap.OPEN_SIGN_UP, Tap.JOIN_LEAGUE, name=name
    )
    await collector.tap(organiser, set_up, Tap.START_LEAGUE)
    await collector.tap(organiser, collector.keep(PAGE, set_up), Tap.START_LEAGUE)
    check_in = collector.keep(PAGE, collector.public())
    await regulars.act()
    for person in collector.world.people:
        await collector.tap(person, check_in, Tap.LEAGUE_HERE)
    await collector.world.tick()
    collector.keep(PAGE, collector.public())


async def _announce(
    collector: Collector, regulars: Regulars, command: str, announce: Tap, join: Tap, **options: object
) -> Message:
    """Everyone signs up. Return the organiser's own page."""
    organiser = collector.world.people[0]
    draft = collector.keep(PAGE, await collector.command(organiser, command, **options))
    await collector.tap(organiser, draft, announce)
    own, post = collector.keep(PAGE, collector.private(organiser)), collector.public()
    for person in collector.world.people:
        await collector.tap(person, post, join)
    await regulars.act()
    collector.keep(PAGE, collector.public())
    return own

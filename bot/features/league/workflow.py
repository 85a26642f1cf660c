"""A league's workflow commits each step before the next, and can repeat any after a crash."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.club.seating import departed, is_in_live_game, wake_activities_of
from bot.core import Core
from bot.features.league import agreement, attendance, games, rounds
from bot.features.league.model import League, LeagueEnding, Stage
from bot.features.league.screens.public import league_posts, table_name
from bot.features.league.terms import Format
from bot.jobs.workflow import Workflow
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.post import Post

Made = TypeVar("Made")

_TABLES_PER_STEP = 10
"""This keeps a step short, so that the league's lock is never held for long."""


@dataclass
class LeagueWorkflow(Workflow[League]):
    kind = League
    _core: Core

    async def posts(self, league: League) -> Sequence[Post]:
        server = await self._core.servers.get(league.guild_id)
        return league_posts(league, self._core.now(), pictures=server.pictures)

    async def work(self, league: League) -> None:
        """Take the next step, whose commit calls for the one after it."""
        if self._core.closing:
            return
        if league.stage is Stage.SIGN_UP:
            await self._gather(league)
        elif league.stage is Stage.RUNNING:
            await self._run_round(league)

    async def can_pair_again(self, league: League) -> bool:
        """Say whether a Swiss league that was played out has another round in it."""
        longer = rounds.lengthened(league, league.length + 1, self._core.wall_clock())
        return await self._run(rounds.pairing_job(longer)) is not None

    async def _gather(self, league: League) -> None:
        gone = set[int]()
        if attendance.is_time_to_start(league, self._core.now()):
            expected = [
                each.user for each in league.entrants if each.user and (each.here or not league.is_live)
            ]
            gone = await self._barred(league) | await departed(self._core, league.guild_id, expected)
        await self._replace(league, attendance.advanced(league, self._core.now(), gone))

    async def _run_round(self, league: League) -> None:
        unopened = not all(match.opened for match in league.undecided.values())
        resting = league.rounds and self._core.wall_clock() < league.rounds[-1].next_round_at
        if league.proposal and agreement.settled(league, self._core.now()) != league:
            await self._change(league, lambda now: agreement.settled(now, self._core.now()))
        elif resting and not league.undecided:
            return
        elif (unopened or not league.undecided) and (gone := await self._barred_or_gone(league)):
            await self._change(league, lambda now: attendance.dropped(now, gone, self._core.wall_clock()))
        elif not league.undecided:
            await self._next_round(league)
        elif not unopened or await self._open_some_tables(league) == league:
            await self._apply_rulings(league)
            await self._call_the_roll(league)
            await self._enforce_deadline(league)
            await self._collect_results(league)
            await self._spread_news(league)

    async def _barred(self, league: League) -> set[int]:
        barred = (await self._core.servers.get(league.guild_id)).barred
        return {user for player in league.remaining if (user := league.entrants[player].user or 0) in barred}

    async def _barred_or_gone(self, league: League) -> set[int]:
        """Discord is asked only about those who have just forfeited, since it takes a request for each."""
        if league.undecided or not league.rounds:
            return await self._barred(league)
        if len(league.rounds) == league.length or league.ending is not None:
            return set()  # They have played it out.
        suspects = (league.entrants[each] for each in league.rounds[-1].forfeiters)
        users = [each.user for each in suspects if each.user and not each.withdrawn]
        return await self._barred(league) | await departed(self._core, league.guild_id, users)

    async def _spread_news(self, league: League) -> None:
        """A new deadline goes to the tables, and a new round to the channel once its threads are there."""
        latest, deadline = league.rounds[-1], league.rounds[-1].closes_at
        if deadline != latest.deadline_on_tables and deadline > self._core.wall_clock():
            for at in league.undecided:
                await self._change_table(league, at, partial(games.with_deadline, deadline=deadline))
            await self._change(league, lambda now: now.with_latest_round(deadline_on_tables=deadline))
        if not latest.announced and not await self._awaits_threads(league):
            await self._change(league, rounds.announced)

    async def _awaits_threads(self, league: League) -> bool:
        for table_id in reversed(list(league.awaited)):
            if (table := await self._core.tables.find(table_id)) is not None and table.awaits_thread:
                return True
        return False

    async def _next_round(self, league: League) -> None:
        swiss, played = league.terms.format is Format.SWISS, len(league.rounds)
        if not swiss and not league.plan:
            after = rounds.planned(league, await self._run(rounds.planning_job(league)))
        elif league.ending is not None or played == league.length:
            after = league.ended(league.ending or LeagueEnding.PLAYED_OUT)
        else:
            tables = await self._run(rounds.pairing_job(league)) if swiss else league.plan[played]
            after = rounds.with_round(league, tables, self._core.now())
        await self._replace(league, after)

    async def _open_some_tables(self, league: League) -> League:
        async with self._core.tables.seating:
            after = await self._core.activities.carry_out(League, league.id, self._open_tables)
        if after != league:
            await wake_activities_of(self._core, after.reserved)
        return after

    async def _open_tables(self, league: League) -> League:
        parent_id = (await self._core.servers.get(league.guild_id)).parent_for(league.parent_id)
        cards, opened = games.cards_of_round(league, await self._core.tables.store.pinned(league.cards)), 0
        for at in [at for at, match in league.undecided.items() if not match.opened]:
            if not await self._core.tables.store.has(league.table_id(at)):
                if (result := rounds.unplayed(league, league.undecided[at])) is not None:
                    league = rounds.decided(league, {at: result})
                    continue
                if busy := await self._busy_players(league, at):
                    league = attendance.kept_waiting(league, at, busy, self._core.wall_clock())
                    continue
                table = games.new_table(league, at, parent_id, table_name(league, at), cards)
                await self._core.tables.open_once(table)
            league, opened = league.with_match(len(league.rounds), at, opened=True), opened + 1
            if opened == _TABLES_PER_STEP:
                break
        return league

    async def _busy_players(self, league: League, at: int) -> list[int]:
        """List the players of a live match who are still in another live game."""
        players = league.present(league.undecided[at]) if league.is_live else ()
        return [
            each for each in players if await is_in_live_game(self._core, league.entrants[each].user or 0)
        ]

    async def _apply_rulings(self, league: League) -> None:
        """End the games that a withdrawal or an organiser's act cuts short."""
        for at, match in league.undecided.items():
            round_is_over = league.ending is not None or league.rounds[-1].cut_short
            if match.opened and (round_is_over or match.stopped or league.present(match) != match.players):
                await self._change_table(league, at, partial(games.as_the_league_rules, league=league, at=at))

    async def _call_the_roll(self, league: League) -> None:
        """Look for no-shows, again and again until every player has either moved or forfeited."""
        latest, wall = league.rounds[-1], self._core.wall_clock()
        if latest.roll_call_at is None or wall < latest.roll_call_at or latest.cut_short:
            return
        walk_over = partial(games.without_no_shows, now=self._core.clock.now())
        tables = {
            at: table
            for at, match in league.undecided.items()
            if match.opened and (table := await self._change_table(league, at, walk_over))
        }
        all_open = all(match.opened for match in league.undecided.values())
        everyone_came = all_open and not any(map(games.yet_to_show_up, tables.values()))

        def note(now: League) -> League:
            for at, table in tables.items():
                now = attendance.with_no_shows(now, at, games.no_shows(table), wall)
            return attendance.after_roll_call(now, wall, everyone_came=everyone_came)

        await self._change(league, note)

    async def _enforce_deadline(self, league: League) -> None:
        if league.ending is not None or self._core.wall_clock() < league.rounds[-1].closes_at:
            return
        league = await self._change(league, lambda now: rounds.after_outage(now, self._core.now()))
        if self._core.wall_clock() < league.rounds[-1].closes_at:
            return
        still_open = set(await self._core.tables.store.open_in_guild(league.guild_id))
        for at in [at for at in league.undecided if league.table_id(at) in still_open][:_TABLES_PER_STEP]:
            await self._let_ai_finish(league, at)

    async def _let_ai_finish(self, league: League, at: int) -> None:
        def before_the_ai_plays(table: Table) -> Table:
            table = games.as_the_league_rules(table, league, at)
            if league.rounds[-1].cut_short:
                return table
            return games.without_no_shows(table, self._core.clock.now(), at_deadline=True)

        if (table := await self._change_table(league, at, before_the_ai_plays)) is None or not table.is_open:
            return
        step, actions = table.step, await self._core.ai_seats.play_out(table)
        await self._change_table(
            league,
            at,
            lambda now: games.finished_at_deadline(now, league, step, actions, self._core.clock.now()),
        )

    async def _collect_results(self, league: League) -> None:
        still_open = set(await self._core.tables.store.open_in_guild(league.guild_id))
        closed = {
            at: await self._core.tables.find(league.table_id(at))
            for at, match in league.undecided.items()
            if match.opened and league.table_id(at) not in still_open
        }
        if closed:
            await self._change(league, lambda now: games.with_results(now, closed, self._core.wall_clock()))

    async def _change_table(self, league: League, at: int, change: Callable[[Table], Table]) -> Table | None:
        """A table that is gone is passed over, and gets its result all the same."""
        with suppress(Refusal):
            return await self._core.tables.change(league.table_id(at), change)
        return None

    async def _run(self, job: Callable[[], Made]) -> Made:
        async with self._core.pool.worker() as worker:
            return await worker.run(job)

    async def _replace(self, league: League, after: League) -> None:
        """Commit `after` unless the league has changed meanwhile, which calls for the step again."""
        await self._change(league, lambda now: after if now.revision == league.revision else now)

    async def _change(self, league: League, change: Callable[[League], League]) -> League:
        return await self._core.activities.change(League, league.id, change)

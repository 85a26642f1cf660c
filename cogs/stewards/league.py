"""Running a league. Each step is committed before the next, and can be repeated after a crash."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.application.app import App
from bot.club.league import entry, games, rounds
from bot.club.league.model import Ending, Format, League, Result, Stage
from bot.delivery.stewards import Steward
from bot.tables.refusal import Refusal
from bot.ui.screens.league.public import league_posts, table_name
from bot.ui.screens.post import Post

Made = TypeVar("Made")

_TABLES_PER_STEP = 10
"""So that neither the league's lock nor the workshop is held for long."""


@dataclass
class LeagueSteward(Steward[League]):
    kind = League
    _app: App

    async def posts(self, league: League) -> Sequence[Post]:
        return league_posts(league, pictures=(await self._app.servers.get(league.guild_id)).pictures)

    async def work(self, league: League) -> None:
        """Take the next step, whose commit calls for the one after it."""
        if league.stage is not Stage.RUNNING or self._app.closing:
            return
        unopened = not all(match.opened for match in league.undecided.values())
        if (unopened or not league.undecided) and (gone := await self._barred_or_gone(league)):
            await self._change(league, lambda now: entry.withdraw(now, gone))
        elif unopened:
            await self._app.activities.carry_out(League, league.id, self._open_tables)
        elif league.undecided:
            await self._end_games(league)
            await self._collect_results(league)
            await self._spread_news(league)
        else:
            await self._next_round(league)

    async def add_round(self, league: League, number: int) -> League:
        """To a Swiss league that was played out."""
        tables = await self._run(rounds.pairing_job(league)) if rounds.can_be_lengthened(league) else None
        return await self._change(
            league, lambda now: rounds.with_extra_round(now, number, tables, self._app.now())
        )

    async def _barred_or_gone(self, league: League) -> set[int]:
        """Discord is asked only about those who have just forfeited, since it takes a request for each."""
        if not league.undecided and league.rounds and len(league.rounds) == league.length:
            return set()  # They have played it out.
        users = {player: league.entrants[player].user or 0 for player in league.remaining}
        gone = {*(await self._app.servers.get(league.guild_id)).barred} & {*users.values()}
        for player in league.rounds[-1].forfeiters if league.rounds and not league.undecided else ():
            if player in users and await self._app.members.is_gone(league.guild_id, users[player]):
                gone.add(users[player])
        return gone

    async def _spread_news(self, league: League) -> None:
        """A new deadline goes to the tables, and a new round to the channel once its threads are there."""
        latest, deadline = league.rounds[-1], league.rounds[-1].closes_at
        if deadline != latest.deadline_on_tables and deadline > self._app.wall_clock():
            for table_id in league.awaited:
                with suppress(Refusal):
                    await self._app.tables.change(table_id, partial(games.with_deadline, deadline=deadline))
            await self._change(league, lambda now: rounds.with_deadline_on_tables(now, deadline))
        if not latest.announced and not await self._awaits_threads(league):
            await self._change(league, rounds.announced)

    async def _awaits_threads(self, league: League) -> bool:
        for table_id in reversed(list(league.awaited)):
            if (table := await self._app.tables.find(table_id)) is not None and table.awaits_thread:
                return True
        return False

    async def _next_round(self, league: League) -> None:
        swiss, played = league.terms.format is Format.SWISS, len(league.rounds)
        if not swiss and not league.plan:
            after = rounds.planned(league, await self._run(rounds.planning_job(league)))
        elif league.ending is not None or played == league.length:
            after = rounds.ended(league, league.ending or Ending.PLAYED_OUT)
        else:
            tables = await self._run(rounds.pairing_job(league)) if swiss else league.plan[played]
            after = rounds.with_round(league, tables, self._app.now())
        # A withdrawal or a correction that came meanwhile has the round paired again.
        await self._change(league, lambda now: after if now.revision == league.revision else now)

    async def _open_tables(self, league: League) -> League:
        parent_id = (await self._app.servers.get(league.guild_id)).parent_for(league.parent_id)
        cards, opened, results = await self._app.tables.store.card_set(league.cards), [], {}
        for at in [at for at, match in league.undecided.items() if not match.opened][:_TABLES_PER_STEP]:
            if await self._app.tables.store.has(league.table_id(at)):
                opened.append(at)
            elif (result := rounds.unplayed(league, league.undecided[at])) is not None:
                results[at] = result
            else:
                await self._app.tables.open_once(
                    games.new_table(league, at, parent_id, table_name(league, at), cards)
                )
                opened.append(at)
        return rounds.decided(rounds.opened(league, opened), results)

    async def _end_games(self, league: League) -> None:
        """Those that a withdrawal, the league's end or the deadline cuts short."""
        for at, match in league.undecided.items():
            with suppress(Refusal):  # A table that is gone gets its result all the same.
                if any(league.entrants[player].withdrawn for player in match.players):
                    await self._app.tables.change(
                        league.table_id(at), partial(games.without_withdrawn, league=league)
                    )
                if league.ending is not None:
                    await self._app.tables.change(league.table_id(at), games.stopped)
        if league.ending is None and self._app.wall_clock() >= league.rounds[-1].closes_at:
            league = await self._change(league, lambda now: rounds.after_outage(now, self._app.now()))
            if self._app.wall_clock() >= league.rounds[-1].closes_at:
                await self._let_ai_finish(league)

    async def _let_ai_finish(self, league: League) -> None:
        still_open = set(await self._app.tables.store.open_in_guild(league.guild_id))
        async with self._app.workshop.worker() as worker:
            for table_id in [each for each in league.awaited if each in still_open][:_TABLES_PER_STEP]:
                if (table := await self._app.tables.find(table_id)) is None or table.play is None:
                    continue
                actions = await worker.run(games.remaining_actions, table.game, table.play.ai_seed)
                finish = partial(
                    games.finished_at_deadline, step=table.step, actions=actions, now=self._app.clock.now()
                )
                await self._app.tables.change(table_id, finish)

    async def _collect_results(self, league: League) -> None:
        still_open = set(await self._app.tables.store.open_in_guild(league.guild_id))
        results: dict[int, Result] = {
            at: games.match_result(league, match, await self._app.tables.find(league.table_id(at)))
            for at, match in league.undecided.items()
            if league.table_id(at) not in still_open
        }
        if results:
            await self._change(league, lambda now: rounds.decided(now, results))

    async def _run(self, job: Callable[[], Made]) -> Made:
        async with self._app.workshop.worker() as worker:
            return await worker.run(job)

    async def _change(self, league: League, change: Callable[[League], League]) -> League:
        return await self._app.activities.change(League, league.id, change)

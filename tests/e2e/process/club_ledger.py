"""The club's tables, threads, pairings and results must agree with what people were told.

Everyone in the club comes for one table or one league, so a second table of theirs is a double.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from bot.features.league.games import match_result
from bot.features.league.model import League, Stage
from bot.features.night.model import Night
from bot.features.queue.model import Queue
from bot.table.model import Status, ThreadState
from bot.table.threads import tag_of
from tests.support.loopback.stored import query, stored_activities, stored_tables

_MISCOUNTED = """
    SELECT user_id, games, (
        SELECT count(rating_change) FROM results WHERE results.user_id = ratings.user_id
    ) AS rated FROM ratings WHERE games != rated"""


class Stored(NamedTuple):
    tables: dict
    """These are the club's tables, by id."""
    queues: list
    nights: list
    leagues: list
    counted: set
    """The results of these games are in the records."""
    miscounted: list

    @classmethod
    def read(cls, database):
        return cls(
            {
                table.id: table
                for table in stored_tables(database, "document ->> '$.place.thread' IS NOT NULL")
            },
            *(stored_activities(database, kind) for kind in (Queue, Night, League)),
            {table_id for (table_id,) in query(database, "SELECT table_id FROM finished_games")},
            query(database, _MISCOUNTED),
        )

    @property
    def matches(self):
        """Map each match and its league by the id that its table has or would have."""
        return {
            league.table_id(at, number): (league, match)
            for league in self.leagues
            for number, played in enumerate(league.rounds, 1)
            for at, match in enumerate(played.matches)
        }

    @property
    def tables_in_the_making(self):
        """These tables are decided, and not yet recorded as open."""
        return [
            *(match.id for queue in self.queues for match in queue.matches),
            *(seating.table_id for night in self.nights for seating in night.seatings),
            *(key for key, (_, match) in self.matches.items() if not (match.opened or match.result)),
        ]

    @property
    def results_uncollected(self):
        closed = {table.id for table in self.tables.values() if not table.is_open}
        return [key for key, (_, match) in self.matches.items() if key in closed and not match.result]

    @property
    def rounds_unpaired(self):
        return [
            league.id for league in self.leagues if league.stage is Stage.RUNNING and not league.undecided
        ]

    def loose_ends(self):
        """List what the bot must finish by itself."""
        awaiting = [table.id for table in self.tables.values() if table.awaits_thread]
        for what, ids in {
            "has no thread": awaiting,
            "is not opened": self.tables_in_the_making,
            "has no result in its league": self.results_uncollected,
            "has no next round": self.rounds_unpaired,
        }.items():
            yield from (f"{each:x} {what}" for each in ids)


class ClubLedger:
    def __init__(self, discord):
        self._discord = discord
        self._promises = defaultdict(set)
        self._settled = {}

    def promise(self, what, user, answer):
        """If there was an answer, the user was told that they are `what`."""
        if answer is not None:
            self._promises[what].add(user.id)

    def discrepancies(self, stored):
        """These hold at every moment, so also straight after a kill."""
        return [
            *self._broken_promises(stored),
            *self._rewritten(stored),
            *self._of_threads(stored),
            *_of_tables(stored),
            *_of_leagues(stored),
        ]

    def threads_unrecorded(self, stored):
        homes = {table.channel_id for table in stored.tables.values()}
        return [thread for thread in self._discord.threads.all if thread.id not in homes]

    def _broken_promises(self, stored):
        seats = [seat for table in stored.tables.values() for seat in table.seats]
        seated = {seat.user for seat in seats}
        at_night = seated.union(*(night.named for night in stored.nights))
        kept = {
            "queued": seated.union(*(queue.named for queue in stored.queues)),
            "signed up": at_night,
            "checked in": at_night,
            "entered": set().union(*(league.named for league in stored.leagues)),
            "accepted": seated,
            "resigned": {seat.user for seat in seats if seat.resigned},
        }
        for what, users in self._promises.items():
            yield from (f"lost: {user} was told that they had {what}" for user in users - kept[what])

    def _rewritten(self, stored):
        """What was stored at an earlier kill stays as it was."""
        facts = {}
        for key, table in stored.tables.items():
            facts |= {(key, "deal"): table.play and table.game.seed, (key, "thread"): table.channel_id}
            facts[key, "outcome"] = table.outcome
        for key, (_, match) in stored.matches.items():
            facts |= {(key, "pairing"): match.players, (key, "result"): match.result}
        for (key, what), earlier in self._settled.items():
            if facts.get((key, what)) != earlier:
                yield f"lost: the {what} of game {key:x} is not what it was"
        self._settled |= {key: fact for key, fact in facts.items() if fact is not None}

    def _of_threads(self, stored):
        made = Counter(thread.name.split()[-1] for thread in self._discord.threads.all)
        tags = {tag_of(table) for table in stored.tables.values()}
        yield from (f"lost: thread {tag} has no table" for tag in made.keys() - tags)
        yield from (f"doubled: table {tag} has {count} threads" for tag, count in made.items() if count > 1)
        for table in stored.tables.values():
            home = self._discord.channels.get(table.channel_id)
            if _must_have_thread(table) and not (home and home.name.endswith(tag_of(table))):
                yield f"lost: game {table.id:x} is not in its thread"


def _must_have_thread(table):
    """An organiser can close a round while one of its games, still unplayed, waits for its thread."""
    stopped_waiting = (
        table.place.thread is ThreadState.WANTED
        and table.mode.is_official
        and table.status is Status.STOPPED
        and table.history.stopped_by is not None
        and not table.play.actions
    )
    return not (table.awaits_thread or stopped_waiting)


def _of_tables(stored):
    tables = stored.tables.values()
    seats = Counter(
        seat.user for table in tables if not table.mode.is_official for seat in table.seats if seat.user
    )
    yield from (f"doubled: {user} has {count} tables" for user, count in seats.items() if count > 1)
    for table in tables:
        if table.status is Status.FINISHED and table.id not in stored.counted:
            yield f"lost: the result of game {table.id:x} is not counted"
    for user, games, rated in stored.miscounted:
        yield f"doubled: {user} is rated for {games} games, and has {rated} results"


def _of_leagues(stored):
    matches = stored.matches
    for table in stored.tables.values():
        if table.mode.is_official and (
            table.id not in matches or matches[table.id][1].players != table.mode.players
        ):
            yield f"doubled: game {table.id:x} is for no pairing of its league"
    for key, (league, match) in matches.items():
        if not match.opened:
            continue
        if (table := stored.tables.get(key)) is None:
            yield f"lost: the pairing {key:x} has no game"
        elif match.result and (table.is_open or match.result != match_result(league, match, table)):
            yield f"lost: the league's result of game {key:x} is not the game's"
    met = Counter((league.id, *sorted(match.players)) for league, match in matches.values())
    yield from (f"doubled: the pairing {pairing[1:]}" for pairing, count in met.items() if count > 1)

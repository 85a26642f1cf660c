"""Over random leagues, no sequence of an organiser's powers gains them a place or a rating unasked."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.documents.moment import Moment
from bot.features.league import agreement, entry, games, rounds
from bot.features.league.history import Act, ActKind, ActRecord, NamedUser
from bot.features.league.model import FORFEIT, LeagueEnding, Stage
from bot.features.league.standings import standings
from bot.features.league.terms import LeagueTerms
from bot.table import endings, stakes
from bot.table.model import Person, Status, Verdict
from bot.table.refusal import Refusal
from engine import standard_set
from tests.bot.features.league.test_games import after_turns
from tests.bot.features.league.test_standings import league_of

NOW = Moment(wall=1000, game=1000)
ORGANISER, ACCOMPLICE = (Person(at, "ab"[at], moderator=True, organiser=True) for at in range(2))
REFEREE = Person(99, "referee", organiser=True)
POWERS = [kind for kind in ActKind if kind not in (ActKind.TERMS, ActKind.SCHEDULE, ActKind.MOVE)]


class Trial:
    """This holds a league and its tables, and does the workflow's steps by hand."""

    def __init__(self, seed):
        self.chance = chance = Random(seed)
        terms = LeagueTerms(size=chance.choice([2, 2, 3]), rounds=2)
        self.league = league_of("abcdef"[: chance.randint(3, 6)]).but(terms=terms, length=2, seed=seed)
        self.tables = {}
        self.next_round()

    def next_round(self):
        league = self.league
        if league.undecided or league.stage is Stage.OVER:
            return
        if league.ending or len(league.rounds) == league.length:
            self.league = league.ended(league.ending or LeagueEnding.PLAYED_OUT)
            return
        players = self.chance.sample(league.remaining, len(league.remaining))
        size = league.terms.size
        seating = tuple(tuple(players[at : at + size]) for at in range(0, len(players), size))
        league = rounds.with_round(league, seating if len(players) > 1 else None, NOW)
        self.tables = {}
        for at in league.undecided:
            league = league.with_match(len(league.rounds), at, opened=True)
            table = games.new_table(league, at, 1, "table", standard_set())
            self.tables[at] = after_turns(table, self.chance.choice([0, len(table.seats), len(table.seats)]))
        self.league = league

    def settle(self):
        """Apply the league's rulings, and return the tables that have closed."""
        league = self.league = agreement.settled(self.league, NOW)
        for at in league.undecided:
            table = games.as_the_league_rules(self.tables[at], league, at)
            if league.rounds[-1].cut_short:
                table = games.finished_at_deadline(table, league, table.step, [], NOW.game)
            self.tables[at] = table
        closed = {at: self.tables[at] for at in league.undecided if not self.tables[at].is_open}
        self.league = games.with_results(league, closed, NOW.wall)
        return list(closed.values())

    def let_players_play(self):
        """Someone loses a game or leaves the league, with no organiser's doing."""
        if self.league.undecided and self.chance.random() < 0.9:
            at = self.chance.choice(list(self.league.undecided))
            seat = self.chance.choice([seat for seat in self.tables[at].seats if not seat.resigned])
            self.tables[at] = endings.resign(self.tables[at], Person(seat.user, seat.name))
        elif self.league.is_open:
            self.league = entry.withdraw(self.league, [self.chance.randrange(len(self.league.entrants))])
        self.settle()
        self.next_round()

    def random_act(self):
        chance, league = self.chance, self.league
        kind, number = chance.choice([*POWERS, ActKind.CORRECT]), len(league.rounds)
        if kind is ActKind.CORRECT:
            number = chance.randint(1, number)
        at = chance.randrange(len(league.rounds[number - 1].matches))
        match = league.rounds[number - 1].matches[at]
        return Act(
            kind=kind,
            round=league.length + 1 if kind is ActKind.ADD_ROUND else number,
            match=at if kind in (ActKind.CORRECT, ActKind.STOP_GAME) else 0,
            places=tuple(chance.choice([FORFEIT, 1, 2]) for _ in match.players),
            corrections=match.corrections,
            time=int(league.rounds[-1].closes_at),
            subject=NamedUser(user=chance.randrange(len(league.entrants)), name=""),
        )


def ranks(league):
    return {row.player: row.rank for row in standings(league)}


def points(league):
    return {row.player: row.points for row in standings(league)}


def is_rated(table):
    return table.status is Status.FINISHED and stakes.verdict(table) is Verdict.RATED


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40, 80)])
def test_no_act_gains_its_organiser_a_place_or_a_rating(seeds):
    seen = Counter()
    for trial in map(Trial, seeds):
        for _ in range(25):
            if trial.chance.random() < 0.25:
                trial.let_players_play()
            before, tables, act = trial.league, dict(trial.tables), trial.random_act()
            if not agreement.has_stake(before, ORGANISER.id):
                break
            try:
                trial.league = agreement.submit(before, act, ORGANISER, NOW)
            except Refusal:
                continue
            agreed = set()
            for person in (ORGANISER, ACCOMPLICE) if trial.league.proposal else ():
                with suppress(Refusal):
                    if agreement.has_stake(before, person.id):
                        trial.league = agreement.answer(
                            trial.league, trial.league.proposal.number, person, NOW, agree=True
                        )
                        agreed.add(person.id)
            trial.settle()
            check(before, tables, trial, agreed, act)
            seen[act.kind, trial.league.proposal is None] += 1
            trial.league = trial.league.but(proposal=None, revision=before.revision + 1)
            trial.next_round()
    held_back = {kind for kind, done in seen if not done}
    assert held_back == set(POWERS) - {ActKind.START, ActKind.CALL_OFF}, "every power was tried"
    assert seen[ActKind.CORRECT, True], "some acts went through"


def check(before, tables, trial, agreed, act):
    own, after = ORGANISER.id, trial.league
    withdrew = own not in after.remaining
    old, new = ranks(before), ranks(after)
    if not agreed and not withdrew:
        assert new[own] >= old[own]
        assert points(after)[own] <= points(before)[own]
        if not {*before.remaining} <= {own}:
            assert (after.ending, after.remaining) == (before.ending, before.remaining) or old[own] == 1
    if act.kind is ActKind.CORRECT and not withdrew:
        passed = {each for each in before.remaining if old[each] < old[own] and new[each] >= new[own]}
        poorer = {each for each in before.remaining if points(after)[each] < points(before)[each]}
        assert (passed | poorer) - {own} <= agreed
    for at, table in trial.tables.items():
        if table is tables[at]:
            continue
        playing = {seat.user for seat in tables[at].seats if not seat.resigned} - {own}
        if withdrew:
            seat, had_won = tables[at].seat_of(own), not playing
            assert had_won or seat in stakes.losers(table), "leaving is no way out of a loss"
            resigned = endings.resign(tables[at], ORGANISER)
            assert is_rated(table) or not is_rated(resigned), "nor out of a rated one"
        else:
            assert playing <= agreed | {*tables[at].players} - {*before.remaining}
            assert not is_rated(table)


@pytest.mark.parametrize("seed", range(3))
def test_every_act_of_an_organiser_who_does_not_play_is_recorded_and_unrated(seed):
    closed = []
    for trial in map(Trial, range(seed * 30, seed * 30 + 30)):
        for _ in range(8):
            before, act = trial.league, trial.random_act()
            with suppress(Refusal):
                trial.league = agreement.submit(before, act, REFEREE, NOW)
                (decision,) = trial.league.history[len(before.history) :]
                assert isinstance(decision, ActRecord)
                assert (decision.act, decision.by.user) == (act, REFEREE.id)
            closed += trial.settle()
            trial.next_round()
    assert len(closed) > 30
    assert not any(map(is_rated, closed))

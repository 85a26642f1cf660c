"""No stopping, leaving, replacing, pausing or waiting dodges a loss, or collects a win that an AI earned.

The `Referee` keeps its own notes of what each person did, and reads none of the table's.
"""

import random
from collections import Counter, defaultdict
from itertools import permutations

import pytest

from bot.services.erasure import without
from bot.tables import endings, moves, rests, seats
from bot.tables.model import Pace, Person, RestKind, Status
from bot.tables.rating import Skill, finish_of, rate
from bot.tables.refusal import Refusal
from engine.rules.scoring import score
from tests.bot.tables.sitting import Sitting

GAMES = 400
DAY = 86400
NUDGE = {Pace.LIVE: 90, Pace.SLOW: DAY}
DEEDS = {
    "leave": 3,
    "take": 7,
    "vote": 4,
    "replace": 4,
    "skip": 3,
    "undo": 3,
    "stop": 2,
    "agree": 3,
    "refuse": 1,
    "resign": 0.7,
    "erase": 0.4,
    "give_way": 3,
    "pause": 3,
    "resume": 1,
    "be_away": 1,
    "wait": 5,
    "walk_off": 0.3,
}


class Referee:
    def __init__(self, users):
        self.began = {user: at for at, user in enumerate(users) if user}
        self.owner, self.playing = list(users), list(users)
        self.moved, self.erased, self.said_stop = set(), set(), set()
        self.ai_turns = defaultdict(set)
        self.away, self.out = [], []

    def saw_move(self, seat, turn):
        starter = next((user for user, at in self.began.items() if at == seat), None)
        if self.playing[seat] is None and starter:
            self.ai_turns[starter].add(turn)
            if len(self.ai_turns[starter]) > 2:
                self.forfeit(starter)
        elif starter and self.playing[seat] == starter:
            self.moved.add(starter)

    def saw_go(self, seat):
        user, self.playing[seat] = self.owner[seat], None
        if self.began.get(user) == seat and user not in self.away:
            self.away.append(user)

    def saw_sit(self, user, seat):
        if self.owner[seat] != user:
            self.forfeit(self.owner[seat])
        elif self.began.get(user) == seat and user in self.away:
            self.away.remove(user)
        self.owner[seat] = self.playing[seat] = user

    def forfeit(self, user):
        if user in self.began and user not in self.out:
            self.out.append(user)

    def has_part(self, user):
        return user in self.began or user in self.owner

    @property
    def gone(self):
        return [user for user in dict.fromkeys(self.out + self.away) if user in self.moved]

    def judge(self, table, deed, person):
        """Returns the kind of ending."""
        if len(self.moved) < 2:
            assert table.outcome is None or not finish_of(table).rated
            return "too few moved"
        if table.status is Status.FINISHED:
            return self.judge_result(table, deed)
        in_the_running = self.moved - set(self.out)
        assert len(in_the_running) > 1, "a win by forfeit was lost"
        if table.status is Status.ABANDONED:
            assert not self.gone, "someone who left did not lose"
            return "held up by someone with nothing at stake"
        if person.moderator and not self.has_part(person.id):
            return "stopped by a moderator"
        if in_the_running <= self.said_stop:
            return "agreed stop"
        assert table.game.turn <= 2 * len(self.owner), "stopped late, and without consent"
        return "early stop"

    def judge_result(self, table, deed):
        finish, gone = finish_of(table), self.gone
        stayed = self.moved - set(gone)
        assert finish.rated
        assert Counter(p.user for p in finish.placings) == Counter(
            None if user in self.erased else user for user in self.moved
        )
        place = {p.user: p.place for p in finish.placings}
        winners = stayed or {gone[-1]}
        for user in self.moved - self.erased:
            if user not in winners:
                assert place[user] == len(self.owner), "someone who left is not last"
            elif gone:
                assert place[user] < len(self.owner), "someone who stayed shares a leaver's place"
        for one, other in permutations(stayed, 2):
            if score(table.game, self.began[one]).total > score(table.game, self.began[other]).total:
                assert place[one] < place[other]
        if table.game.ending is not None:
            return "played out without someone" if gone else "played out"
        assert gone, "cut short with nobody gone"
        assert len(stayed) < 2 or deed == "walk_off", "cut short while two were still playing"
        return f"forfeit at {deed}"


class Trial:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        everyone = [Person(number, f"p{number}", chance.random() < 0.4) for number in range(1, 8)]
        seated = everyone[: chance.choice((2, 2, 2, 3, 4))]
        seated += [None] * chance.choice((0, 0, 1))
        chance.shuffle(seated)
        self.people = [*filter(None, seated)] * 3 + everyone[-2:]
        self.sitting = Sitting(*seated, pace=chance.choice(list(Pace)), seed=seed)
        self.sitting.table = self.table.but(options=self.table.options.but(turn_clock=seed % 3 == 0))
        self.referee = Referee([person and person.id for person in seated])
        self.mischief, self.turn_began = chance.choice((0.1, 0.5, 0.8)), 0

    @property
    def table(self):
        return self.sitting.table

    def run(self):
        deed = person = None
        while self.table.is_open:
            turn = self.table.game.turn
            if self.table.players and self.chance.random() > self.mischief:
                deed = "move"
                self.sit_out(RestKind.PAUSE, RestKind.RETURN)
                self.referee.saw_move(self.table.game.active, turn)
                self.sitting.move()
            else:
                (deed,), person = (
                    self.chance.choices(list(DEEDS), DEEDS.values()),
                    self.chance.choice(self.people),
                )
                try:
                    getattr(self, deed)(person)
                except Refusal:
                    continue
            if self.table.game.turn != turn:
                self.turn_began = self.sitting.now
        return self.referee.judge(self.table, deed, person)

    def own_seat(self, person):
        return self.referee.owner.index(person.id)

    def leave(self, person):
        self.sitting.do(seats.leave, person)
        self.referee.saw_go(self.own_seat(person))

    def take(self, person):
        self.sitting.do(seats.take, person, self.chance.choice([None, *range(len(self.table.seats))]))
        if person.id in self.referee.owner:
            self.referee.saw_sit(person.id, self.own_seat(person))

    def vote(self, person):
        if claim := self.table.claim:
            self.sitting.do(seats.vote, person, claim.user, claim.number, allow=self.chance.random() < 0.8)
            if claim.user in self.table.players:
                self.referee.saw_sit(claim.user, claim.seat)

    def replace(self, person):
        active = self.table.game.active
        seat = self.chance.choice([active, active, self.chance.randrange(len(self.table.seats))])
        self.sitting.do(seats.replace, person, seat)
        self.check_say(person, seat == active)
        self.referee.saw_go(seat)

    def skip(self, person):
        self.sitting.do(seats.skip, person)
        self.check_say(person, True)

    def check_say(self, person, over_the_active):
        if not person.moderator or self.referee.has_part(person.id):
            assert over_the_active
            assert self.sitting.now - self.turn_began >= NUDGE[self.table.options.pace]

    def undo(self, person):
        moves.view_to_move(self.table, person, None)
        self.sitting.do(moves.undo)

    def stop(self, person):
        if self.table.stop_vote is None:
            self.referee.said_stop.clear()
        self.sitting.do(endings.stop, person)
        self.referee.said_stop.add(person.id)

    def agree(self, person):
        if vote := self.table.stop_vote:
            self.sitting.do(endings.answer_stop, person, vote.number, agree=True)
            self.referee.said_stop.add(person.id)

    def refuse(self, person):
        if vote := self.table.stop_vote:
            self.sitting.do(endings.answer_stop, person, vote.number, agree=False)
            self.referee.said_stop.clear()

    def resign(self, person):
        self.sitting.do(endings.resign, person)
        self.referee.saw_go(self.own_seat(person))
        self.referee.forfeit(person.id)
        assert len(self.table.seats) > 2 or self.table.status is Status.FINISHED

    def erase(self, person):
        """They come back as a stranger, with their powers."""
        self.sitting.do(without, person.id)
        assert person.id not in self.table.named
        if person.id in self.referee.owner:
            self.referee.saw_go(self.own_seat(person))
        self.referee.forfeit(person.id)
        self.referee.erased.add(person.id)
        self.people = [p._replace(id=p.id + 100) if p == person else p for p in self.people]

    def give_way(self, person):
        self.sitting.do(endings.give_way, person)
        if not self.table.is_open and self.referee.has_part(person.id):
            assert len(self.referee.moved - set(self.referee.out)) < 2, "cut off a rival's way back"

    def pause(self, person):
        self.sitting.do(rests.ask_to_pause, person, self.sitting.now)

    def resume(self, person):
        self.sitting.do(rests.resume, person, self.table.pauses)

    def be_away(self, person):
        self.sitting.do(rests.be_away, person, self.chance.choice((0, 3, 7)), self.sitting.now)

    def sit_out(self, *kinds):
        """Every rest ends by itself."""
        began = self.sitting.now
        while (rest := self.table.rest) is not None and rest.kind in kinds:
            self.sitting.wait(rest.until - self.sitting.now)
            assert self.sitting.now - began <= 7 * DAY

    def wait(self, _person):
        self.pass_time(round(self.chance.choice((0.5, 1.1)) * NUDGE[self.table.options.pace]))

    def walk_off(self, _person):
        if self.table.has_clock:
            raise Refusal("the clock skips them, turn by turn")
        self.sit_out(*RestKind)
        self.pass_time(15 * DAY)
        assert not self.table.is_open

    def pass_time(self, seconds):
        if self.table.ai_to_move:
            raise Refusal("an AI does not keep anybody waiting")
        active = self.table.game.active
        table = self.sitting.wait(seconds)
        if self.referee.playing[active] and (not table.is_open or table.seats[active].ai):
            self.referee.saw_go(active)


def test_no_sequence_of_deeds_games_a_rating():
    endings_seen = Counter()
    for seed in range(GAMES):
        try:
            endings_seen[Trial(seed).run()] += 1
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error

    forfeits = {f"forfeit at {deed}" for deed in ("resign", "stop", "walk_off", "give_way")}
    others = {"too few moved", "stopped by a moderator", "agreed stop", "early stop"}
    assert {"played out", "played out without someone", *forfeits, *others} <= set(endings_seen)


def test_first_place_never_lowers_the_rating_shown():
    strong, weak = Skill(66.86, 3.45), Skill(8.31, 2.14)
    assert rate([strong, weak], [1, 2])[0].rating >= strong.rating


@pytest.mark.parametrize("seats_taken", [2, 3, 5])
def test_nor_does_it_for_any_skills_and_last_place_never_raises_it(seats_taken):
    chance = random.Random(seats_taken)
    for _ in range(300):
        skills = [Skill(chance.uniform(0, 70), chance.uniform(0.5, 8.4)) for _ in range(seats_taken)]
        shared_last = chance.random() < 0.3
        places = [1, *(seats_taken if shared_last else place for place in range(2, seats_taken + 1))]
        after = rate(skills, places)
        assert after[0].rating >= skills[0].rating
        assert after[-1].rating <= skills[-1].rating

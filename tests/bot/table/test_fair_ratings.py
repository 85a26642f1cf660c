"""No stopping, leaving, replacing, pausing or waiting dodges a loss, or collects a win that an AI earned.

Nor does anybody gain from a rival's short absence, from a pause, or from being a moderator or an organiser.
"""

import random
from collections import Counter

import pytest

from bot.features.privacy.erasure import without
from bot.table import endings, moves, rests, rulings, seats, stakes
from bot.table.model import Pace, Person, RestKind, RulingKind, Status
from bot.table.rating import Skill, rate
from bot.table.refusal import Refusal
from tests.bot.table.referee import Referee
from tests.bot.table.sitting import Sitting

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


class Trial:
    deeds = DEEDS

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        everyone = [Person(number, f"p{number}", chance.random() < 0.4) for number in range(1, 8)]
        seated = everyone[: chance.choice((2, 2, 2, 3, 4))]
        seated += [None] * chance.choice((0, 0, 1))
        chance.shuffle(seated)
        self.people = [*filter(None, seated)] * 3 + everyone[-2:]
        self.sitting = Sitting(*seated, pace=chance.choice(list(Pace)), seed=seed)
        self.sitting.table = self.table.but(options=self.table.options.but(turn_clock=seed % 3 == 0))
        self.referee = Referee([person and person.id for person in seated], self.sitting)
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
                self.move()
            else:
                (deed,), person = (
                    self.chance.choices(list(self.deeds), self.deeds.values()),
                    self.chance.choice(self.people),
                )
                try:
                    getattr(self, deed)(person)
                except Refusal:
                    continue
            if self.table.game.turn != turn:
                self.turn_began = self.sitting.now
        return self.referee.judge(self.table, deed, person)

    def move(self):
        seat = self.table.game.active
        self.referee.saw_move(seat, self.table.game.turn)
        self.sitting.move()
        if not self.table.is_open and self.referee.playing[seat] is None and self.referee.owner[seat]:
            self.referee.saw_stand_in_end_the_game(seat)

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
        if claim := self.table.requests.claim:
            self.sitting.do(seats.vote, person, claim.user, claim.number, allow=self.chance.random() < 0.8)
            if claim.user in self.table.players:
                self.referee.saw_sit(claim.user, claim.seat)

    def replace(self, person):
        active = self.table.game.active
        seat = self.chance.choice([active, active, self.chance.randrange(len(self.table.seats))])
        self.sitting.do(seats.replace, person, seat)
        self.check_say(person, seat == active)
        self.referee.saw_replaced(seat, self.table.game.turn)

    def skip(self, person):
        active = self.table.game.active
        self.sitting.do(seats.skip, person)
        self.referee.saw_turn_lost(active)
        self.check_say(person, True)

    def check_say(self, person, over_the_active):
        if not person.moderator or self.referee.has_part(person.id):
            assert over_the_active
            assert person.id in self.referee.playing
            assert self.sitting.now - self.turn_began >= NUDGE[self.table.options.pace]

    def undo(self, person):
        moves.view_to_move(self.table, person, None)
        self.sitting.do(moves.undo)
        self.referee.paused_until.pop(person.id, None)

    def stop(self, person):
        if self.table.requests.stop_vote is None:
            self.referee.said_stop.clear()
        self.sitting.do(endings.stop, person)
        self.referee.said_stop.add(person.id)

    def agree(self, person):
        if vote := self.table.requests.stop_vote:
            self.sitting.do(endings.answer_stop, person, vote.number, agree=True)
            self.referee.said_stop.add(person.id)

    def refuse(self, person):
        if vote := self.table.requests.stop_vote:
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
        if self.sitting.do(rests.ask_to_pause, person, self.sitting.now).is_paused:
            self.referee.saw_pause()

    def resume(self, person):
        self.sitting.do(rests.resume, person, self.table.clock.pauses)
        self.referee.paused_until.pop(person.id, None)

    def be_away(self, person):
        self.sitting.do(rests.be_away, person, self.chance.choice((0, 3, 7)), self.sitting.now)

    def sit_out(self, *kinds):
        """Every rest ends by itself."""
        began = self.sitting.now
        while (rest := self.table.clock.rest) is not None and rest.kind in kinds:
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
        active, turn = self.table.game.active, self.table.game.turn
        table = self.sitting.wait(seconds)
        if not self.referee.playing[active]:
            return
        if not table.is_open or table.seats[active].ai or table.game.turn != turn:
            self.referee.saw_turn_lost(active)
        if table.is_open and table.seats[active].ai:
            self.referee.saw_replaced(active, turn)
        elif not table.is_open and table.game.ending is None:
            self.referee.saw_go(active)


class Endgame(Trial):
    """The game is played calmly until its end is near. Then the rivals try to seat an AI and hurry."""

    deeds = {"replace": 5, "wait": 5, "take": 1, "pause": 2, "resume": 3, "skip": 0.5}  # noqa: RUF012

    def run(self):
        while self.table.is_open and self.table.game.last_round is None and self.table.game.open_stack != 3:
            self.move()
        self.mischief = 0.7
        return super().run()


class LeagueTrial(Trial):
    """Organisers and moderators sit at the table, elsewhere in the league, and outside it."""

    deeds = {  # noqa: RUF012
        **{deed: weight for deed, weight in DEEDS.items() if deed not in ("erase", "walk_off", "give_way")},
        "remove": 0.4,
        "close_round": 0.3,
        "deadline": 4,
        "pause": 9,
    }

    def __init__(self, seed):
        super().__init__(seed)
        seated = [person._replace(in_league=True) for person in dict.fromkeys(self.people[:-2])]
        rival, neutral = Person(8, "p8", True, True, in_league=True), Person(9, "p9", True, True)
        seated = [person._replace(organiser=person.moderator) for person in seated]
        self.people = [*seated * 3, rival, rival, *([neutral] if seed % 2 else [])]
        self.sitting = Sitting(*seated, pace=self.table.options.pace, seed=seed).in_league()
        self.referee = Referee([person.id for person in seated], self.sitting)
        self.referee.entered_league = {rival.id}

    def is_undecided(self):
        return len(set(self.referee.began) - set(self.referee.out)) > 1

    def remove(self, organiser):
        seat = self.chance.randrange(len(self.table.seats))
        if self.is_undecided() and self.referee.owner[seat] not in self.referee.out:
            self.sitting.do(rulings.forfeit, [seat], RulingKind.REMOVED, by=organiser)
            self.referee.organiser_acted = True
            self.referee.saw_go(seat)
            self.referee.forfeit(self.referee.owner[seat])

    def close_round(self, organiser):
        if self.is_undecided():
            self.sitting.do(rulings.finish_by_ai, (), self.sitting.now, by=organiser, early=True)
            self.referee.organiser_acted = True
            forfeited = {self.referee.began[user] for user in self.referee.out}
            assert set(stakes.losers(self.table)) <= forfeited, "an organiser's act put someone last"

    def deadline(self, _person):
        if self.is_undecided() and self.referee.has_paused:
            self.sitting.do(rulings.finish_by_ai, (), self.sitting.now)
            self.referee.out_of_time = True
            assert self.table.history.late is None, "a pause made someone late"


def endings_of(trial, games):
    seen = Counter()
    for seed in range(games):
        try:
            seen[trial(seed).run()] += 1
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    return seen


def test_no_stand_in_ends_a_game_before_its_owner_has_had_time_to_return():
    expected = {"played out", "played out without someone", "ended within someone's time to return"}
    assert expected <= set(endings_of(Endgame, 120))


def test_no_organiser_moderator_or_pause_decides_a_league_game_for_a_rating():
    unrated = {"unrated after an organiser's act", "unrated after a pause"}
    assert {"played out", "forfeit at resign", *unrated} <= set(endings_of(LeagueTrial, 150))


def test_no_sequence_of_deeds_games_a_rating():
    endings_seen = endings_of(Trial, GAMES)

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

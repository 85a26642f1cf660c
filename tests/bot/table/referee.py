"""The referee keeps its own notes of what each person did, and reads none of the table's."""

from collections import Counter, defaultdict
from itertools import permutations

from bot.table.model import DAY, Pace, Status
from bot.table.rating import finish_of
from engine.rules.scoring import score

TIME_TO_RETURN = {Pace.LIVE: 300, Pace.SLOW: DAY}
PAUSE = {Pace.LIVE: 900, Pace.SLOW: 7 * DAY}


class Referee:
    def __init__(self, users, sitting):
        self.sitting, self.pace = sitting, sitting.table.options.pace
        self.began = {user: at for at, user in enumerate(users) if user}
        self.owner, self.playing = list(users), list(users)
        self.moved, self.erased, self.said_stop = set(), set(), set()
        self.ai_turns = defaultdict(set)
        self.away, self.out = [], []
        self.first_replaced, self.may_return_until, self.paused_until = {}, {}, {}
        self.has_paused = self.organiser_acted = self.out_of_time = False
        self.entered_league = set()

    def saw_move(self, seat, turn):
        starter = next((user for user, at in self.began.items() if at == seat), None)
        if self.playing[seat] is None and starter:
            self.ai_turns[starter].add(turn)
            if len(self.ai_turns[starter]) > 2:
                assert not self.is_excused(starter), "forfeited within the time to return"
                self.forfeit(starter)
        elif starter and self.playing[seat] == starter:
            self.moved.add(starter)
        self.paused_until.pop(self.playing[seat], None)

    def saw_stand_in_end_the_game(self, seat):
        assert not self.is_excused(self.owner[seat]), "a stand-in ended the game within the time to return"

    def saw_pause(self):
        self.has_paused = True
        self.paused_until = dict.fromkeys(filter(None, self.playing), self.sitting.now + PAUSE[self.pace])

    def saw_turn_lost(self, seat):
        until = self.paused_until.get(self.playing[seat], 0)
        assert self.sitting.now >= until, "lost a turn within an agreed pause"

    def saw_replaced(self, seat, turn):
        user = self.owner[seat]
        self.may_return_until[user] = (
            self.first_replaced.setdefault((seat, turn), self.sitting.now) + TIME_TO_RETURN[self.pace]
        )
        self.saw_go(seat)

    def is_excused(self, user):
        """They were replaced unasked, and neither their time to return nor their pause is over."""
        if user not in self.away or user in self.out or user not in self.may_return_until:
            return False
        return self.sitting.now < max(self.may_return_until[user], self.paused_until.get(user, 0))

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
        self.may_return_until.pop(user, None)
        self.paused_until.pop(user, None)

    def forfeit(self, user):
        if user in self.began and user not in self.out:
            self.out.append(user)

    def has_part(self, user):
        return user in self.began or user in self.owner or user in self.entered_league

    @property
    def gone(self):
        absent = dict.fromkeys(self.out + self.away)
        return [user for user in absent if user in self.moved and not self.is_excused(user)]

    def judge(self, table, deed, person):
        """Return the kind of ending."""
        if self.organiser_acted or (self.out_of_time and self.has_paused):
            assert table.outcome is None or not finish_of(table).rated
            return "unrated after an organiser's act" if self.organiser_acted else "unrated after a pause"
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
        if (person.moderator or person.organiser) and not self.has_part(person.id):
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
        if any(map(self.is_excused, self.moved)):
            return "ended within someone's time to return"
        if table.game.ending is not None:
            return "played out without someone" if gone else "played out"
        assert gone, "cut short with nobody gone"
        assert len(stayed) < 2 or deed == "walk_off", "cut short while two were still playing"
        return f"forfeit at {deed}"

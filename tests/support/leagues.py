"""This helper runs a league on the simulated server through its buttons."""

from bot.features.league.model import League
from bot.features.league.standings import standings
from bot.table import moves
from bot.table.model import Status
from bot.ui.screens.controls import Control, Tap
from tests.support import payloads
from tests.support.finishing import answer, only, played_out


class Club:
    def __init__(self, world, people):
        self.world, self.people = world, people
        self.organiser = world.person("organiser", manage_guild=True)
        self.id = None

    async def command(self, **options):
        return await self.organiser.member.slash(self.world.channel, "fadao-admin league", **options)

    async def draft(self, name="Winter", **terms):
        screen = answer(await self.command(name=name))
        self.id = payloads.controls(screen)[0][0].table
        for field, value in ({"hours": 168} | terms).items():
            menu = Control(Tap.LEAGUE_TERMS, self.id, 0, field).custom_id
            screen = answer(await self.organiser.use(screen, menu, [value]))
        return screen

    async def sign_up(self, **terms):
        await self.organiser.tap(await self.draft(**terms), Tap.OPEN_SIGN_UP)
        for person in self.people:
            await person.tap(self.post, Tap.JOIN_LEAGUE)
        return self

    async def begin(self, **terms):
        await self.sign_up(**terms)
        return await self.start()

    async def start(self):
        """In a live league everyone also checks in."""
        await self.act(Tap.START_LEAGUE)
        for person in self.people if (await self.league()).check_in else ():
            await person.tap(self.post, Tap.LEAGUE_HERE)
        await self.rest()
        return self

    async def act(self, tap):
        """Tap one of the organiser's buttons, and confirm."""
        return await self.manage(tap, tap)

    async def send(self, person, tap, argument=""):
        """Tap a button of the league without looking for it. Return the last answer."""
        tapped = await person.tap_old(self.post, Control(tap, self.id, 0, argument).custom_id)
        await self.rest()
        return payloads.answers(tapped)[-1]

    async def manage(self, *taps):
        """Open the organiser's screen, and tap these in turn. Return the last answer."""
        screen = await self.screen(self.organiser)
        for tap in (Tap.MANAGE_LEAGUE, *taps):
            screen = payloads.answers(await self.organiser.tap(screen, tap))[-1]
        await self.rest()
        return screen

    async def screen(self, person):
        return answer(await person.tap(self.post, Tap.LEAGUE))

    async def withdraw(self, person):
        asked = answer(await person.tap(await self.screen(person), Tap.LEAVE_LEAGUE))
        await person.tap(asked, Tap.LEAVE_LEAGUE)
        await self.rest()

    @property
    def posts(self):
        """List the main posts, without Discord's notices of threads or the league's notices and requests."""
        others = {message.id for message in (*self.notices, *self.requests)}
        return [message for message in self.world.public() if message.components and message.id not in others]

    @property
    def notices(self):
        return [message for message in self.world.public() if "**🏅 " in message.content]

    @property
    def requests(self):
        return [message for message in self.world.public() if payloads.controls(message, Tap.LEAGUE_VOTE)]

    @property
    def post(self):
        return self.posts[-1]

    async def league(self):
        return await self.world.core.activities.get(League, self.id)

    async def tables(self):
        """List the tables that the league waits for."""
        return [await self.world.core.tables.get(each) for each in (await self.league()).awaited]

    def seated(self, table):
        return [next(person for person in self.people if person.id == seat.user) for seat in table.seats]

    def thread(self, table):
        return self.world.bot.get_channel(table.channel_id)

    async def points(self):
        league = await self.league()
        return {self.people[row.player]: row.points for row in standings(league)}

    async def win(self, table, seat=0):
        """Play the game out with no taps."""
        await self.world.core.tables.change(table.id, lambda now: played_out(now, only(seat)))

    async def concede(self, table, winner):
        """The others resign, by the buttons."""
        for person in self.seated(table):
            if person is not winner and (await self.world.core.tables.get(table.id)).status is Status.PLAYING:
                await person.tap_old(self.post, Control(Tap.RESIGN, table.id, 0, "sure").custom_id)

    async def end_turn(self, table):
        def end(now):
            seats = list(now.seats)
            seats[now.game.active] = now.active_seat.but(yet_to_move=False)
            return moves.pass_turn(now.but(seats=tuple(seats))).with_history(skipped_turn=0)

        await self.world.core.tables.change(table.id, end)
        await self.rest()  # No time counts against the next player until their call has arrived.
        await self.rest()  # The next player's time runs only once their board has arrived.

    async def let_pass(self, seconds):
        """Let time pass in small steps, since a table's clock does one thing at each tick."""
        for _ in range(seconds // 20):
            await self.tick(20)

    async def tick(self, seconds=5):
        await self.world.wait(seconds)
        await self.rest()

    async def rest(self):
        await self.world.core.background.drain(120)
        await self.world.env.settle()

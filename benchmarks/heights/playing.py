"""Playing through the real cogs by custom ids alone, and keeping every screen that a player meets."""

from collections import defaultdict

from simcord import MemberActor

from bot.demo.messages import Presenter
from bot.demo.simulator import Json, Message
from bot.demo.world import World
from bot.tables.model import Status
from bot.ui.screens.controls import Control, Selection, Tap
from engine import Verb

KINDS = LOBBY, BOARD, PANEL, DM_PANEL, OFFERS, WAITING, LESSON, RESULT = (
    "lobby",
    "board",
    "panel behind Hand",
    "panel in the DM",
    "either, offering moves",
    "DM while waiting",
    "lesson",
    "result",
)
_MOST_TAPS = 2000
_MOVES = (Tap.ANSWER, Tap.PAY, Tap.END_TURN)


class Collector:
    """Two people play each game, one behind Hand and one by DM. AI fills the other seats."""

    def __init__(self, world: World) -> None:
        self.screens: dict[str, list[Json]] = defaultdict(list)
        self._world = world
        self._present = Presenter(world)

    async def play_tutorial(self) -> None:
        world, learner = self._world, self._world.people[0]
        await world.command(learner, world.channel, "fadao tutorial", {})
        for _ in range(_MOST_TAPS):
            lesson = self._keep(LESSON, world.messages(learner, world.channel)[-1])
            if not _controls(lesson, *_MOVES):
                return
            await self._move(learner, lesson)
        raise RuntimeError("the tutorial did not end")

    async def play_game(self, players: int, options: Json) -> None:
        world, (by_hand, by_dm, *_) = self._world, self._world.people
        await world.command(by_hand, world.channel, "fadao start", {"level": "easy"} | options)
        for person, tap in [
            (by_dm, Tap.JOIN),
            *[(by_hand, Tap.ADD_AI)] * (players - 2),
            (by_hand, Tap.START),
        ]:
            lobby = self._keep(LOBBY, self._public())
            await world.tap(person, lobby, _controls(lobby, tap)[0]["custom_id"])
        table_id = await world.bot.app.tables.store.open_in_channel(world.channel.id)
        turn = None
        for _ in range(_MOST_TAPS):
            table = await world.bot.app.tables.get(table_id)
            if table.status is not Status.PLAYING:
                self._keep(RESULT, self._public())
                return
            board, begins, turn = self._keep(BOARD, self._public()), table.game.turn != turn, table.game.turn
            if table.active_seat.player == by_dm.id:
                await self._move(by_dm, self._keep(DM_PANEL, self._dm(by_dm)))
                continue
            if begins:
                self._keep(WAITING, self._dm(by_dm))
                await world.tap(by_hand, board, _controls(board, Tap.HAND)[0]["custom_id"])
            panel = [each for each in world.messages(by_hand, world.channel) if each.is_ephemeral][-1]
            await self._move(by_hand, self._keep(PANEL, panel))
        raise RuntimeError("the game did not end")

    async def _move(self, person: MemberActor, panel: Message) -> None:
        """Answer the question, else exorcise or buy, else call a hero, else end the turn."""
        payments = [item for item in _controls(panel, Tap.PAY) if "options" not in item]
        payments.sort(key=lambda item: Selection.parse(_control(item).argument).verb is Verb.HERO)
        item = [*_controls(panel, Tap.ANSWER), *payments, *_controls(panel, Tap.END_TURN)][0]
        values = [option["value"] for option in item.get("options", ())][: item.get("min_values", 1)]
        await self._world.tap(person, panel, item["custom_id"], values or None)

    def _keep(self, kind: str, message: Message) -> Message:
        self.screens[kind].append(self._present(message))
        # Also apart, so that the short panel of a spent hand cannot hide a tall one in the median.
        if kind in (PANEL, DM_PANEL) and _controls(message, Tap.PAY):
            self._keep(OFFERS, message)
        return message

    def _public(self) -> Message:
        onlooker = self._world.people[-1]
        return [each for each in self._world.messages(onlooker, self._world.channel) if each.components][-1]

    def _dm(self, person: MemberActor) -> Message:
        return [each for each in self._world.messages(person, person.user.dm_channel) if each.components][-1]


def _control(item: Json) -> Control | None:
    return Control.parse(item.get("custom_id", ""))


def _controls(message: Message, *taps: Tap) -> list[Json]:
    items = [item for row in message.components for item in row["components"] if not item.get("disabled")]
    return [item for item in items if (control := _control(item)) and control.tap in taps]

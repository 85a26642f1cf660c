"""Use the real cogs by custom ids alone, and keep every screen that a person meets."""

from collections import defaultdict

from simcord import MemberActor

from bot.demo.messages import Presenter
from bot.demo.simulator import Json, Message
from bot.demo.world import World
from bot.ui.screens.controls import Control, Selection, Tap
from engine import Verb

MOST_TAPS = 2000
MOVES = (Tap.ANSWER, Tap.PAY, Tap.CALL_HERO, Tap.END_TURN)


class Collector:
    def __init__(self, world: World) -> None:
        self.world = world
        self.screens: dict[str, list[Json]] = defaultdict(list)
        self._present = Presenter(world)

    def keep(self, kind: str, message: Message) -> Message:
        self.screens[kind].append(self._present(message))
        return message

    async def tap(self, person: MemberActor, message: Message, tap: Tap, place: int = 0) -> None:
        await self.world.tap(person, message, controls(message, tap)[place]["custom_id"])

    async def command(self, person: MemberActor, name: str, /, **options: object) -> Message:
        """Send a command, and return its private answer."""
        await self.world.command(person, self.world.channel, name, options)
        return self.private(person)

    async def move(self, person: MemberActor, panel: Message) -> None:
        """Answer the question, else exorcise or buy, else call a hero, else end the turn."""
        payments = [item for item in controls(panel, Tap.PAY) if "options" not in item]
        payments.sort(key=lambda item: Selection.parse(control_of(item).argument).verb is Verb.HERO)
        item = [*controls(panel, Tap.ANSWER), *payments, *controls(panel, Tap.CALL_HERO, Tap.END_TURN)][0]
        values = [option["value"] for option in item.get("options", ())][: item.get("min_values", 1)]
        await self.world.tap(person, panel, item["custom_id"], values or None)

    def public(self) -> Message:
        onlooker = self.world.people[-1]
        return [each for each in self.world.messages(onlooker, self.world.channel) if each.components][-1]

    def private(self, person: MemberActor) -> Message:
        return [each for each in self.world.messages(person, self.world.channel) if each.is_ephemeral][-1]

    def dm(self, person: MemberActor) -> Message:
        return [each for each in self.world.messages(person, person.user.dm_channel) if each.components][-1]


def control_of(item: Json) -> Control | None:
    return Control.parse(item.get("custom_id", ""))


def controls(message: Message, *taps: Tap) -> list[Json]:
    items = [item for row in message.components for item in row["components"] if not item.get("disabled")]
    return [item for item in items if (control := control_of(item)) and control.tap in taps]

"""Several users press any button ever shown and send any command, at once, while requests fail at random."""

import asyncio
import json
import random
import re
from collections import Counter
from types import SimpleNamespace

import discord
import pytest

from bot.table.model import Status
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language, words_in
from tests.support import payloads, simulator
from tests.support.playing import check_no_hand_is_public, move_in_panel, play_on

BURSTS = 70
WORDS = [
    "1",
    "2",
    "3",
    "7+3",
    "8",
    "0",
    "1+2+3",
    "whisk",
    "log",
    "deck",
    "stack 1",
    "拂尘",
    "'; --",
    "<@1>",
    "²",
    " ",
]
CARD_IN_HAND = re.compile(r"^(?!__|-#).*?\*\*(.+?)\*\*(?: ?×(\d+))?.*🔥", re.MULTILINE)
ENDS_THE_GAME = (Tap.STOP,)


def flaky(chance, failing):
    """Requests take a varying time. While `failing` is not empty, some fail, before or after they act."""

    async def interceptor(route, send):
        for _ in range(chance.randrange(4)):
            await asyncio.sleep(0)
        luck = chance.random() if failing else 1
        if luck < 0.04:
            raise discord.HTTPException(SimpleNamespace(status=503, reason="Unavailable"), "try later")
        answer = await send()
        # A lost answer to a post needs Discord's nonce, which simcord ignores.
        if luck < 0.08 and not (route.method == "POST" and route.path.endswith("/messages")):
            raise ConnectionResetError
        return answer

    return interceptor


def values_of(parameter):
    """Discord itself refuses a value that is outside an option's choices or its range."""
    if parameter.choices:
        return [choice.value for choice in parameter.choices]
    if parameter.type is discord.AppCommandOptionType.integer:
        return range(parameter.min_value, parameter.max_value + 1)
    return {
        discord.AppCommandOptionType.string: WORDS,
        discord.AppCommandOptionType.boolean: [True, False],
    }.get(parameter.type)


def random_command(bot, chance):
    commands = [c for c in bot.tree.walk_commands() if isinstance(c, discord.app_commands.Command)]
    command, options = chance.choice(commands), {}
    for parameter in command.parameters:
        if (parameter.required or chance.random() < 0.4) and (values := values_of(parameter)):
            options[parameter.name] = chance.choice(values)
    return command.qualified_name.removeprefix("fadao "), options


def random_tap(world, person, item, message, chance):
    values = None
    if "options" in item:
        count = chance.randint(item["min_values"], item["max_values"])
        values = [option["value"] for option in chance.sample(item["options"], count)]
    return simulator.emit_tap(world.env, person.id, message, item["custom_id"], values)


def visible(world, person):
    messages = [*simulator.messages(world.env, world.channel.id, person.id)[-4:], *person.dms]
    return [
        (item, message)
        for message in messages
        for control, item in payloads.controls(message)
        if control.tap not in ENDS_THE_GAME and "erase" not in item["custom_id"]
    ]


def listed(words, cards, hand):
    return tuple(sorted((words.name(cards[card]), copies) for card, copies in Counter(hand).items()))


def watch_hands(world, table_id, monkeypatch):
    """Note every hand that each user has rightly held, as the cards that a panel would list."""
    held, update = {}, world.core.tables.store.update

    def note(table):
        for seat, player in zip(table.seats, table.game.players, strict=True):
            shown = {listed(words_in(language), table.cards, player.hand) for language in Language}
            held.setdefault(seat.player, set()).update(shown)

    async def noting_update(before, after):
        if after.id == table_id:
            note(before)
            note(after)
        return await update(before, after)

    monkeypatch.setattr(world.core.tables.store, "update", noting_update)
    return held


def hands_shown(message, table_id):
    titles = tuple(f"__**{words_in(language)('panel-hand')}**__" for language in Language)
    if f":{table_id:x}:" not in json.dumps(message.components):
        return set()
    hands = [embed.description for embed in message.embeds if (embed.description or "").startswith(titles)]
    return {
        tuple(sorted((name, int(copies or 1)) for name, copies in CARD_IN_HAND.findall(hand)))
        for hand in hands
    }


@pytest.mark.parametrize("seed", range(3))
async def test_every_interaction_is_answered_no_secret_strays_and_the_game_ends(world, monkeypatch, seed):
    chance, failing = random.Random(seed), [True]
    players = await world.begin(*world.people(3), ai=1, level="easy")
    everyone = [*players, world.person("spectator"), world.person("moderator", manage_messages=True)]
    table_id = (await world.table()).id
    held, shown = watch_hands(world, table_id, monkeypatch), {person.id: set() for person in everyone}
    ever_seen = {person.id: [] for person in everyone}
    simulator.intercept_requests(monkeypatch, flaky(chance, failing))

    for _ in range(BURSTS):
        # A deserted game rightly gives its channel up to a new one, and would never reach its end.
        for person in players:
            if not (await world.core.tables.get(table_id)).players:
                simulator.emit_command(world.env, person.id, world.channel, "join", {})
                await world.env.settle()
        table = await world.core.tables.get(table_id)
        active = [person for person in everyone if person.id == table.active_seat.player]
        results = []
        for person in chance.choices(everyone, k=3) + active * 2:
            now = visible(world, person)
            ever_seen[person.id] += now
            kind = chance.random()
            if kind < 0.25 or not now:
                results.append(
                    simulator.emit_command(
                        world.env, person.id, world.channel, *random_command(world.bot, chance)
                    )
                )
            else:
                item, message = chance.choice(now if kind < 0.85 else ever_seen[person.id])
                results.append(random_tap(world, person, item, message, chance))
        await world.env.settle()
        assert all(result.acknowledged for result in results)
        for person in everyone:
            for message in (*person.whispers[-6:], *person.dms):
                shown[person.id] |= hands_shown(message, table_id)
        if chance.random() < 0.1:
            await world.wait(100)

    failing.clear()
    for person in everyone:
        assert shown[person.id] <= held.get(person.id, set())
    assert any(hand for hands in shown.values() for hand in hands)
    check_no_hand_is_public(world)
    await finish(world, table_id, everyone)


async def finish(world, table_id, everyone):
    """Whatever state the monkeys left, orderly play reaches the final score."""

    def shows_it(message):
        return any(control.table == table_id for control, _ in payloads.controls(message))

    async def move_by_dm(person):
        """The monkeys may have opened other tables too."""
        return await move_in_panel(person, next(filter(shows_it, reversed(person.dms))))

    await world.wait(15 * 60 + 5 if (await world.core.tables.get(table_id)).is_paused else 0)
    await world.wait(305)
    table = await world.core.tables.get(table_id)
    assert table.step > 10
    for person in everyone:
        await world.core.players.change(person.id, dms=True)
        if table.status is Status.PLAYING and table.seat_of(person.id) is not None:
            await person.slash("join")
    await world.redraw(table_id)
    if table.status is Status.PLAYING:
        table, _ = await play_on(world, dict.fromkeys(everyone, move_by_dm))
    assert table.status is Status.FINISHED
    live = [
        m
        for m in world.public()
        if any(Control.parse(i["custom_id"]).table == table_id for i in payloads.items(m))
    ]
    assert len(live) == 1

"""An option or a menu can name these members, roles and channels."""

from typing import NamedTuple

from discord import AppCommandOptionType as OptionType
from discord import ComponentType
from simcord import ChannelHandle, MemberActor, RoleHandle

from bot.demo import simulator
from bot.demo.simulator import Json
from bot.demo.world import World

MENU_KINDS = {
    ComponentType.user_select.value: OptionType.user,
    ComponentType.role_select.value: OptionType.role,
    ComponentType.channel_select.value: OptionType.channel,
    ComponentType.mentionable_select.value: OptionType.mentionable,
}


class Entity(NamedTuple):
    label: str
    handle: MemberActor | RoleHandle | ChannelHandle


def entities(world: World, kind: OptionType, definition: Json) -> list[Entity]:
    """`definition` is the option or the menu, which may take some types of channel only."""
    names, found = simulator.user_names(world.env), []
    if kind in (OptionType.user, OptionType.mentionable):
        found += [Entity(f"@{names[str(member.id)]}", member) for member in world.members]
    if kind in (OptionType.role, OptionType.mentionable):
        found += [Entity(f"@{role.name}", role) for role in world.roles]
    if kind is OptionType.channel:
        types = definition.get("channel_types")
        found += [
            Entity(f"#{channel.name}", channel)
            for channel in world.server_channels
            if not types or simulator.channel_type(world.env, channel).value in types
        ]
    return found

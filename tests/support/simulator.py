"""Everything that reaches into simcord past its public verbs."""

import discord
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult, ResponseMessage

BUTTON, MENU = 2, 3


def messages(env, channel_id, viewer=None):
    """Live handles on the bot's messages that this user sees, oldest first; by default the public ones."""
    stored = env.backend.messages.get(channel_id, {}).values()
    mine = [m for m in stored if m.author_id == env.backend.bot_user.id and m.visible_to(viewer)]
    return [ResponseMessage(env, message) for message in mine]


def every_message(env):
    return [message for channel in env.backend.messages.values() for message in channel.values()]


def pinged(message):
    return list(message._message.ping_user_ids)


def dm_channel_id(env, user_id):
    return env.backend.get_dm_channel(user_id).id


def set_locales(env, locales):
    """Give interactions the locale that `locales` holds for their user, or for "server"."""

    def hook(event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = locales.get(int(user["id"]), "en-US")
            if "guild_locale" in payload:
                payload["guild_locale"] = locales.get("server", "en-US")

    env.backend.subscribers.insert(0, hook)


def emit_tap(env, user_id, message, custom_id, values=None):
    """A tap that does not wait for the bot, on a control that the message may no longer have."""
    data = {"custom_id": custom_id, "component_type": BUTTON if values is None else MENU}
    if values is not None:
        data["values"] = list(values)
    record, payload = interactions.base_payload(
        env.backend,
        type=discord.InteractionType.component.value,
        channel_id=message.channel_id,
        guild_id=env.backend.get_channel(message.channel_id).guild_id,
        user_id=user_id,
        data=data,
    )
    payload["message"] = dict(serializers.message_payload(env.backend, message._message))
    record.source_message_id = message.id
    env.backend.emit("INTERACTION_CREATE", payload)
    return InteractionResult(env, record)


def clear_faults(env):
    env.backend.faults.clear()


def record_public_messages(env, payloads):
    """Append every version of every message that is not ephemeral."""

    def hook(event, payload):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and not payload.get("flags", 0) & 64:
            payloads.append(payload)

    env.backend.subscribers.append(hook)

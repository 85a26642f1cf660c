"""Everything that reaches into simcord past its public verbs. Its version is pinned for this file's sake."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, cast

import simcord
from simcord import interactions
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message as Message
from simcord.preview._markdown import markdown_tokens as markdown_tokens

Json = dict[str, Any]

RENDERERS = Path(simcord.__file__).parent / "preview" / "static"
"""simcord's style sheet, fonts and modules that draw a message."""


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def before_interactions(env: simcord.Env, hook: Callable[[Json], None]) -> None:
    """The hook may change the payload, which the bot has yet to see."""

    def listen(event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            hook(cast(Json, payload))

    env.backend.subscribers.insert(0, listen)


def activity(env: simcord.Env) -> int:
    """Grows with every event and request."""
    return len(env.backend.transcript)


def messages(env: simcord.Env, channel: int, viewer: int) -> list[Message]:
    return [each for each in env.backend.messages.get(channel, {}).values() if each.visible_to(viewer)]


def message_ids(env: simcord.Env) -> list[int]:
    return [message for channel in env.backend.messages.values() for message in channel]


def user_names(env: simcord.Env) -> dict[str, str]:
    return {str(user.id): user.global_name or user.name for user in env.backend.users.values()}


def command_names(env: simcord.Env) -> dict[str, str]:
    return {command["id"]: command["name"] for command in env.backend.commands[None].values()}


def command_paths(env: simcord.Env) -> list[list[Json]]:
    """Each command as the bot uploaded it, after the groups that lead to it."""
    return [
        [root, *(interactions.walk_to_subcommand(root, path[1:end])[0] for end in range(2, len(path) + 1))]
        for root in env.backend.commands[None].values()
        for path, _ in interactions.command_leaves(root)
    ]


def file_path(attachment: Mapping[str, Any]) -> str:
    return str(attachment["url"]).removeprefix(f"{CDN_BASE}/")


def file_at(env: simcord.Env, path: str) -> bytes | None:
    return env.backend.cdn.get(f"{CDN_BASE}/{path}")

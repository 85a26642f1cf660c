"""This puts a stored message into the form that simcord's renderer draws."""

import io
from copy import deepcopy
from datetime import UTC, datetime

from cachetools import LRUCache
from discord import ComponentType
from PIL import Image

from bot.demo import simulator
from bot.demo.emojis import renderable_emojis
from bot.demo.entities import MENU_KINDS, entities
from bot.demo.simulator import Json, Message
from bot.demo.world import World
from bot.ui.text import words_in


class Presenter:
    def __init__(self, world: World) -> None:
        self._world = world
        self._names = simulator.user_names(world.env)
        self._emojis = renderable_emojis(world.env)
        self._parsed: LRUCache[tuple[str, str], list[Json]] = LRUCache(2000)

    def __call__(self, message: Message) -> Json:
        """A control's key is its custom id, and a file's `asset_id` is its path below /files/."""
        files = [self._file(attachment) for attachment in message.attachments]
        by_address = {
            address: file for file in files for address in (file["url"], f"attachment://{file['filename']}")
        }
        rows = deepcopy(message.components)
        for item in (item for row in rows for item in row["components"]):
            item["control_key"] = item.get("custom_id")
            if item["type"] in MENU_KINDS:
                item |= self._as_plain_menu(item)
            for part in (item, *item.get("options", ())):
                if part.get("emoji", {}).get("id"):
                    part["emoji"] = self._emojis[str(part["emoji"]["id"])]
        is_bot = message.author_id not in (person.id for person in self._world.members)
        return {
            "id": str(message.id),
            "author": {
                "name": self._names[str(message.author_id)],
                "kind": "application" if is_bot else "user",
                "bot": is_bot,
            },
            "timestamp": datetime.fromtimestamp(self._world.posted_at(message.id), UTC).isoformat(),
            "flags": message.flags,
            "ephemeral": message.is_ephemeral,
            "interaction_header": self._command(message.interaction_metadata or {}),
            "system": self._thread_line(message),
            "content": message.content,
            "content_tokens": self._tokens(message.content),
            "embeds": [self._embed(embed, by_address) for embed in message.embeds],
            "components": rows,
            "attachments": files,
        }

    def _as_plain_menu(self, menu: Json) -> Json:
        chosen = {int(value["id"]) for value in menu.get("default_values") or ()}
        options = [
            {"label": label, "value": str(handle.id), "default": handle.id in chosen}
            for label, handle in entities(self._world, MENU_KINDS[menu["type"]], menu)
        ]
        return {"type": ComponentType.string_select.value, "options": options}

    def _thread_line(self, message: Message) -> Json | None:
        if (thread := simulator.thread_announced(message)) is None:
            return None
        address = f"https://discord.com/channels/{self._world.guild.id}/{thread}"
        return {
            "icon": "🧵",
            "text": words_in(self._world.language)("demo-new-thread"),
            "channel": {"name": message.content, "url": address},
        }

    def _command(self, cause: Json) -> Json | None:
        if (name := self._world.commands_used.get(cause.get("id", ""))) is None:
            return None
        user = {"name": self._names[cause["user"]["id"]]}
        return {
            "kind": "application_command",
            "command_type": "chat_input",
            "name": name,
            "user": user,
        }

    def _embed(self, embed: Json, files: dict[str, Json]) -> Json:
        # Discord shows mentions in an embed's text as in a message's, and simcord's embed profiles do not.
        pictures = {key: files.get(embed[key]["url"], {}) for key in ("image", "thumbnail") if key in embed}
        return (
            embed
            | pictures
            | {
                "title_tokens": self._tokens(embed.get("title", ""), "embed_title"),
                "description_tokens": self._tokens(embed.get("description", "")),
                "fields": [
                    field
                    | {
                        "name_tokens": self._tokens(field["name"], "embed_field_name"),
                        "value_tokens": self._tokens(field["value"]),
                    }
                    for field in embed.get("fields", ())
                ],
            }
        )

    def _file(self, attachment: Json) -> Json:
        path = simulator.file_path(attachment)
        file = attachment | {"asset_id": path, "inline": attachment["content_type"].startswith("image/")}
        if file["inline"]:
            with Image.open(io.BytesIO(simulator.file_at(self._world.env, path) or b"")) as picture:
                file["displayWidth"], file["displayHeight"] = picture.size
        return file

    def _tokens(self, text: str, profile: str = "message") -> list[Json]:
        if (text, profile) not in self._parsed:
            mentioned = {
                "users": self._names,
                "roles": {str(role.id): role.name for role in self._world.roles},
                "channels": {str(channel.id): channel.name for channel in self._world.server_channels},
                "commands": simulator.command_names(self._world.env),
                "emojis": self._emojis,
            }
            self._parsed[text, profile] = simulator.markdown_tokens(text, profile, context=mentioned)
        return self._parsed[text, profile]

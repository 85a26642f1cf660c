"""This module holds the routes of an application's own emojis, with the limits that Discord documents."""

import base64
import re

from tests.support.loopback import wire
from tests.support.loopback.records import Refused, new_id

LIMITED = {
    "list_emojis": "GET /applications/{application}/emojis",
    "make_emoji": "POST /applications/{application}/emojis",
    "delete_emoji": "DELETE /applications/{application}/emojis/{emoji}",
}

_MOST = 2000
_LARGEST_BYTES = 256 * 1024


class Emojis:
    def __init__(self):
        self.all = {}
        """This holds each emoji's JSON, by its name."""

    def list_emojis(self, _body, application):
        return {"items": list(self.all.values())}

    def make_emoji(self, body, application):
        name, image = (
            body["name"],
            re.fullmatch(r"data:image/(?:png|jpeg|gif|webp);base64,(.+)", body["image"]),
        )
        named_well = re.fullmatch(r"\w{2,32}", name, re.ASCII) and name not in self.all
        if not named_well or image is None or len(base64.b64decode(image[1])) > _LARGEST_BYTES:
            raise Refused(400, 50035)
        if len(self.all) >= _MOST:
            raise Refused(400, 30008)
        return self.add(name)

    def add(self, name):
        self.all[name] = {"id": str(new_id()), "name": name, "roles": [], "user": wire.BOT, "available": True}
        return self.all[name]

    def delete_emoji(self, _body, application, emoji):
        name = next((name for name, each in self.all.items() if each["id"] == emoji), None)
        if name is None:
            raise Refused(404, 10014)
        del self.all[name]

"""The stand-in limits requests as Discord's documentation says, or the load benchmark proves little."""

from tests.support.loopback.limits import Limit, Window


async def test_each_route_announces_and_enforces_a_limit_for_each_channel(discord, session):
    discord.route_limits.by_route["post_message"] = Limit(2, 300)
    first, second = (f"channels/{discord.add_channel().id}/messages" for _ in range(2))

    answers = [await session.post(path, json={"content": "Hello"}) for path in (first, first, first, second)]

    assert [answer.status for answer in answers] == [200, 200, 429, 200]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == ["1", "0", "0", "1"]
    assert float(answers[1].headers["X-RateLimit-Reset-After"]) > 200
    assert (await answers[2].json())["retry_after"] > 200
    assert (await session.get("users/@me")).headers["X-RateLimit-Bucket"] == "me"


async def test_only_new_dm_channels_are_refused(discord, ask):
    known, second, third = ({"recipient_id": discord.add_user(name).id} for name in "abc")
    discord.dms.window = Window(1, 300)

    assert "id" in await ask("POST", "users/@me/channels", **known)
    assert (await ask("POST", "users/@me/channels", **second))["code"] == 40003
    discord.dms.quarantined = True
    assert (await ask("POST", "users/@me/channels", **third))["code"] == 20026
    assert "id" in await ask("POST", "users/@me/channels", **known)


async def test_an_emoji_needs_a_new_plain_name_and_an_image(ask):
    path, image = "applications/1/emojis", "data:image/png;base64,AAAA"
    made = await ask("POST", path, name="gourd_1", image=image)

    for name, data in (("gourd_1", image), ("a-b", image), ("x", image), ("sword", "AAAA")):
        assert (await ask("POST", path, name=name, image=data))["code"] == 50035
    assert (await ask("GET", path))["items"] == [made]

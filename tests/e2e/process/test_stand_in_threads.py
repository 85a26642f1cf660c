"""The stand-in is as strict about threads as Discord's documentation says, or the kill run proves little."""


async def test_a_thread_needs_a_short_name_a_channel_and_room(discord, ask):
    channel = discord.add_channel()
    in_channel, in_forum = (f"channels/{each.id}/threads" for each in (channel, discord.add_forum(channel)))
    discord.threads.most_active = 2

    assert (await ask("POST", in_channel, name="x" * 101))["code"] == 50035
    assert (await ask("POST", in_forum, name="No first message"))["code"] == 50035
    post = await ask("POST", in_forum, name="x" * 100, message={"content": "Hello"})
    assert post["message"]["content"] == "Hello"
    assert (await ask("POST", f"channels/{post['id']}/threads", name="Within"))["code"] == 50024
    await ask("POST", in_channel, name="Second")
    assert (await ask("POST", in_channel, name="Third"))["code"] == 160006


async def test_an_archived_thread_takes_no_edit_until_a_message_opens_it(discord, ask):
    channel = discord.add_channel()
    thread = await ask("POST", f"channels/{channel.id}/threads", name="Game", auto_archive_duration=60)
    messages, active = f"channels/{thread['id']}/messages", f"guilds/{channel.guild_id}/threads/active"
    first = f"{messages}/{(await ask('POST', messages, content='1'))['id']}"

    discord.threads.archive_silent(after_seconds=3000)
    assert (await ask("GET", active))["threads"]
    discord.threads.archive_silent(after_seconds=3600)
    assert not (await ask("GET", active))["threads"]
    assert (await ask("PATCH", first, content="2"))["code"] == 50083

    await ask("POST", messages, content="3")
    assert (await ask("PATCH", first, content="2"))["content"] == "2"
    assert (await ask("PATCH", f"channels/{thread['id']}", archived=True))["thread_metadata"]["archived"]
    discord.threads.all[0].locked = True
    assert (await ask("POST", messages, content="4"))["code"] == 160005

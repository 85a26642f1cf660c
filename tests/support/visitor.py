"""This is a person at the demo, who touches nothing but the page and knows controls by their custom ids."""

import re

from playwright.async_api import expect

from bot.ui.screens.controls import Tap

MOVES = (Tap.ANSWER, Tap.PAY, Tap.END_TURN)


def controls(*taps):
    """Return a selector for the enabled buttons and menus of these kinds."""
    return ", ".join(f'button[data-control-key^="fadao:{tap}:"]:enabled' for tap in taps)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.line = page.locator("#line")
        self.suggestions = page.locator("#suggestions").get_by_role("option")
        self.options = page.locator("#menu").get_by_role("option")
        self.dm_tab = page.locator("#channels .dm")
        self.channel_tab = page.locator("#channels button").first
        self.menus_answered = []
        """For each menu, this holds its message's id, and how many options were ticked as it opened."""
        self.errors = []
        page.on("pageerror", self.errors.append)

    async def open(self, url):
        await self.page.goto(url)
        await self.idle()

    async def idle(self):
        await self.page.wait_for_selector("body[aria-busy=false]", timeout=60_000)

    async def click(self, target):
        await target.click()
        await self.idle()

    def last_with(self, *taps):
        return self.messages.filter(has=self.page.locator(controls(*taps))).last

    async def tap(self, tap):
        await self.click(self.last_with(tap).locator(controls(tap)).first)

    async def send(self, text):
        await self.line.fill(text)
        await self.click(self.page.locator("#send"))

    async def become(self, person):
        await self._in_sheet(f"#people button >> nth={person}")

    async def enter(self, name):
        """Enter a channel, a forum or the newest thread whose name has this text."""
        await self.page.locator("#open-places").click()
        await self.click(self.page.locator("#all-places button", has_text=name).first)

    async def leave_thread(self):
        await self.click(self.page.locator("#back"))

    async def skip(self, seconds=None):
        """Skip by one of the sheet's steps, or on to the next time that a message names."""
        await self._in_sheet("#skip-to" if seconds is None else f'[data-seconds="{seconds}"]')

    async def ask_for(self, favour):
        """Ask for one of the sheet's items: autoplay, invite, host or presence."""
        await self._in_sheet(f'[data-act="{favour}"]')

    async def _in_sheet(self, selector):
        await self.page.locator("#me").click()
        await self.click(self.page.locator(selector))

    async def upload(self, command, option, path):
        await self.line.fill(f"{command} ")
        async with self.page.expect_file_chooser() as chooser:
            await self.suggestions.filter(has_text=option).first.click()
        await (await chooser.value).set_files(path)
        await expect(self.line).to_have_value(re.compile(re.escape(path.name)))
        await self.click(self.page.locator("#send"))

    async def download(self):
        """Return the bytes of the newest file."""
        async with self.page.expect_download() as download:
            await self.page.locator(".file-download").last.click()
        return (await (await download.value).path()).read_bytes()

    async def pick(self, menu, *labels):
        """Pick the options with these texts."""
        await menu.click()
        confirm = self.page.locator("#menu-select")
        several = await confirm.is_visible()
        for label in labels:
            await self.options.filter(has_text=label).first.click()
        await (self.click(confirm) if several else self.idle())

    async def choose(self, menu):
        """Choose the fewest options that it accepts, from the top."""
        message = await menu.evaluate("menu => menu.closest('.channel-message').dataset.id")
        await menu.click()
        ticked = await self.options.and_(self.page.locator("[aria-selected=true]")).count()
        confirm = self.page.locator("#menu-select")
        several = await confirm.is_visible()
        await self.options.first.click()
        place = 1
        while several and await confirm.is_disabled():
            await self.options.nth(place).click()
            place += 1
        await (self.click(confirm) if several else self.idle())
        self.menus_answered.append((message, ticked))

    async def move(self, panel):
        """Answer, by menu if it can; else make the first move; else end the turn.

        Return False if it offers none.
        """
        keys = await panel.locator(controls(*MOVES)).evaluate_all(
            "all => all.map(each => [each.dataset.controlKey, each.role === 'combobox'])"
        )
        if not keys:
            return False
        key, is_menu = min(keys, key=lambda pair: (MOVES.index(pair[0].split(":")[1]), not pair[1]))
        control = panel.locator(f'button[data-control-key="{key}"]')
        await (self.choose(control) if is_menu else self.click(control))
        return True

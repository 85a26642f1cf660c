"""One person plays games that have no board: in a DM, the daily puzzle, or the campaign."""

from bot.ui.screens.controls import Control, Tap
from tests.support.loopback.party import Party, Press, Way, controls, moment_of, move_in


class PrivateParty(Party):
    def __init__(self, discord, **options):
        super().__init__(discord, [Way.HAND], **options)

    def act(self):
        shown = self._in_sight()
        press = shown and (move_in(self.host, shown) or self._onward(shown))
        return self.discord.tap(*press) if press else self._begin(shown)

    def _in_sight(self):
        return next((message for message in reversed(self.channel.seen_by(self.host)) if message.items), None)

    def _onward(self, shown):
        """Return a press that is no move, but leads towards one."""
        raise NotImplementedError

    def _begin(self, shown):
        """Return the command that leads to a game, unless the bot is to move."""
        raise NotImplementedError

    def _first_of(self, shown, *taps):
        for item in shown.items:
            if "options" not in item and Control.parse(item["custom_id"]).tap in taps:
                return Press(self.host, shown, item["custom_id"])
        return None


class DirectParty(PrivateParty):
    def __init__(self, discord, *, locale="en-US"):
        user = discord.add_user("Player 1", locale)
        super().__init__(discord, ai=1, channel=user.dm, users=[user])

    def _in_sight(self):
        """A command's answer may show the latest game too, but only the lasting panel outlives a restart."""
        games = [message for message in self.channel.seen_by(self.host) if moment_of(message)]
        latest = [message for message in games if moment_of(message)[0] == moment_of(games[-1])[0]]
        return max(latest, key=lambda message: (moment_of(message), not message.only_for), default=None)

    def _onward(self, shown):
        return self._first_of(shown, Tap.START)

    def _begin(self, shown):
        if shown is None or controls(shown.items, Tap.REMATCH):
            return self.discord.slash(self.host, self.channel, "start", **self.options)
        return None


class DailyParty(PrivateParty):
    def _onward(self, shown):
        return self._first_of(shown, Tap.HAND)

    def _begin(self, shown):
        if shown and controls(shown.items, Tap.SHARE):  # Everyone has one try, so the next person comes.
            self.host = self.discord.add_user(self.host.name, self.host.locale)
            self.ways = {self.host: Way.HAND}
        return self.discord.slash(self.host, self.channel, "daily")


class CampaignParty(PrivateParty):
    def _onward(self, shown):
        return self._first_of(shown, Tap.HAND, Tap.CHAPTER, Tap.CHAPTER_BEGIN, Tap.CAMPAIGN)

    def _begin(self, shown):
        return self.discord.slash(self.host, self.channel, "home")

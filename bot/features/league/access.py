"""These checks decide which leagues someone may see, and which they may manage."""

from collections.abc import Collection

from bot.features.league.agreement import has_stake
from bot.features.league.model import League, Stage
from bot.interactions.caller import Caller
from bot.table.model import Person
from bot.table.refusal import Refusal
from bot.ui.text.markup import plain


def organises(caller: Caller, league: League) -> bool:
    return caller.person.organiser and league.guild_id == caller.interaction.guild_id


def person_in(caller: Caller, league: League) -> Person:
    """Manage Server makes someone an organiser only of that server's leagues."""
    return caller.person._replace(organiser=organises(caller, league))


async def require_no_rivals(caller: Caller, users: Collection[int]) -> None:
    """A bar takes a person out of a league, so it would be a way to be rid of a rival unasked."""
    for league in await caller.core.activities.in_guild(League, caller.managed_server()):
        own = caller.person.id
        if has_stake(league, own) and any(league.player(user) in league.contenders for user in users):
            raise Refusal("refuse-league-bar-rival", name=plain(league.name))


def is_visible(caller: Caller, league: League) -> bool:
    """Its organisers can see a league, as can its players anywhere and those who see its channel."""
    if organises(caller, league) or league.has_entrant(caller.person.id):
        return True
    here = league.guild_id == caller.interaction.guild_id and league.stage is not Stage.DRAFT
    return here and caller.can_see(league.channel_id)


async def league_to_see(caller: Caller, league_id: int) -> League:
    if not is_visible(caller, league := await caller.core.activities.get(League, league_id)):
        raise Refusal("refuse-unknown-activity")
    return league


async def league_to_manage(caller: Caller, league_id: int) -> League:
    caller.managed_server()
    if not organises(caller, league := await caller.core.activities.get(League, league_id)):
        raise Refusal("refuse-manage-server")
    return league

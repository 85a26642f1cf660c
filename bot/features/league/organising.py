"""Every tap by which an organiser changes a league is first confirmed, and then submitted as an act."""

from typing import NamedTuple, Self

from bot.club.changes import try_change
from bot.features.league import agreement, rounds
from bot.features.league.access import league_to_manage
from bot.features.league.history import Act, ActKind, NamedUser
from bot.features.league.mode import LeagueGame
from bot.features.league.model import League
from bot.features.league.pages import show_games, show_leagues, show_management
from bot.features.league.screens import history, organiser, parts, results
from bot.features.league.workflow import LeagueWorkflow
from bot.interactions.context import Context
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.text.markup import plain

_PAIRING_FLOOD_COST = 8


class OrganiserTap(NamedTuple):
    ctx: Context
    league: League
    tap: Tap
    arguments: list[str]
    """These are the parts of the control's argument, and after them what was chosen in a menu."""
    is_confirmed: bool

    @classmethod
    async def read(cls, ctx: Context, control: Control) -> Self:
        arguments = control.argument.split(".") if control.argument else []
        is_confirmed = arguments[-1:] == [parts.SURE]
        arguments = arguments[:-1] if is_confirmed else [*arguments, *ctx.values]
        return cls(ctx, await league_to_manage(ctx, control.table), control.tap, arguments, is_confirmed)

    async def submit(self, act: Act) -> None:
        """Show the question for an act that others will notice, and submit the act once it is confirmed."""
        ctx, league, now = self.ctx, self.league, self.ctx.core.now
        if self.is_confirmed or not agreement.affects_anybody(league, act):
            after, refused = await try_change(
                ctx, league, lambda current: agreement.submit(current, act, ctx.person, now())
            )
            return await _show_outcome(ctx, after, act, refused)
        try:
            needed = agreement.must_agree(league, act, ctx.person.id, now())
        except Refusal as refusal:
            return await _show_outcome(ctx, league, act, ctx.explain(refusal))
        confirmed = parts.control(league, self.tap, *self.arguments, parts.SURE)
        return await ctx.reply.go_to(history.act_confirmation(ctx.words, league, act, needed, confirmed))


async def set_term(tap: OrganiserTap, field: str, chosen: str) -> None:
    offered = {str(value): value for value in organiser.CHOICES.get(field, ())}
    if (value := offered.get(chosen)) is None:
        raise Refusal("refuse-unknown-button")
    await tap.submit(Act(kind=ActKind.TERMS, terms=tap.league.terms.but(**{field: value})))


async def remove(tap: OrganiserTap, user: int) -> None:
    if (player := tap.league.player(user)) is None:
        raise Refusal("refuse-stale")
    subject = NamedUser(user=user, name=tap.league.entrants[player].name)
    await tap.submit(Act(kind=ActKind.REMOVE, subject=subject))


async def add_round(tap: OrganiserTap, number: int) -> None:
    """Before asking for a confirmation, make sure that another round can be paired."""
    if not tap.is_confirmed and rounds.can_be_lengthened(tap.league):
        tap.ctx.charge(_PAIRING_FLOOD_COST)
        await tap.ctx.reply.acknowledge()
        if not await LeagueWorkflow(tap.ctx.core).can_pair_again(tap.league):
            raise Refusal("refuse-league-no-pairing")
    await tap.submit(Act(kind=ActKind.ADD_ROUND, round=number))


async def correct(tap: OrganiserTap, number: int, at: int, known: int, order: list[int], rest: str) -> None:
    """Ask for the next place, or submit the correction once every place is given."""
    match = rounds.match_at(tap.league, number, at)
    places = results.corrected_places(len(match.players), order, rest)
    if places is None or match.result is None:
        await tap.ctx.reply.go_to(results.correction_screen(tap.ctx.words, tap.league, number, at, order))
        return
    old = match.result.places
    act = Act(kind=ActKind.CORRECT, round=number, match=at, places=places, old_places=old, corrections=known)
    await tap.submit(act)


async def stop_league_game(ctx: Context, table: Table, *, is_confirmed: bool) -> None:
    """An organiser's Stop at a league's table is an act of the league, like any other."""
    assert isinstance(table.mode, LeagueGame)
    league = await league_to_manage(ctx, table.mode.competition)
    if (at := next((at for at in league.undecided if league.table_id(at) == table.id), None)) is None:
        raise Refusal("refuse-game-over")
    act = Act(kind=ActKind.STOP_GAME, round=len(league.rounds), match=at)
    tap = OrganiserTap(ctx, league, Tap.STOP_LEAGUE_GAME, [str(act.round), str(at)], is_confirmed)
    await tap.submit(act)


async def _show_outcome(ctx: Context, league: League, act: Act, refused: str) -> None:
    words = ctx.words
    if refused or not agreement.affects_anybody(league, act):
        notice = refused
    elif league.proposal is not None and league.proposal.act == act:
        notice = words("league-proposed")
    elif act.kind in (ActKind.END, ActKind.CALL_OFF):
        return await show_leagues(ctx, words("league-ended", name=plain(league.name)))
    else:
        notice = words("league-act-done")
    if act.kind is ActKind.CORRECT:
        return await show_games(ctx, league, act.round, results.page_with(league, act.match), notice)
    return await show_management(ctx, league, notice)

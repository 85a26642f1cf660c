"""The one way from an organiser's tap to a change of a league: ask first, then submit the act."""

from typing import NamedTuple, Self

from bot.features.league import agreement
from bot.features.league.access import league_to_manage, try_change
from bot.features.league.history import Act, ActKind
from bot.features.league.model import League
from bot.features.league.pages import show_games, show_leagues, show_management
from bot.features.league.screens import history, parts, results
from bot.interactions.context import Context
from bot.table.model import Table
from bot.table.refusal import Refusal
from bot.ui.screens.controls import Control, Tap
from bot.ui.text.markup import plain


class OrganiserTap(NamedTuple):
    """An organiser's tap on one of a league's controls."""

    league: League
    tap: Tap
    arguments: list[str]
    """The parts of the control's argument, and after them what was chosen in a menu."""
    is_confirmed: bool

    @classmethod
    async def read(cls, ctx: Context, control: Control) -> Self:
        arguments = control.argument.split(".") if control.argument else []
        is_confirmed = arguments[-1:] == [parts.SURE]
        arguments = arguments[:-1] if is_confirmed else [*arguments, *ctx.values]
        return cls(await league_to_manage(ctx, control), control.tap, arguments, is_confirmed)


async def confirm_then_carry_out(ctx: Context, request: OrganiserTap, act: Act) -> None:
    """Show the question for an act that others will notice, and submit the act once it is confirmed."""
    league, core = request.league, ctx.core
    if request.is_confirmed or not agreement.affects_anybody(league, act):
        after, refused = await try_change(
            ctx, league, lambda now: agreement.submit(now, act, ctx.person, core.now())
        )
        return await _show_outcome(ctx, after, act, refused)
    try:
        needed = agreement.must_agree(league, act, ctx.person.id, core.now())
    except Refusal as refusal:
        return await _show_outcome(ctx, league, act, ctx.explain(refusal))
    confirmed = parts.control(league, request.tap, *request.arguments, parts.SURE)
    return await ctx.reply.go_to(history.act_confirmation(ctx.words, league, act, needed, confirmed))


async def stop_league_game(ctx: Context, table: Table, *, is_confirmed: bool) -> None:
    """An organiser's Stop at a league's table is an act of the league, like any other."""
    assert table.fixture is not None
    league = await league_to_manage(ctx, Control(Tap.STOP_LEAGUE_GAME, table.fixture.league))
    if (at := next((at for at in league.undecided if league.table_id(at) == table.id), None)) is None:
        raise Refusal("refuse-game-over")
    act = Act(kind=ActKind.STOP_GAME, round=len(league.rounds), match=at)
    request = OrganiserTap(league, Tap.STOP_LEAGUE_GAME, [str(act.round), str(at)], is_confirmed)
    await confirm_then_carry_out(ctx, request, act)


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

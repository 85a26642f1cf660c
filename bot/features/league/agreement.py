"""An organiser's act is carried out here, after the agreement that it needs if that organiser also plays.

Every act goes through `submit`, so none is left out of the league's history.
"""

from bot.documents.moment import Moment
from bot.features.league import acts
from bot.features.league.history import Act, ActKind, ActRecord, NamedUser, Proposal
from bot.features.league.model import League, Stage
from bot.features.league.standings import Standing, standings
from bot.table.model import Person
from bot.table.refusal import Refusal

MOST_DECISIONS = 500
"""The history is never cut, so past this many an organiser can only end the league."""


def has_stake(league: League, user: int | None) -> bool:
    """Say whether the user can still get a place in a league that has begun, or a rating from its games."""
    if user is None or league.stage in (Stage.DRAFT, Stage.SIGN_UP) or (own := league.player(user)) is None:
        return False
    return own in league.contenders or any(own in match.players for match in league.undecided.values())


def must_agree(league: League, act: Act, by: int | None, now: Moment) -> set[int]:
    """Return the players at whose expense the act could help its organiser. An impossible act is refused."""
    after = acts.applied(league, act, by, now)
    if by is None or not has_stake(league, by) or (own := league.player(by)) is None:
        return set()
    match act.kind:
        case ActKind.CORRECT:
            harmed = _harmed_by_correction(league, after, own)
        case ActKind.ADD_ROUND:
            harmed = {*league.remaining} - _behind(standings(league), own)
        case ActKind.END:
            just_missed = league.rounds[-1].absent if league.rounds else ()
            harmed = {*league.remaining, *just_missed} & {*league.contenders}
        case ActKind.REMOVE if act.subject_user == by:
            harmed = set()
        case _:
            harmed = acts.concerned(league, after, act)
    return harmed - {own}


def submit(league: League, act: Act, organiser: Person, now: Moment) -> League:
    """Do the act, or ask for the agreement that it needs. A new request takes the place of an open one."""
    ends = act.kind in (ActKind.END, ActKind.CALL_OFF)
    if not ends and sum(isinstance(each, ActRecord) for each in league.history) >= MOST_DECISIONS:
        raise Refusal("refuse-league-history-full", most=MOST_DECISIONS)
    proposal = Proposal(number=league.revision, act=act, by=NamedUser.of(organiser))
    if not must_agree(league, act, organiser.id, now):
        return _carried_out(league, proposal, now)
    asked = league.proposal is not None and (league.proposal.act, league.proposal.by) == (act, proposal.by)
    return league if asked else league.but(proposal=proposal)


def awaited(league: League, now: Moment) -> set[int] | None:
    """Return the players who have yet to agree, or None if there is no proposal or it is out of date."""
    if (proposal := league.proposal) is None:
        return None
    try:
        return must_agree(league, proposal.act, proposal.by.user, now) - {*proposal.agreed}
    except Refusal:
        return None


def can_approve(league: League, person: Person) -> bool:
    """Only an organiser with nothing at stake can agree in the players' place."""
    return person.organiser and not has_stake(league, person.id)


def answer(league: League, number: int, person: Person, now: Moment, *, agree: bool) -> League:
    """One refusal ends the proposal. Its organiser takes it back by refusing it."""
    proposal, waiting = league.proposal, awaited(league, now)
    if proposal is None or waiting is None or proposal.number != number:
        raise Refusal("refuse-stale")
    own, approves = league.player(person.id), can_approve(league, person)
    if not (approves or own in (*waiting, *proposal.agreed) or (person.id == proposal.by.user and not agree)):
        raise Refusal("refuse-league-no-say")
    if not agree:
        decision = _decision(league, proposal, now).but(declined_by=NamedUser.of(person), agreed=())
        told = () if proposal.by.user in (None, person.id) else (proposal.by.user,)
        return league.but(proposal=None, history=(*league.history, decision.but(told=told)))
    if approves:
        return _carried_out(league.but(proposal=None), proposal.but(agreed=()), now, NamedUser.of(person))
    if own in proposal.agreed:
        return league
    return settled(league.but(proposal=proposal.but(agreed=(*proposal.agreed, own))), now)


def settled(league: League, now: Moment) -> League:
    """Carry out a proposal that has all the agreement that it needs, and drop one that is out of date."""
    if (proposal := league.proposal) is None or (waiting := awaited(league, now)):
        return league
    league = league.but(proposal=None)
    return league if waiting is None else _carried_out(league, proposal, now)


def _carried_out(
    league: League, proposal: Proposal, now: Moment, approved_by: NamedUser | None = None
) -> League:
    act, by = proposal.act, proposal.by.user
    after = acts.applied(league, act, by, now)
    if after == league or not affects_anybody(league, act):
        return after
    users = {league.entrants[player].user for player in acts.concerned(league, after, act)}
    told = tuple(sorted(user for user in users if user is not None and user != by))
    decision = _decision(after, proposal, now).but(told=told, approved_by=approved_by)
    return after.but(history=(*after.history, decision))


def affects_anybody(league: League, act: Act) -> bool:
    """A draft is private, and the terms are the organiser's own affair until somebody signs up."""
    return league.stage is not Stage.DRAFT and (bool(league.entrants) or act.kind is not ActKind.TERMS)


def _decision(league: League, proposal: Proposal, now: Moment) -> ActRecord:
    return ActRecord(
        at=now.wall, channel_id=league.channel_id, act=proposal.act, by=proposal.by, agreed=proposal.agreed
    )


def _harmed_by_correction(before: League, after: League, own: int) -> set[int]:
    """Return the players who lose points or their lead over the organiser.

    Points from nowhere could help the organiser against anybody later, if only in a tie-break. So where
    nobody else loses any, everyone is asked, unless the organiser is giving up points of their own.
    """
    old, new = standings(before), standings(after)
    points = {row.player: row.points for row in old}
    poorer = {row.player for row in new if row.points < points[row.player]} & {*before.contenders}
    caught = (_behind(new, own) - _behind(old, own)) | (_ahead(old, own) - _ahead(new, own))
    return poorer | caught if poorer else {*before.contenders}


def _ahead(rows: list[Standing], own: int) -> set[int]:
    rank = next(row.rank for row in rows if row.player == own)
    return {row.player for row in rows if row.rank and (rank is None or row.rank < rank)}


def _behind(rows: list[Standing], own: int) -> set[int]:
    rank = next(row.rank for row in rows if row.player == own)
    return {row.player for row in rows if row.rank and rank and row.rank > rank}

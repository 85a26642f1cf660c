"""A host who is away, a guest who is unwelcome, terms that change, and people who act at the same moment."""

import pytest

from bot.documents.table_store import MOST_TABLES_PER_USER
from bot.table.model import Status
from bot.table.timeouts import DAY, MINUTE
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer, finished_game, idle
from tests.support.payloads import said, text


@pytest.fixture
async def pair(world):
    host, guest = world.person("host"), world.person("guest")
    await host.slash("start")
    await guest.slash("join")
    return host, guest


@pytest.mark.parametrize("typed", [False, True])
async def test_a_guests_start_calls_the_host_whose_rights_then_pass_on(world, pair, typed):
    host, guest = pair
    await world.wait(29.5 * MINUTE)

    await (guest.slash("start") if typed else guest.tap(world.board(), Tap.START))
    assert simulator.pinged(world.board()) == [host.id]
    await world.wait(80)
    assert (await world.table()).host == host.id

    await world.wait(15)
    assert simulator.pinged(world.board()) == [guest.id]
    await world.wait(MINUTE)
    await guest.tap(world.board(), Tap.START)
    assert (await world.table()).status is Status.PLAYING


async def test_a_host_who_answers_stays_host_and_is_called_once(world, pair):
    host, guest = pair
    await guest.tap(world.board(), Tap.START)
    call = world.board().id
    await guest.tap(world.board(), Tap.START)
    assert world.board().id == call
    assert "Only the host" in said(await guest.tap(world.board(), Tap.NOT_YET))

    await host.tap(world.board(), Tap.NOT_YET)
    await world.wait(5 * MINUTE)

    assert (await world.table()).host == host.id


async def test_joining_and_leaving_buy_a_lobby_no_time(world, pair):
    _, guest = pair
    await world.wait(25 * MINUTE)
    for command in ("leave", "join", "start", "leave"):
        await guest.slash(command)

    await world.wait(5 * MINUTE + 10)

    assert await world.core.tables.in_channel(world.channel.id) is None


async def test_an_absent_host_cannot_hold_a_channel_with_a_table_full_of_ai(world):
    await world.person("host").slash("start", ai=4, pace="slow")

    await world.person("outsider").tap(world.board(), Tap.START)
    await world.wait(DAY + 5)

    assert await world.core.tables.in_channel(world.channel.id) is None


@pytest.mark.parametrize("how", ["host's command", "host's menu", "moderator"])
async def test_a_guest_is_removed_and_cannot_rejoin_that_lobby(world, pair, how):
    host, guest = pair
    assert "can remove a seat" in said(await guest.slash("seat replace", player="host"))

    if how == "host's menu":
        await host.tap(await host.table_settings(), Tap.EDIT_AI, values=["1.remove"])
    else:
        remover = world.person("moderator", manage_messages=True) if how == "moderator" else host
        (suggestion,) = await remover.suggestions("seat replace", "player", "gue")
        await remover.slash("seat replace", player=suggestion["value"])

    refusal = answer(await guest.tap(world.board(), Tap.JOIN))
    assert "You were removed" in text(refusal)
    assert not payloads.controls(refusal, Tap.JOIN)
    assert (await world.table()).players == [host.id]


@pytest.mark.parametrize("change", [{"pace": "live"}, {"ai": 2}, {"language": "zh-CN"}])
async def test_changed_terms_are_shown_to_the_guests_before_the_game_begins(world, change):
    host, *guests = world.people(3)
    await host.slash("start", pace="slow")
    for guest in guests:
        await guest.slash("join")

    assert "shown the new terms" in said(await host.slash("start", **change))

    assert (await world.table()).status is Status.LOBBY
    assert "📝" in text(world.board())
    assert set(simulator.pinged(world.board())) == {guest.id for guest in guests}
    await host.slash("start", **change)
    assert (await world.table()).status is Status.PLAYING


async def test_a_vote_is_for_the_claim_that_it_showed(world):
    (player,) = await world.begin(world.person("player"), ai=2, level="easy")
    claimant = world.person("claimant")
    first, second = await claimant.suggestions("seat take", "seat")
    await claimant.slash("seat take", seat=first["value"])
    old_allow = payloads.custom_id(world.board(), Tap.VOTE, "Allow")
    await claimant.slash("seat take", seat=second["value"])

    for custom_id in (old_allow, old_allow.rpartition(".")[0]):
        assert "earlier moment" in said(await player.tap_old(world.board(), custom_id))

    assert (await world.table()).players == [player.id]


async def test_an_allow_button_of_the_first_release_seats_its_claimant(world):
    (player,) = await world.begin(world.person("player"), ai=1, level="easy")
    claimant = world.person("claimant")
    await claimant.slash("seat take")
    table = await world.core.tables.change(
        (await world.table()).id, lambda t: t.with_requests(claim=t.requests.claim.but(number=0))
    )

    await player.tap_old(world.board(), f"fadao:vote:{table.id:x}:{table.step}:{claimant.id}.1")

    assert claimant.id in (await world.table()).players


async def test_two_who_tap_rematch_together_sit_in_one_lobby(world):
    _, players = await finished_game(world, *world.people(2), strategy=idle)
    result = world.board()

    for player in players:
        simulator.emit_tap(world.env, player.id, result, payloads.custom_id(result, Tap.REMATCH))
    await world.env.settle()

    assert set((await world.table()).players) == {player.id for player in players}


@pytest.mark.parametrize("command", ["join", "start"])
async def test_fifteen_seats_taken_at_once_stop_at_the_limit(world, command):
    eager, channels = world.person("eager"), [world.guild.create_text_channel(f"c{n}") for n in range(15)]
    for number, channel in enumerate(channels if command == "join" else ()):
        await world.person(f"host{number}").slash("start", channel)

    results = [simulator.emit_command(world.env, eager.id, channel, command, {}) for channel in channels]
    await world.env.settle()

    assert len(await world.core.tables.of_user(eager.id)) == MOST_TABLES_PER_USER
    assert sum("which is the limit" in said(result) for result in results) == 5


async def test_the_limit_holds_for_a_seat_that_was_asked_for_earlier(world):
    (player,) = await world.begin(world.person("player"), ai=1, level="easy")
    eager = world.person("eager")
    await eager.slash("seat take")
    for number in range(MOST_TABLES_PER_USER):
        await eager.slash("start", world.guild.create_text_channel(f"c{number}"))

    assert "They are already in 10" in said(await player.tap(world.board(), Tap.VOTE, "Allow"))


@pytest.mark.parametrize(
    ("names", "typed"), [(("Sam", "Sam"), "Sam"), (("Sam", "Samuel"), "sa"), (("🙂", "🙂"), "🙂")]
)
async def test_a_name_that_could_mean_two_seats_is_refused_and_the_matches_offered(world, names, typed):
    first, _ = await world.begin(*map(world.person, names))
    moderator = world.person("moderator", manage_messages=True)

    question = answer(await moderator.slash("seat replace", player=typed))
    assert "more than one seat" in text(question)
    assert len((await world.table()).players) == 2

    await moderator.tap(question, Tap.REPLACE, "2 · ")
    assert (await world.table()).players == [first.id]


@pytest.mark.parametrize("field", ["name", "value"])
async def test_each_suggestion_names_its_own_seat_even_where_names_are_numbers(world, field):
    first, _ = await world.begin(world.person("1"), world.person("1"))
    moderator = world.person("moderator", manage_messages=True)

    _, second = await moderator.suggestions("seat replace", "player")
    await moderator.slash("seat replace", player=second[field])

    assert (await world.table()).players == [first.id]

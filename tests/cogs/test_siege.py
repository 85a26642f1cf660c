"""These tests cover the siege in Discord (situation 28)."""

import engine
from bot.features.ratings.feature import RatingsFeature
from bot.features.siege.mode import SiegeMode
from bot.table import moves
from bot.table.model import Mode, Status
from bot.table.outcome import result_of
from bot.ui.screens.controls import Tap
from engine.ai import decide
from engine.records import parse_record, verify
from engine.variants.siege import lamps_for
from tests.cogs.test_privacy import NAME, erase, traces
from tests.support import payloads
from tests.support.finishing import answer, finish, idle, in_dm, ratings
from tests.support.payloads import labels, said, text
from tests.support.world import hand_of


def teamwork(view):
    return decide("normal", view, 0)


async def with_lamps(world, lamps, table=None):
    """Keep the same deal, so that it still replays."""

    def deal_again(table):
        game, events = engine.new_game(
            len(table.seats), table.game.seed, table.cards, variants=[f"siege:{lamps}"]
        )
        return table.but(play=table.play.but(game=game, actions=()), log=tuple(events), step=table.step + 1)

    return await world.core.tables.change((table or await world.table()).id, deal_again)


async def hub(person):
    home = answer(await person.slash("home"))
    await person.tap(home, Tap.SIEGE)
    return home


async def test_a_team_wins_as_one_though_one_scored_nothing_and_one_had_a_stand_in(world):
    people = world.people(3)
    await world.begin(*people[:2])
    await finish(world)
    before = (
        await ratings(world),
        [await world.core.feature(RatingsFeature).statistics.figures(world.guild.id, p.id) for p in people],
    )
    assert len(before[0]) == 2

    idler, leaver, _ = await world.begin(*people, mode="siege", difficulty=1)
    await with_lamps(world, 900)
    await leaver.slash("leave")
    table = await finish(world, strategy=lambda view: idle(view) if view.active == 0 else teamwork(view))

    result, shown = result_of(table), text(world.board())
    assert (result.winners, result.scores[0].ghosts + result.scores[0].kings) == ((0, 1, 2), 0)
    assert table.seats[1].ai is not None
    assert "The altar holds" in shown
    assert all(seat.name in shown for seat in table.seats)
    assert not any(mark in shown for mark in ("🥇", "🥈", "🥉", "🏆", "🏳️", "tie"))
    assert "⭐" not in shown.split("Best turn")[0], "only the best turn is one player's"
    assert "The altar holds" in text(idler.dms[-1])
    after = (
        await ratings(world),
        [await world.core.feature(RatingsFeature).statistics.figures(world.guild.id, p.id) for p in people],
    )
    assert after == before


async def test_buttons_lead_from_home_to_a_siege_of_the_chosen_difficulty_and_back_to_the_printed_game(world):
    host = world.person("host")
    await host.tap(await hub(host), Tap.PLAY_SIEGE, "4")
    assert "Siege, difficulty 4" in text(world.board())
    settings = await host.table_settings()
    await host.tap(settings, Tap.DIFFICULTY, "Siege: on")
    assert (await world.table()).mode == Mode()
    await host.tap(settings, Tap.DIFFICULTY, "Siege: off")
    await host.tap(settings, Tap.DIFFICULTY, "Difficulty: 2")
    assert not any("Seat bonus" in label or "Hints" in label for label in labels(settings))
    await host.tap(await hub(host), Tap.PLAY_SIEGE, "5")
    await host.tap(world.board(), Tap.START)
    table = await world.table()
    assert (table.mode, table.game.variant_state.most_lamps) == (
        SiegeMode(difficulty=5),
        lamps_for(table.cards, 2, 5),
    )


async def test_a_difficulty_is_refused_for_the_printed_game(world):
    assert "Only a siege" in said(await world.person("host").slash("start", mode="printed", difficulty=2))


async def test_the_board_shows_threat_and_hands_and_a_card_is_passed_by_button_or_command(world):
    first, second = await world.begin(*world.people(2), mode="siege", cards="test")
    await world.arrange(hand=["sword", "ruyi"])
    assert "**King 1** puts out **3 lamps**" in text(world.board())
    assert "Sword" in world.board().embeds[0].fields[-1].value

    await first.tap(world.board(), Tap.END_TURN)
    await first.tap(world.board(), Tap.UNDO)
    assert (await world.table()).game.question is None
    await first.tap(world.board(), Tap.END_TURN)
    await world.restart()
    swords = hand_of(await world.table(), second).count("sword")
    await first.tap(world.board(), Tap.ANSWER, "Sword 🔥12")
    table = await world.table()
    assert hand_of(table, second).count("sword") == swords + 1
    assert table.game.variant_state.most_lamps - table.game.variant_state.lamps == 3
    assert "Passed on" in text(world.board())
    assert "**King 1** raided: 3 lamps went out" in text(world.board())

    await world.arrange(hand=["jade"], variant_state=table.game.variant_state._replace(king=3, lamps=7))
    assert "That would be the last lamp" in text(second.dms[-1])
    await second.slash("end-turn")
    await second.slash("choose", cards="jade")
    assert "jade" in hand_of(await world.table(), first)


async def test_the_log_of_a_siege_is_whole_and_its_picture_is_drawn(world):
    await world.pictures(on=True)
    await world.begin(world.person("one"), mode="siege")
    table = await with_lamps(world, 900)
    for _ in range(6):
        table = moves.pass_turn(table)
    assert len(moves.whole_log(table)) > len(table.log)
    assert world.board().attachments


async def test_a_lost_siege_says_how_near_it_was_and_offers_an_easier_one(world):
    host = world.person("host")
    await world.begin(host, difficulty=3)
    await finish(world, strategy=idle)
    assert "The altar is lost" in text(world.board())
    assert "👑4" in text(world.board())
    assert "Nobody has held" in text(await hub(host))
    replay = answer(await host.slash("replay"))
    assert "Review" not in labels(replay)
    (file,) = payloads.answers(await host.tap(replay, Tap.EXPORT))[0].attachments
    assert verify(parse_record(await file.read())).deal().variant_state is not None
    await host.tap(world.board(), Tap.REMATCH, "easier")
    assert (await world.table()).mode.difficulty == 2


async def test_a_server_keeps_its_best_wins_with_shipped_cards_and_erasing_reaches_them(world):
    gone, kept = world.person(NAME), world.person("kept")
    for people, lamps, options in (
        ([kept], 150, {}),
        ([gone, kept], 900, {}),
        ([kept], 999, {"cards": "test"}),
    ):
        await world.begin(*people, difficulty=2, **options)
        await with_lamps(world, lamps)
        await finish(world, strategy=teamwork)
    listed = (await hub(kept)).embeds[0].fields[0].value.split("\n")
    assert [(NAME in line, "/900" in line, "/150" in line) for line in listed] == [
        (True, True, False),
        (False, False, True),
    ]
    await erase(gone)
    assert traces(world, gone) == []
    assert "Player " in text(await hub(kept))


async def test_a_partner_who_resigns_leaves_the_siege_to_the_other_and_the_last_one_ends_it(world):
    first, second = await world.begin(*world.people(2), mode="siege")
    for person, status in ((second, Status.PLAYING), (first, Status.FINISHED)):
        asked = answer(await person.slash("view"))
        await person.tap(asked, Tap.RESIGN)
        assert "last place" not in text(person.whispers[-1])
        await person.tap(person.whispers[-1], Tap.RESIGN)
        assert (await world.table()).status is status
    assert "Nobody stayed" in text(world.board())


async def test_a_siege_is_played_in_a_dm_and_in_a_thread(world):
    person = world.person(NAME)
    await in_dm(person, "start", mode="siege", level="easy")
    (panel,) = person.dms
    await person.tap(panel, Tap.START)
    (table,) = await world.core.tables.of_user(person.id)
    await finish(world, table, idle)
    assert (table.mode.name, table.place.is_dm, "The altar is lost" in text(panel)) == ("siege", True, True)
    assert payloads.controls(answer(await in_dm(person, "replay")), Tap.EXPORT)
    await erase(person)
    assert await world.core.database.column("SELECT table_id FROM sieges") == []

    await person.slash("start", mode="siege", thread=True)
    (table,) = await world.core.tables.of_user(person.id)
    assert (table.mode.name, table.place.parent_id) == ("siege", world.channel.id)

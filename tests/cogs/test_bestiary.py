"""These tests cover the bestiary, from the game that fills it to its pages."""

import pytest

import engine
from bot.features.bestiary.feature import BestiaryFeature
from bot.features.bestiary.pages import pages
from bot.features.bestiary.screens import entry_screen, page_screen
from bot.features.tutorial.feature import Tutorial
from bot.table import endings, moves, seats
from bot.table.model import Person, Status
from bot.ui.screens.controls import Tap
from bot.ui.screens.screen import OPTIONS_PER_MENU
from bot.ui.text import Language, words_in
from bot.ui.text.lore import creatures, lore
from engine import EventKind, Verb
from engine.cards import festival_set
from tests.support import payloads, recorded
from tests.support.erasing import erase, traces
from tests.support.finishing import (
    answer,
    daily_table,
    finish,
    finished_game,
    idle,
    only,
    play_turns,
    sensible,
)
from tests.support.sql import execute

ENGLISH = words_in(Language.ENGLISH)


def found(world, person):
    return world.core.feature(BestiaryFeature).found(person.id)


def won(table, person):
    return {table.cards[card].id for card in table.game.players[table.seat_of(person.id)].trophies}


def announced(table, person):
    return {table.cards[card].id for card in table.seats[table.seat_of(person.id)].discoveries}


async def open_bestiary(person):
    message = answer(await person.slash("home"))
    await person.tap(message, Tap.MORE)
    await person.tap(message, Tap.BESTIARY)
    return message


def until_first_exorcism(table):
    """The first seat plays and the other passes, until the first seat has just exorcised a ghost."""
    while not table.game.players[0].trophies:
        table = moves.play(table, only(0)(engine.view(table.game, table.game.active)))
    return table


def as_before_the_bestiary(world, person):
    execute(world.database, "DELETE FROM bestiary")
    execute(world.database, f"INSERT INTO bestiary_backlog VALUES ({person.id})")


async def test_a_result_names_what_is_new_and_leads_to_a_bestiary_that_outlives_a_kill(world):
    table, (first, second) = await finished_game(world, *world.people(2), strategy=only(0))
    assert announced(table, first) == won(table, first) != set()
    name, king = first.member.user.name, table.cards[table.seats[0].discoveries[0]]
    assert f"New in the Bestiary**\n{name}: {ENGLISH.name(king)}, " in payloads.text(world.board())
    assert "New in your Bestiary" in payloads.text(first.dms[-1])
    assert "Bestiary" not in payloads.text(second.dms[-1])

    await world.restart()

    page = answer(await first.tap(world.board(), Tap.BESTIARY))
    assert page.ephemeral
    assert f"Bestiary · {len(won(table, first))} of 49" in payloads.text(page)
    await first.tap(page, Tap.CREATURE, values=[king.id])
    assert lore(ENGLISH, king) in payloads.text(page)
    assert "Bestiary · 0 of 49" in payloads.text(answer(await second.tap(world.board(), Tap.BESTIARY)))


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_creature_is_new_only_once_even_if_it_was_met_before_the_upgrade(world, upgraded):
    ann = world.person("ann")
    earlier, _ = await finished_game(world, ann, ai=1)
    if upgraded:
        as_before_the_bestiary(world, ann)
    await world.begin(ann, ai=1, cards="ghost-festival")
    await world.core.feature(BestiaryFeature).tend()
    later = await finish(world, strategy=only((await world.table()).seat_of(ann.id)))

    assert announced(later, ann) == won(later, ann) - won(earlier, ann) != set()
    assert await found(world, ann) == won(later, ann) | won(earlier, ann)


async def test_nothing_is_called_new_while_earlier_games_are_unread(world):
    first, _ = await world.begin(*world.people(2))
    as_before_the_bestiary(world, first)
    table = await finish(world, strategy=only(0))
    assert not announced(table, first)
    assert await found(world, first) == won(table, first) != set()


@pytest.mark.parametrize("upgraded", [False, True])
async def test_the_turns_of_a_stand_in_do_not_count(world, upgraded):
    first, _ = await world.begin(*world.people(2))
    tables, table_id = world.core.tables, (await world.table()).id
    world.core.ai_seats.paused = True
    own = won(await tables.change(table_id, until_first_exorcism), first)
    await play_turns(world, 1, idle)
    table = await tables.change(table_id, lambda t: seats.hand_to_ai(t, 0))
    while table.is_open and won(table, first) == own:
        action = only(0)(engine.view(table.game, table.game.active))
        table = await tables.change(table_id, lambda t, action=action: moves.play(t, action))
    table = await finish(world, table, idle)
    if upgraded:
        as_before_the_bestiary(world, first)

    assert await found(world, first) == own < won(table, first)


@pytest.mark.parametrize("undone", [False, True])
async def test_a_stopped_game_counts_and_a_move_that_was_undone_does_not(world, undone):
    first, _ = await world.begin(*world.people(2))

    def exorcise_and_stop(table):
        before = until_first_exorcism(table)
        assert before.play.actions[-1].verb is Verb.EXORCISE
        return (moves.undo(before) if undone else before).closed(Status.STOPPED)

    table = await world.core.tables.change((await world.table()).id, lambda t: exorcise_and_stop(redealt(t)))
    assert len(await found(world, first)) == (0 if undone else 1)
    assert announced(table, first) == await found(world, first)


def redealt(table):
    """Find a deal whose first exorcism draws no card, so that it can be undone."""
    for seed in range(50):
        game, _ = engine.new_game(2, seed, table.cards, seat_bonus=table.options.seat_bonus)
        dealt = table.but(play=table.play.but(game=game))
        if until_first_exorcism(dealt).play.undo:
            return dealt
    raise AssertionError("no such deal")


async def test_a_position_that_was_set_up_gives_nothing(world):
    first, _ = await world.begin(*world.people(2))

    def set_up_and_stop(table):
        game = until_first_exorcism(table).game
        return table.but(play=table.play.but(game=game)).closed(Status.STOPPED)

    table = await world.core.tables.change((await world.table()).id, set_up_and_stop)
    assert won(table, first)
    assert not await found(world, first)


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_tutorial_that_was_resigned_gives_none_of_the_kings_that_a_lesson_set_up(world, upgraded):
    ann = world.person("ann")
    person, tables = Person(ann.id, "ann"), world.core.tables
    lesson = await tables.open(Tutorial(lesson=5).new_table(person, world.guild.id))

    # Earlier releases finished such a tutorial, where this one stops it.
    table = await tables.change(
        lesson.id, lambda t: t.closed(Status.FINISHED) if upgraded else endings.resign(t, person)
    )
    if upgraded:
        as_before_the_bestiary(world, ann)

    assert won(table, ann)
    assert not await found(world, ann)


async def test_a_daily_deal_counts_and_names_no_creature(world):
    ann = world.person("ann")
    panel = answer(await ann.slash("daily"))
    table = await finish(world, await daily_table(world, ann), sensible)
    assert await found(world, ann) == won(table, ann) != set()
    assert f"New in your Bestiary:** {len(won(table, ann))} creature" in payloads.text(panel)
    await ann.tap(panel, Tap.SHARE)
    assert "Bestiary" not in payloads.text(world.board())


async def test_a_missing_creature_keeps_its_lore_and_leads_to_a_game_that_holds_it(world):
    ann = world.person("ann")
    page = await open_bestiary(ann)
    await ann.tap(page, Tap.BESTIARY, "Ghost Festival 0/17")
    assert "Still at large" in payloads.text(page)
    await ann.tap(page, Tap.CREATURE, values=["xuhao"])
    assert "Ghost Festival cards: it is the king of stack" in payloads.text(page)
    assert "Xuanzong" not in payloads.text(page)
    await ann.tap(page, Tap.HUNT)
    (table,) = await world.core.tables.of_user(ann.id)
    assert table.cards.digest == festival_set().digest


async def test_erasing_empties_it_even_while_earlier_games_are_being_read(world):
    table, (first, _) = await finished_game(world, *world.people(2), strategy=only(0))
    execute(world.database, f"INSERT INTO bestiary_backlog VALUES ({first.id})")
    await erase(first)
    await world.core.feature(BestiaryFeature).store.settle_backlog(first.id, won(table, first))
    assert traces(world, first) == []
    assert not (await world.core.tables.get(table.id)).seats[0].discoveries


@pytest.mark.parametrize("version", [2, 5])
async def test_the_games_of_each_release_count(world, version):
    await recorded.revive(world, version)
    expected = {}
    for (table_id,) in execute(world.database, "SELECT id FROM tables WHERE NOT is_open"):
        table = await world.core.tables.get(table_id)
        for event in moves.whole_log(table) if table.play else ():
            if event.kind is EventKind.EXORCISED and (user := table.seats[event.seat].user):
                expected.setdefault(user, set()).add(table.cards[event.card].id)
    assert expected
    assert {user: await found(world, Person(user, "")) for user in expected} == expected


@pytest.mark.parametrize("language", Language)
def test_every_creature_stands_on_one_page_and_has_both_its_entries(language):
    words = words_in(language)
    assert sorted(each.id for page in pages().values() for each in page) == sorted(creatures())
    for page, shown in pages().items():
        assert len(shown) <= OPTIONS_PER_MENU
        (_, met), (_, missing) = page_screen(words, page, {shown[0].id}).in_full_text().embed.fields
        assert met == words.name(shown[0])
        for creature in shown:
            assert creature is shown[0] or words.name(creature) in missing
            assert lore(words, creature) in entry_screen(words, creature, {creature.id}).embed.text
            assert words(f"set-{page}") in entry_screen(words, creature, ()).embed.text

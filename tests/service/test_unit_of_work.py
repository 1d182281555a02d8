"""Nothing calls save: what a unit of work changed is written when it ends, or not at all."""

import asyncio
import json

import pytest

from stortok_bot.model.events import Changed
from stortok_bot.service.game import outages
from tests.service.harness import GROUP


def stored(service):
    """The table's revision, and the values that `change_everything` changes."""
    [(revision, document, name, title)] = service.sql(
        "SELECT revision, document, name, title FROM tables, players, chat_groups "
        "WHERE players.id = 1"
    )
    return revision, json.loads(document)["seats"][0]["pauses"], name, title


def change_everything(work, table_id):
    work.load(table_id).seats[0].pauses += 1
    work.tx.players.get(1).name = "Changed"
    work.tx.groups.get(GROUP).title = "Changed too"
    work.record(Changed(work.load(table_id)))


@pytest.mark.both_databases
async def test_a_changed_table_player_and_group_are_saved_once(service):
    table_id = await service.deal()
    revision, *_ = stored(service)
    await service.run(lambda work: change_everything(work, table_id))
    assert stored(service) == (revision + 1, 1, "Changed", "Changed too")
    assert service.take_outbox() == [(GROUP, "board")]


@pytest.mark.both_databases
async def test_work_that_only_shows_saves_screens_and_whatever_it_records(service):
    table_id = await service.deal()

    def open_menu(work):
        work.tx.tables.screens_of(work.load(table_id)).menu_open = True

    await service.run(open_menu, only_shows=True)
    [(document,)] = service.sql("SELECT document FROM tables")
    assert json.loads(document)["screens"]["menu_open"]
    await service.run(lambda work: change_everything(work, table_id), only_shows=True)
    assert stored(service)[1:] == (1, "Changed", "Changed too")


async def test_work_that_only_shows_saves_the_time_of_a_short_outage(service):
    table_id = await service.deal()
    [(due_at,)] = service.sql("SELECT due_at FROM tables")
    await service.table(table_id)
    service.now += 10
    await service.run(outages.notice_outage)
    await service.run(lambda work: work.load(table_id), only_shows=True)
    assert service.sql("SELECT due_at FROM tables") == [(due_at + 10,)]


async def test_loading_writes_nothing(service):
    table_id = await service.deal()
    before = stored(service)
    await service.run(lambda work: (work.load(table_id), work.tables_of(1), work.tx.players.get(1)))
    assert (stored(service), service.take_outbox()) == (before, [])


@pytest.mark.both_databases
async def test_work_that_raises_leaves_no_trace_and_spares_its_neighbours(service):
    table_id = await service.deal()
    revision, _, name, title = stored(service)

    def fail(work):
        change_everything(work, table_id)
        raise ZeroDivisionError

    def pause(work):
        work.load(table_id).seats[0].pauses += 10

    jobs = map(service.run, (pause, fail, pause))
    _, error, _ = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(error, ZeroDivisionError)
    assert (stored(service), service.take_outbox()) == ((revision + 2, 20, name, title), [])
    assert await service.run(lambda work: work.tx.players.get(1).name) == name


async def test_a_search_sees_what_the_same_work_has_changed(service):
    await service.say(1, "/new", GROUP)
    await service.say(2, "/join", GROUP)

    def unseat(work):
        [table] = work.tables_of(2)
        del table.seats[1]
        return work.tables_of(2)

    assert await service.run(unseat) == []


async def test_a_change_by_another_connection_is_not_hidden_by_the_cache(service):
    await service.say(1, "/start")
    service.sql("UPDATE players SET name = 'Elsewhere' RETURNING id")
    assert await service.run(lambda work: work.tx.players.get(1).name) == "Elsewhere"

import pytest
from sqlalchemy import text

from stortok_bot.model.venue import GroupTopic
from stortok_bot.store.bystanders import Bystanders
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import upgrade
from tests.store.restoring import STORED, restore


@pytest.mark.both_databases
def test_a_bystander_from_before_topics_waits_where_the_groups_games_are(empty_database_url):
    old = restore(STORED / "0002.sql", empty_database_url)
    game = next(t for t in old["tables"] if t["chat_id"] < 0 and t["phase"] == "playing")
    with one_transaction(empty_database_url, writing=True) as connection:
        connection.execute(text("UPDATE tables SET open_thread_id = 7 WHERE id = :id"), game)
        connection.execute(text("DELETE FROM bystanders"))
        connection.execute(text("INSERT INTO bystanders VALUES (:chat_id, 1), (-5, 2)"), game)
    upgrade(empty_database_url)
    with one_transaction(empty_database_url, writing=True) as connection:
        take = Bystanders(connection).take
        assert take(GroupTopic(game["chat_id"], 8)) == []
        assert take(GroupTopic(game["chat_id"], 7)) == [1] and take(GroupTopic(-5)) == [2]

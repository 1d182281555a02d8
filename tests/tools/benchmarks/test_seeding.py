from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.tools.benchmarks.seeding import distant_places, seed


def test_seeded_games_open_as_they_were_made(empty_database_url):
    moves_made = seed(empty_database_url, distant_places(3), turn_began=1_800_000_000)
    with one_transaction(empty_database_url, writing=False) as connection:
        tables = Transaction(connection, None).tables
        assert len(moves_made) == 3
        assert {key: len(tables.get(key).game.moves) for key in moves_made} == moves_made

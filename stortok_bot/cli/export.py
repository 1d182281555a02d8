"""`stortok export`: every finished game, one record to a line."""

import json

from stortok_bot.config import load_settings
from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import is_current
from stortok_bot.store.tables import finished_records


def run() -> int:
    with one_transaction(load_settings().database_url, writing=False) as connection:
        if not is_current(connection):
            raise UserError("the database is not up to date; run `stortok migrate` first")
        for record in finished_records(connection):
            print(json.dumps(record.to_json()))
    return 0

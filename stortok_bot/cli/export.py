"""`stortok export`: every finished game, one record to a line."""

import json

from stortok_bot.config import load_settings
from stortok_bot.store.migrating import reading
from stortok_bot.store.tables import finished_records


def run() -> int:
    with reading(load_settings().database_url) as connection:
        for record in finished_records(connection):
            print(json.dumps(record.to_json()))
    return 0

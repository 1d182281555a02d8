"""`stortok migrate`."""

from stortok_bot.config import load_settings
from stortok_bot.store.migrating import upgrade


def run() -> int:
    upgrade(load_settings().database_url)
    print("The database is up to date.")
    return 0

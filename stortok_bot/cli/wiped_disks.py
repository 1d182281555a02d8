"""What the host's machine does to a database file."""

import os
from typing import Final

from stortok_bot.store.connecting import sqlite_path

# Each platform, by a variable that it sets.
_WIPING_HOSTS: Final = {
    "DYNO": "Heroku",
    "RENDER": "Render",
    "K_SERVICE": "Cloud Run",
    "FLY_APP_NAME": "Fly.io",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "DOKKU_APP_TYPE": "Dokku",
}


def disk_warning(database_url: str) -> str | None:
    if sqlite_path(database_url) is None:
        return None
    for sign, host in _WIPING_HOSTS.items():
        if sign in os.environ:
            return (
                f"EVERY GAME WILL BE LOST at the next restart: {host} wipes its disk, and the "
                "database is a SQLite file. Set DATABASE_URL to PostgreSQL, unless the file is on "
                "a mounted volume."
            )
    return None

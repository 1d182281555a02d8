"""Whether the disk under a SQLite file will keep it."""

import os
from pathlib import Path
from typing import Final

from stortok_bot.errors import UserError
from stortok_bot.store.connecting import sqlite_path

# Each platform, by a variable that it sets.
_WIPING_HOSTS: Final = {
    "DYNO": "Heroku",
    "RENDER": "Render",
    "K_SERVICE": "Cloud Run",
    "FLY_APP_NAME": "Fly.io",
    "RAILWAY_ENVIRONMENT_NAME": "Railway",
    "DOKKU_APP_TYPE": "Dokku",
    "IN_STORTOK_IMAGE": "a container",
}
_MOUNTS: Final = Path("/proc/self/mounts")
_FLEETING: Final = ("tmpfs", "ramfs", "overlay")


def check_disk_lasts(database_url: str) -> None:
    path, host = sqlite_path(database_url), _wiping_host()
    if path is None or host is None:
        return
    # The whole folder must last, since the latest moves are in a file beside the database.
    folder = path.resolve().parent
    if host == "Heroku":
        advice = "set DATABASE_URL to a PostgreSQL database"
    elif not _is_on_a_volume(folder):
        advice = f"set DATABASE_URL to a PostgreSQL database, or mount a volume at {folder}"
    else:
        return
    raise UserError(f"{host} would wipe the SQLite file, and every game with it; {advice}")


def _wiping_host() -> str | None:
    """A container that is somebody's workplace is none, unlike one that exists to run the bot."""
    hosts = (host for sign, host in _WIPING_HOSTS.items() if sign in os.environ)
    return next(hosts, "a container" if os.getpid() == 1 else None)


def _is_on_a_volume(folder: Path) -> bool:
    mount = next(each for each in (folder, *folder.parents) if each.is_mount())
    lines = _MOUNTS.read_text(errors="replace").splitlines() if _MOUNTS.exists() else []
    kinds = {place: kind for _, place, kind, *_ in map(str.split, lines)}
    return mount != mount.parent and kinds.get(str(mount)) not in _FLEETING

"""What a failing disk does to a SQLite file."""

import sqlite3
from contextlib import closing


def damage_page(path, table):
    """Overwrite the table's first page, with the bot stopped. Returns what undoes it."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(size,)] = database.execute("PRAGMA page_size")
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])

    def write(content):
        with path.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(content)

    sound = path.read_bytes()[(page - 1) * size : page * size]
    write(b"\xff" * size)
    return lambda: write(sound)

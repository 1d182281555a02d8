"""The deal of the day, and the groups' standings"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _add_seasons()
    _add_days()
    _add_lists()


def _add_seasons() -> None:
    """The bot fills them from the earlier games when it starts."""
    for table, name in (("tables", "tallied"), ("seats", "absent")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("games_to_tally", "tables", ["tallied", "finished_at"])
    op.create_table(
        "seasons",
        _key("chat_id"),
        sa.Column("month", sa.Date, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("first_table_id", sa.BigInteger),
        sa.Column("month_before", sa.Date),
    )
    counts = ("games", "losses", "streak", "best_streak", "season_games", "season_losses")
    figures = ("expected", "skill", "doubt", "opening_skill")
    op.create_table(
        "standings",
        _key("chat_id"),
        _key("user_id"),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        *(sa.Column(name, sa.Double, nullable=False) for name in figures),
        sa.Column("title", sa.Text),
    )
    op.create_index("standings_of_a_player", "standings", ["user_id"])


def _add_days() -> None:
    op.create_table(
        "daily_deals",
        _key("id"),
        sa.Column("day", sa.Date),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("hard_place", sa.Integer, nullable=False),
        sa.Column("hard_moves", sa.Integer, nullable=False),
    )
    op.create_index("one_deal_a_day", "daily_deals", ["day"], unique=True)
    op.create_table(
        "daily_tries",
        _key("user_id"),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("table_id", sa.BigInteger),
        sa.Column("place", sa.Integer),
        sa.Column("moves", sa.Integer),
    )
    op.create_index("tries_of_a_day", "daily_tries", ["day", "place", "moves"])
    op.create_index("tries_at_a_table", "daily_tries", ["table_id"])


def _add_lists() -> None:
    op.create_table(
        "daily_lists",
        _key("chat_id"),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("message_id", sa.BigInteger, nullable=False),
        sa.Column("thread_id", sa.BigInteger, nullable=False),
        sa.Column("seen_before", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "daily_entries",
        _key("chat_id"),
        sa.Column("day", sa.Date, primary_key=True),
        _key("user_id"),
    )
    op.create_index("entries_of_a_player", "daily_entries", ["user_id", "day"])
    op.create_table(
        "daily_mornings",
        _key("chat_id"),
        sa.Column("thread_id", sa.BigInteger, nullable=False),
        sa.Column("zone", sa.Text),
        sa.Column("asked_on", sa.Date, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
    )


def _key(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)

"""The tables that someone who asks has to do with."""

from typing import Final

from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.people import Group
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.asker import Asker
from stortok_bot.service.game import places

_JUST_ENDED: Final = MINUTE  # after which no typed move is meant for that game
IN_SIGHT: Final = 8  # with fewer messages below it, an edit of a message is noticed


def tables_here(asker: Asker) -> list[Table]:
    """In private, the solo game."""
    return places.tables_at(asker.work, asker.venue)


def tables_of_the_chat(asker: Asker) -> list[Table]:
    """A private chat serves all its player's tables."""
    return my_tables(asker) if asker.private else tables_here(asker)


def nearest_here(asker: Asker) -> list[Table]:
    """The sender's table, or else the one that they reply to, or have left, or else all."""
    tables, user_id = tables_here(asker), asker.sender_id
    sat_at = [table for table in tables if user_id and table.seat_of(user_id) is not None]
    sits_at = [table for table in sat_at if user_id in table.user_ids]
    if len(sits_at) > 1:  # a game for a set time deals in those who play here already
        waiting_first = sorted(sits_at, key=lambda table: not table.waits_for(asker.user_id))
        return [table for table in replied_table(asker) if table in sits_at] or waiting_first
    return sits_at or [t for t in replied_table(asker) if t in tables] or sat_at or tables


def nearest_or_ahead(asker: Asker) -> list[Table]:
    """A game for a set time is meant by a reply to it, or for want of a seat at another table."""
    tables, user_id = nearest_here(asker), asker.sender_id or 0
    if replied := [table for table in replied_table(asker) if table.start]:
        return replied
    if any(table.seat_of(user_id) is not None for table in tables):
        return tables
    ahead = places.lobbies_ahead(asker.work, asker.venue)
    return [*tables, *(table for table in ahead if user_id in table.user_ids)] or ahead


def my_tables(asker: Asker) -> list[Table]:
    """A lesson is left out once another table has written since, so that it holds none up."""
    user_id = asker.user_id
    tables = [table for table in asker.work.tables_of(user_id) if table.seats_actively(user_id)]
    if not any(table.is_lesson for table in tables):
        return tables
    newest = max(tables, key=lambda table: (latest_message_id(asker, table), table.is_lesson))
    return [table for table in tables if table is newest or not table.is_lesson]


def is_on_turn(asker: Asker) -> bool:
    return any(table.waits_for(asker.user_id) for table in my_tables(asker))


def last_table_left(asker: Asker) -> list[Table]:
    """One at most, and one by link before a group's."""
    left = [t for t in asker.work.tables_of(asker.user_id) if asker.user_id not in t.user_ids]
    return sorted(left, key=lambda t: (t.venue.by_link, latest_message_id(asker, t)))[-1:]


def replied_table(asker: Asker) -> list[Table]:
    """The table, open or not, to whose board or latest private message the sender replies."""
    work, message_id = asker.work, asker.replied_to
    if message_id is None:
        return []
    if not asker.private:
        return work.load_all(work.tx.tables.with_board(asker.venue.chat_id, message_id))
    return loaded(asker, work.tx.seats.table_of_message(asker.user_id, message_id))


def my_last_finished(asker: Asker) -> list[Table]:
    """In a group, among its games."""
    venue = None if asker.private else asker.venue
    return loaded(asker, asker.work.tx.seats.last_finished_of(asker.sender_id or 0, venue))


def my_last_game(asker: Asker) -> list[Table]:
    """Played out or cancelled."""
    venue = None if asker.private else asker.venue
    closed = loaded(asker, asker.work.tx.seats.last_closed_of(asker.user_id, venue))
    games = [game for game in (*my_last_finished(asker), *closed) if not game.is_lesson]
    return sorted(games, key=lambda game: game.ended_at or 0, reverse=True)[:1]


def loaded(asker: Asker, table_id: int | None) -> list[Table]:
    table = asker.work.load(table_id)
    return [table] if table else []


def games_for_a_move(asker: Asker) -> list[Table]:
    """Those in which a move that is typed in private may be meant."""
    user_id = asker.user_id
    games = [table for table in my_tables(asker) if table.phase is Phase.PLAYING]
    waiting = [game for game in games if game.waits_for(user_id)]
    for replied in replied_table(asker):
        if replied.is_open or not replied.venue.solo or not waiting:
            return [replied]
    seats = [(game, seat) for game in games for seat in game.seats if seat.user_id == user_id]
    lapsed = [game for game, seat in seats if seat.timeouts or seat.away]
    if len(waiting) != 1:
        return waiting or (lapsed or games)[:1]
    # The words may be meant for a turn that has just run out, and a solo game waits for ever.
    [game] = waiting
    others, latest = games if game.venue.solo else lapsed, latest_message_id(asker, game)
    newer = [other for other in others if latest_message_id(asker, other) > latest]
    # A solo game that does not wait is only a moment from doing so.
    solo = [other for other in games if other.venue.solo and other not in (game, *newer)]
    return [game, *newer, *solo]


def may_mean_another(asker: Asker, game: Table) -> bool:
    """Whether words in private may be meant for another game than the only one that waits.

    Only each game's latest message is known, so a reply to any other proves little.
    """
    if not asker.private or game.turn is None or not game.waits_for(asker.user_id):
        return False
    replied_to, latest = asker.replied_to, latest_message_id(asker, game)
    if replied_to == latest or (replied_to is None and game.venue.solo and not game.day):
        return False
    if replied_to is not None and (replied_to < latest or len(my_tables(asker)) > 1):
        return True
    other = asker.work.load(asker.work.tx.seats.last_closed_of(asker.user_id))
    if other is None or other.ended_at is None:
        return False
    if replied_to is not None:
        return other.ended_at >= game.turn.started
    is_sudden = other.venue.solo or other.ending is not Ending.PLAYED_OUT
    return is_sudden and asker.work.now - other.ended_at < _JUST_ENDED


def last_to_write(asker: Asker, tables: list[Table]) -> list[Table]:
    return [max(tables, key=lambda table: latest_message_id(asker, table))]


def latest_message_id(asker: Asker, table: Table) -> int:
    latest = asker.work.tx.seats.latest_message(table.id, asker.sender_id or 0)
    return latest.message_id if latest else 0


def is_in_sight(group: Group, message_id: int | None, seen_before: int) -> bool:
    return message_id is not None and group.messages_below(message_id, seen_before) < IN_SIGHT

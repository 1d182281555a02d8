"""Which table a request is about, and whether its sender has any business there."""

from typing import Final, NoReturn

from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Ending, Phase
from stortok_bot.service.errand import Declined, Errand

_WHAT_HAPPENED: Final = {
    Ending.PLAYED_OUT: Notice.GAME_OVER,
    Ending.RESIGNED: Notice.GAME_OVER,
    Ending.CANCELLED: Notice.GAME_CANCELLED,
    Ending.MATCH_STOPPED: Notice.GAME_CANCELLED,
    Ending.LOBBY_IDLE: Notice.LOBBY_IDLE,
    Ending.GROUP_SILENT: Notice.GROUP_SILENT,
}


def named_table(errand: Errand) -> Table:
    """The table that a button names, open or not. Its data may be forged."""
    table = errand.work.load(errand.intent.table_id)
    if table is None:
        raise Declined(Notice.GAME_GONE)
    if errand.request.private:
        if table.seat_of(errand.user_id) is None:
            raise Declined(Notice.NOT_SEATED)
    elif table.chat_id != errand.chat_id:
        raise Declined(Notice.NOT_SEATED)
    return table


def table_here(errand: Errand) -> Table | None:
    """The open table of this group or topic, or the solo game of this private chat."""
    work = errand.work
    return work.load(work.tx.tables.open_in(errand.chat_id, errand.request.thread_id))


def open_table(errand: Errand) -> Table:
    if errand.intent.table_id is not None:
        table = named_table(errand)
        if table.ending is not None:
            raise Declined(_WHAT_HAPPENED[table.ending])
        return table
    if errand.request.private:
        return _one_of_mine(errand)
    if here := table_here(errand):
        return here
    raise Declined(Notice.NO_GAME)


def my_seat(errand: Errand, table: Table) -> int:
    seat = table.seat_of(errand.user_id)
    if seat is None:
        raise Declined(Notice.JOIN_FIRST if table.phase is Phase.LOBBY else Notice.NOT_SEATED)
    return seat


def my_game(errand: Errand) -> tuple[Table, int]:
    """A game in progress, and the sender's seat in it, which they have not left."""
    table = open_table(errand)
    if table.phase is not Phase.PLAYING:
        raise Declined(Notice.NOT_DEALT)
    seat = my_seat(errand, table)
    if table.seats[seat].left:
        raise Declined(Notice.YOU_LEFT)
    return table, seat


def my_tables(errand: Errand) -> list[Table]:
    user_id = errand.user_id
    return [table for table in errand.work.tables_of(user_id) if table.seats_actively(user_id)]


def replied_table(errand: Errand) -> int | None:
    """The table, open or not, whose latest private message the sender replied to."""
    replied_to = errand.request.replied_to
    return replied_to and errand.work.tx.seats.table_of_post(errand.user_id, replied_to)


def games_meant(errand: Errand) -> list[Table]:
    """The games in which a move typed in private may be meant. With several, the bot must ask."""
    tables, user_id = my_tables(errand), errand.user_id
    games = [table for table in tables if table.phase is Phase.PLAYING]
    if not games:
        raise Declined(Notice.NOT_DEALT if tables else Notice.NO_GAMES)
    waiting = [game for game in games if game.waits_for(user_id)]
    lapsed = [game for game in games if game.seats[my_seat(errand, game)].timeouts]
    if len(waiting) != 1:
        return waiting or (lapsed or games)[:1]
    # The words may be meant for a turn that has just run out, and a solo game waits for ever.
    [game] = waiting
    others = games if game.solo else lapsed
    return [game, *(o for o in others if latest_post(errand, o) > latest_post(errand, game))]


def latest_post(errand: Errand, table: Table) -> int:
    post = errand.work.tx.seats.post(table.id, errand.user_id)
    return post.message_id if post else 0


def ask_which(errand: Errand, tables: list[Table], verb: str, argument: str = "") -> NoReturn:
    turns = [(table.id, table.game.state.moves_made if table.game else 0) for table in tables]
    errand.reply(Kind.GAMES, verb=verb, argument=argument, turns=turns)
    raise Declined(None)


def _one_of_mine(errand: Errand) -> Table:
    if replied := replied_table(errand):
        errand.intent = errand.intent.about(replied)
        return open_table(errand)
    tables = my_tables(errand)
    if not tables:
        raise Declined(Notice.NO_GAMES)
    return tables[0] if len(tables) == 1 else ask_which(errand, tables, errand.intent.verb)

"""Which table a command is about. It declares a scope, and `requests.resolving` does the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import Final, NoReturn, TypeAlias

from stortok_bot.model.board import Ending
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import whereabouts as where
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.game import checks
from stortok_bot.views import refusals
from stortok_bot.views.leaving import LEFT_BY_LINK
from stortok_bot.views.notice import Notice

Check: TypeAlias = Callable[[Asker, Table], object]


@dataclass(frozen=True)
class Scope:
    """A button names its table. For any other request, `candidates` says which may be meant.

    Those that fail a check are left out, and if several remain the bot asks.
    """

    candidates: Callable[[Asker], list[Table]]
    checks: tuple[Check, ...] = ()
    doubts: Callable[[Asker, Table], bool] | None = None  # whether to ask about a lone candidate
    takes_all: bool = False  # and does not ask
    optional: bool = False  # the command works with no table too

    def that(self, check: Check) -> "Scope":
        return replace(self, checks=(*self.checks, check))

    def allowing(self, rule: Callable[[Table, int], None]) -> "Scope":
        """`rule` is one of the game's checks, for the sender's seat."""
        return self.that(lambda asker, table: rule(table, checks.seat_at(table, asker.user_id)))


_WHAT_HAPPENED: Final[dict[Ending, Notice]] = {
    Ending.PLAYED_OUT: refusals.GAME_OVER,
    Ending.RESIGNED: refusals.GAME_OVER,
    Ending.CANCELLED: refusals.GAME_CANCELLED,
    Ending.MATCH_STOPPED: refusals.GAME_CANCELLED,
    Ending.LOBBY_IDLE: refusals.LOBBY_IDLE,
    Ending.GROUP_SILENT: refusals.GroupSilent(),
}


def is_open(asker: Asker, table: Table) -> None:
    if table.ending is not None:
        raise Declined(_WHAT_HAPPENED[table.ending])


def is_dealt(asker: Asker, table: Table) -> None:
    checks.check_dealt(table)


def around(asker: Asker) -> list[Table]:
    """For what an onlooker can do too."""
    here = where.my_tables if asker.private else where.nearest_or_ahead
    return where.replied_table(asker) or here(asker) or _in_no_game(asker)


def mine(asker: Asker) -> list[Table]:
    """For what only a player can do, so that an onlooker is not asked which table they mean."""
    if asker.private:
        return around(asker)
    tables = where.nearest_or_ahead(asker) or _in_no_game(asker)
    seated = [table for table in tables if table.seat_of(asker.sender_id or 0) is not None]
    if len(tables) > 1 and not seated:
        raise Declined(refusals.NOT_SEATED)
    return seated or tables


def finished(asker: Asker) -> list[Table]:
    """The sender's own. Only someone who has had no part in a group's games gets its last."""
    found = where.replied_table(asker) or where.my_last_finished(asker)
    if found or asker.private:
        return found
    if any(asker.sender_id in table.user_ids for table in where.tables_here(asker)):
        return []
    return where.loaded(asker, asker.work.tx.tables.last_finished_in(asker.venue))


def or_else(notice: Notice, *sources: Callable[[Asker], list[Table]]) -> Scope:
    """The first source that has a table, and `notice` if none has."""

    def candidates(asker: Asker) -> list[Table]:
        for source in sources:
            if tables := source(asker):
                return tables
        raise Declined(notice)

    return Scope(candidates)


def _for_a_move(asker: Asker) -> list[Table]:
    return (asker.private and where.games_for_a_move(asker)) or mine(asker)


def _in_hand(asker: Asker) -> list[Table]:
    return where.last_to_write(asker, _for_a_move(asker)) if asker.private else around(asker)


def _first_to_run_out(asker: Asker) -> list[Table]:
    if not asker.private:
        return around(asker)
    games = _for_a_move(asker)
    return [min(games, key=lambda t: (t.deadline or inf, -where.latest_message_id(asker, t)))]


def _in_no_game(asker: Asker) -> NoReturn:
    if not asker.private:
        raise Declined(refusals.NO_GAME)
    # Whoever has left a table by link has no board to remind them of it.
    left = [table for table in asker.work.tables_of(asker.user_id) if table.venue.by_link]
    raise Declined(LEFT_BY_LINK, left[0]) if left else Declined(refusals.NO_GAMES)


ON_ITS_BUTTON: Final = or_else(refusals.UNKNOWN_BUTTON)  # open or not
OPEN_TABLE: Final = Scope(around).that(is_open)
MY_TABLE: Final = Scope(mine).that(is_open)
MY_LOBBY: Final = MY_TABLE.allowing(checks.check_lobby)
MY_GAME: Final = MY_TABLE.that(is_dealt).allowing(checks.check_playing)
MY_MOVE: Final = replace(MY_GAME, candidates=_for_a_move, doubts=where.may_mean_another)
# For a question, which changes nothing: in private the likeliest game is taken without asking.
GAME_IN_HAND: Final = Scope(_in_hand).that(is_open).that(is_dealt)
GAME_ON_THE_CLOCK: Final = replace(GAME_IN_HAND, candidates=_first_to_run_out)

"""From a table to the snapshots that views may see. This is where secrets are left behind."""

from engine.record import fingerprint
from engine.view import PublicView, public_view, seat_view
from stortok_bot.model.snapshots import Board, Hand, Hold, Prompt, Sitter
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Lesson, Step
from stortok_bot.service.work import Work


def board_of(work: Work, table: Table, public: PublicView | None = None) -> Board:
    group, game = None if table.solo else work.tx.groups.get(table.chat_id), table.game
    fool_id = group.fool_id if group else None
    sitters = tuple(
        Sitter(
            name=seat.name,
            joined=seat.joined,
            level=seat.level,
            left=seat.left,
            away=seat.away,
            fool=fool_id is not None and seat.user_id == fool_id,
            wants_cancel=seat.wants_cancel,
            losses=seat.losses,
        )
        for seat in table.seats
    )
    return Board(
        id=table.id,
        title=group.title if group else "",
        solo=table.solo,
        phase=table.phase,
        options=table.options,
        sitters=sitters,
        number=table.number,
        public=public or (public_view(game.state) if game else None),
        steps=tuple(game.recent) if game else (),
        deadline=table.deadline,
        expires_at=table.expires_at,
        hold=_hold_on(table),
        fingerprint=fingerprint(game.salt, game.deck) if game else "",
        ending=table.ending,
        next_id=table.next_id,
    )


def hand_of(
    work: Work,
    table: Table,
    seat: int,
    *,
    offers_moves: bool,
    result: Step | None = None,
    prompt: Prompt | None = None,
) -> Hand:
    view = seat_view(table.dealt.state, seat)
    if offers_moves:
        lessons = tuple(table.turn.lessons) if table.turn else ()
    else:
        is_news = result is None and table.is_open and Lesson.TRUMPS in table.seats[seat].lessons
        lessons = (Lesson.TRUMPS,) if is_news else ()
    return Hand(board_of(work, table, view.public), view, offers_moves, result, prompt, lessons)


def _hold_on(table: Table) -> Hold | None:
    if table.desertion is not None:
        return Hold.DESERTED
    if table.paused_at is not None:
        return Hold.PAUSED
    return None if table.silenced_at is None else Hold.SILENCED

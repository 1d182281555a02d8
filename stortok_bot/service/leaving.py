"""Getting up, resigning and cancelling."""

from engine import play
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.snapshots import Say
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Ending, Phase
from stortok_bot.service import endings, flow, lobby
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import my_game, my_seat, open_table
from stortok_bot.service.work import Work


def leave(errand: Errand) -> None:
    table, request = open_table(errand), errand.request
    phase = table.phase
    from_lobby = request.tap and not request.private and errand.intent.table_id is not None
    if from_lobby and phase is not Phase.LOBBY:
        raise Declined(Notice.ALREADY_DEALT)  # a lobby's button, tapped just after the deal
    seat = table.seat_of(errand.user_id)
    if seat is None or table.seats[seat].left:
        raise Declined(Notice.NOT_SEATED if seat is None else Notice.YOU_LEFT)
    get_up(errand.work, table, seat)
    if phase is Phase.LOBBY and (request.tap or request.private):
        errand.answer(Notice.GOT_UP)
    elif phase is Phase.PLAYING and table.is_open:
        errand.answer(Notice.LEFT)


def member_left(errand: Errand) -> None:
    for table in errand.work.tables_of(errand.user_id):
        seat = table.seat_of(errand.user_id)
        if table.chat_id == errand.chat_id and seat is not None and not table.seats[seat].left:
            get_up(errand.work, table, seat)


def get_up(work: Work, table: Table, seat_number: int) -> None:
    if table.phase is Phase.LOBBY:
        user_id = table.seats.pop(seat_number).user_id
        assert user_id is not None
        work.tx.seats.remove(table.id, user_id)
        lobby.changed(work, table)
    elif table.phase is Phase.BREAK or table.solo:
        endings.abandon(work, table, Ending.CANCELLED)
    else:
        flow.step_aside(work, table, seat_number)


def ask_to_resign(errand: Errand) -> None:
    table, _ = _my_game_with_cards(errand)
    errand.write(Say(Notice.CONFIRM_RESIGN, table.id, {"user": errand.user_id}))


def resign(errand: Errand) -> None:
    errand.check_asker()
    table, seat = _my_game_with_cards(errand)
    work, game = errand.work, table.dealt
    work.post_to(table.on_turn, Kind.REFRESH, table)
    game.state, game.resigned = play.resign(game.state, seat), seat
    _remove_question(errand)
    endings.finish(work, table, Ending.RESIGNED)


def dismiss(errand: Errand) -> None:
    errand.check_asker()
    _remove_question(errand)


def cancel(errand: Errand) -> None:
    table, request = open_table(errand), errand.request
    phase = table.phase
    if phase is Phase.PLAYING and not request.admin and not _all_agree(errand, table):
        return
    if phase is Phase.LOBBY and not request.admin and table.opener_id not in (None, errand.user_id):
        raise Declined(Notice.CANCEL_DENIED)
    if phase is Phase.BREAK and not request.admin:
        my_seat(errand, table)
    endings.abandon(errand.work, table, Ending.CANCELLED)
    if phase is Phase.LOBBY:
        errand.answer(Notice.LOBBY_CLOSED)
    elif request.private and not table.solo:
        errand.answer(Notice.GAME_CANCELLED)


def call_off(errand: Errand) -> None:
    if open_table(errand).phase is Phase.PLAYING:
        raise Declined(Notice.ALREADY_DEALT)
    cancel(errand)


def play_on(errand: Errand) -> None:
    table, _ = my_game(errand)
    for seat in table.seats:
        seat.wants_cancel = False
    errand.work.save(table)
    errand.work.show_board(table)
    _remove_question(errand)


def _all_agree(errand: Errand, table: Table) -> bool:
    """Count the sender's vote to cancel, and say how it stands."""
    if not table.seats_actively(errand.user_id):
        raise Declined(Notice.CANCEL_DENIED)
    work, seat = errand.work, table.seats[my_seat(errand, table)]
    first = not any(other.wants_cancel for other in table.seats)
    seat.wants_cancel = True
    missing = sum(other.present and not other.wants_cancel for other in table.seats)
    if not missing:
        return True
    work.save(table)
    work.show_board(table)
    if first:
        work.announce(table, Notice.CANCEL_ASKED, seat=table.seats.index(seat))
    if not first or errand.request.tap or errand.request.private:
        errand.answer(Notice.CANCEL_COUNTED, count=missing)
    return False


def _my_game_with_cards(errand: Errand) -> tuple[Table, int]:
    table, seat = my_game(errand)
    if not table.dealt.state.hands[seat]:
        raise Declined(Notice.YOU_ARE_OUT)
    return table, seat


def _remove_question(errand: Errand) -> None:
    errand.work.post(errand.request.chat_id, Kind.DELETE, message=errand.request.message_id)

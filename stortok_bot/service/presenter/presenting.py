"""What each event makes the bot say, and to whom."""

from stortok_bot.model import events
from stortok_bot.model.board import Ending, Mover, Phase
from stortok_bot.model.events import Absence
from stortok_bot.model.intents import MOVE
from stortok_bot.model.requests import Tap, Typed
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.chores import Delete, Unpin
from stortok_bot.service.outbox.daily_messages import refresh_lists_with
from stortok_bot.service.outbox.group_messages import MentionPlayer, ShowBoard, ShowEnding
from stortok_bot.service.outbox.lobby_messages import Invite, SuggestDeal
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.review_messages import ShowReview
from stortok_bot.service.outbox.seat_messages import (
    RefreshHand,
    ShowHand,
    ShowReceipt,
    ShowTurn,
)
from stortok_bot.service.presenter import asides, milestones, paces, zones
from stortok_bot.service.presenter.audience import Audience
from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import clock, leaving, lesson, lobby, nudge
from stortok_bot.views.hand import Prompt


def present(work: Work, request: Tap | Typed | None = None) -> None:
    """Tell of all that has happened since it was last called. `request` is what led to it."""
    while work.events:
        event = work.events.pop(0)
        milestones.note(work, event)
        zones.ask_if_due(work, event)
        _tell(audience_of(work, event.table), event, request)


def is_told(work: Work, table: Table) -> bool:
    """Whether no word of the turn still waits to be sent to its player."""
    player, waiting = work.player_at(table.on_turn), work.tx.outbox.kinds_waiting
    if player is None or player.reachable is False:
        return MentionPlayer.kind not in waiting(table.venue.chat_id, table.id)
    return waiting(player.id, table.id).isdisjoint({ShowTurn.kind, ShowReceipt.kind})


def offer_lesson(work: Work, table: Table) -> None:
    """To those for whom this is the first table: once, and as soon as the bot can write to them."""
    for player in filter(None, map(work.player_at, table.seats)):
        if player.reachable and not player.has_played and not player.lesson_offered:
            player.lesson_offered = True
            post(work, player.id, lesson.OFFER)


def withdraw_lobby(work: Work, table: Table, user_id: int) -> None:
    screen = work.tx.tables.screens_of(table).private.pop(user_id, None)
    if screen and screen.lobby_id:
        post(work, user_id, Delete(screen.lobby_id))


def _tell(to: Audience, event: events.TableEvent, request: Tap | Typed | None) -> None:
    work, table = to.work, to.table
    match event:
        case events.Moved():
            _moved(to, event, request)
        case events.Called():
            if event.occasion is events.Occasion.TURN and (player := to.player(event.seat)):
                asides.clear(work, table, player.id, for_a_call=True)
            to.call(event.seat, event.turn, event.occasion)
        case events.TurnBegan():
            if user_id := table.seats[event.seat].user_id:
                to.screens.of(user_id).failed_try = None
            to.screens.time_given_by = None
            to.show_move()
        case events.Changed():
            to.show_table()
        case events.LobbyChanged():
            offer_lesson(work, table)
            to.show_table()
        case events.GotUp():
            withdraw_lobby(work, table, event.user_id)
        case events.DealSuggested():
            to.reach([table.opener_id] if table.opener_id else [], lambda _: SuggestDeal())
        case events.Invited():
            to.reach(event.user_ids, lambda users: Invite(users[0], users[1:]))
        case events.Notified():
            to.tell_of_lobby(event)
        case events.NextWeekOpened():
            to.show_next_week()
        case events.StartCame():
            to.to_group(ShowBoard(fresh=True))
        case events.Dealt():
            _dealt(to)
        case events.PlanChanged():
            to.to_seat(event.seat, RefreshHand())
        case events.Undone() if isinstance(request, Tap):
            to.to_seat(event.seat, RefreshHand())
        case events.Undone() | events.PlayerFound():
            to.to_seat(event.seat, ShowHand(Prompt.ASKED))
        case events.PlayerLost():
            to.to_group(MentionPlayer(table.dealt.state.moves_made))
        case events.ClockChanged():
            to.show_clock()
        case events.TimeGiven():
            to.screens.time_given_by = event.seat
            to.show_clock()
        case events.Paused():
            to.screens.paused_by = event.seat
            to.show_clock()
            to.tell_what_a_board_shows(clock.PausedBy(event.seat), but=event.seat)
        case events.Resumed():
            to.tell_what_a_board_shows(clock.ResumedBy(event.seat), but=event.seat)
        case events.PaceEvent():
            paces.tell(to, event)
            for seat in range(len(table.seats)) if isinstance(event, events.PaceChanged) else ():
                to.to_seat(seat, RefreshHand())
        case events.StandInProposed():
            to.ask(event.voters, nudge.StandInAsked(event.seat, event.turn))
        case events.WentAway():
            _went_away(to, event.seat, event.cause)
        case events.Left():
            to.tell_the_others(leaving.HasLeft(event.seat), but=event.seat)
            to.to_seat(event.seat, RefreshHand())
        case events.CameBack():
            to.to_seat(event.seat, RefreshHand())
            to.tell_what_a_board_shows(leaving.IsBack(event.seat), but=event.seat)
        case events.Deserted():
            to.announce(clock.DESERTED)
        case events.CancelProposed():
            to.show_table()
            to.propose(leaving.CancelAsked(event.seat), by=event.seat)
        case events.CancelAgreed():
            to.show_table()
            to.tell_what_a_board_shows(leaving.AgreesToCancel(event.seat), but=event.seat)
        case events.CancelRejected():
            to.show_table()
            to.tell_the_others(leaving.PlaysOn(event.seat), but=event.seat)
        case events.VoteLapsed():
            to.show_table()
            to.tell_what_a_board_shows(leaving.VoteLapsed(event.seat))
        case events.Ended():
            _ended(to, event, request)
        case events.Discarded():
            refresh_lists_with(work, table)
            asides.clear(work, table, table.venue.chat_id)
            if latest := work.tx.seats.latest_message(table.id, table.venue.chat_id):
                post(work, table.venue.chat_id, Delete(latest.message_id))
        case events.Reviewed():
            to.to_seat(event.seat, ShowReview())
            to.to_seat(event.seat, ShowReview(chart=True))
        case events.GroupLost():
            to.to_seat(
                table.game.state.turn if table.on_turn and table.game else None, RefreshHand()
            )
        case events.GroupRegained():
            if to.screens.ending_owed:
                to.screens.ending_owed = False
                to.announce(ShowEnding())
            if table.is_open:
                to.show_table()
        case events.Relocated():
            if not event.keeps_messages:
                to.screens.board_id = None
            to.show_table()
        case _:
            raise NotImplementedError(event)


def _dealt(to: Audience) -> None:
    table = to.table
    for number, seat in enumerate(table.seats):
        if seat is not table.on_turn or (table.turn and table.turn.auto_at):
            to.to_seat(number, ShowHand(Prompt.DEALT))
    to.show_deal()


def _moved(to: Audience, moved: events.Moved, request: Tap | Typed | None) -> None:
    """The receipt replaces the message that was tapped, or the turn's, or else is sent anew."""
    seat, step = to.table.seats[moved.seat], moved.step
    if seat.user_id is None:
        return
    if step.mover is Mover.STAND_IN:
        if step.event.went_out and not seat.left:
            to.to_seat(moved.seat, ShowReceipt(moved.turn, step.mover, anew=True))
        return
    screen = to.screens.of(seat.user_id)
    screen.failed_try = None
    if screen.explains_plans and (player := to.player(moved.seat)):
        player.plans_explained = True
    # An edit may be far off the screen, and a timeout or going out must not be missed.
    anew = step.mover is Mover.TIMEOUT or (step.mover is Mover.ORDER and step.event.went_out)
    tapped = None
    if step.mover is Mover.SELF and request and request.origin.private:
        if isinstance(request, Tap) and request.intent.verb == MOVE and to.table.is_open:
            tapped = (request.message.message_id, request.message.picture)
            to.screens.forget_message(seat.user_id, request.message.message_id)
        anew = tapped is None
    asides.clear(to.work, to.table, seat.user_id)
    if to.table.is_open:
        to.to_seat(moved.seat, ShowReceipt(moved.turn, step.mover, tapped, anew))


def _went_away(to: Audience, seat: int, cause: Absence) -> None:
    if cause is not Absence.TIMEOUTS:  # whose receipt says it all
        to.to_seat(seat, RefreshHand())
    if (player := to.player(seat)) and player.reachable is False:
        voted = cause is Absence.VOTED
        to.to_group((nudge.HandedOverInGroup if voted else clock.AwayInGroup)(seat, player.id))
    elif cause is Absence.VOTED:
        to.to_seat(seat, nudge.SeatHandedOver(seat))
    to.tell_what_a_board_shows(leaving.IsAway(seat), but=seat)


def _ended(to: Audience, ended: events.Ended, request: Tap | Typed | None) -> None:
    table = to.table
    refresh_lists_with(to.work, table)
    for user_id in list(to.screens.private):
        asides.clear(to.work, table, user_id)
    if table.ending is Ending.GROUP_SILENT:
        for number, seat in enumerate(table.seats):
            if table.game is not None and not seat.left:
                to.to_seat(number, ShowEnding())
        return
    to.show_table()
    if table.game is not None:
        to.to_group(Unpin())
    if ended.was is not Phase.LOBBY:
        # Whatever the player has typed, or was asked, stands below the live message.
        is_in_sight = table.ending is Ending.PLAYED_OUT and not isinstance(request, Typed)
        to.show_ending(ended.by, is_in_sight=is_in_sight)
    elif table.ending is Ending.LOBBY_IDLE and table.user_ids:
        to.announce(ShowNews(lobby.CLOSED_IDLE))

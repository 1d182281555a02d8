"""From a table to the snapshots that views may see. This is where secrets are left behind."""

from dataclasses import replace

from engine.cards import Card
from engine.record import fingerprint
from engine.view import PublicView, public_view, seat_view
from stortok_bot.model.board import Board, Hold, Mover, Phase, PublicSeat, Step, Tip
from stortok_bot.model.people import Order, Player
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand


def board_of(work: Work, table: Table, public: PublicView | None = None) -> Board:
    group, game = work.group_of(table), table.game
    fool_id = group.fool_id if group else None
    seats = tuple(
        PublicSeat(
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
        title=group.title if group else _opener_name(table),
        venue=table.venue,
        phase=table.phase,
        options=table.options,
        seats=seats,
        number=table.number,
        public=public or (public_view(game.state) if game else None),
        steps=tuple(game.recent) if game else (),
        deadline=table.deadline,
        expires_at=table.expires_at,
        hold=_hold_on(table),
        fingerprint=fingerprint(game.salt, game.deck) if game else "",
        ending=table.ending,
        next_id=table.next_id,
        badge=table.badge,
        invited=tuple(seat.name for seat in work.awaited_at(table)),
        is_lesson=table.is_lesson,
        message_id=work.tx.tables.screens_of(table).board_id,
    )


def hand_of(work: Work, table: Table, number: int, player: Player) -> Hand:
    view, seat = seat_view(table.dealt.state, number), table.seats[number]
    is_called = (
        table.on_turn is seat and not seat.left and (table.turn is None or table.turn.called)
    )
    return Hand(
        board_of(work, table, view.public),
        view,
        offers_moves=is_called,
        recap=_recap(table, number),
        played_for=tuple(seat.played_for.values()),
        plan=seat.plan,
        last_plan=seat.first_offer,
        offers_order=table.slow and player.standing_order == Order.NONE,
        waits_to_begin=table.slow and seat.last_step is None,
    )


def _recap(table: Table, number: int) -> tuple[Step, ...]:
    """Every move since the last that the player made themselves, or lost to the clock."""
    game, played_for = table.dealt, table.seats[number].played_for

    def since_own(steps: tuple[Step, ...]) -> tuple[Step, ...] | None:
        first = len(game.moves) - len(steps)
        for at, step in reversed(list(enumerate(steps))):
            by_other = step.mover is Mover.STAND_IN or first + at in played_for
            if step.event.seat == number and not by_other:
                return steps[at + 1 :]
        return None if first else steps

    recent = since_own(tuple(game.recent))
    return (since_own(table.steps()) or ()) if recent is None else recent


def last_cards_of(table: Table) -> tuple[Card, ...]:
    """The Stortok's hand, which is no secret once the game is over."""
    if table.phase is not Phase.FINISHED or (loser := table.dealt.state.loser) is None:
        return ()
    return seat_view(table.dealt.state, loser).hand


def with_tips(hand: Hand, table: Table) -> Hand:
    if hand.offers_moves:
        tips = tuple(table.turn.tips) if table.turn else ()
        return replace(hand, tips=tips) if tips else hand
    is_new = table.is_open and Tip.TRUMPS in table.seats[hand.view.seat].tips
    return replace(hand, tips=(Tip.TRUMPS,)) if is_new and hand.result is None else hand


def _opener_name(table: Table) -> str:
    return table.opener.name if table.venue.by_link and table.opener else ""


def _hold_on(table: Table) -> Hold | None:
    if table.desertion is not None:
        return Hold.DESERTED
    if table.paused_at is not None:
        return Hold.PAUSED
    return None if table.silenced_at is None else Hold.SILENCED

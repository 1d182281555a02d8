"""From a table to the snapshots that views may see. This is where secrets are left behind."""

from functools import lru_cache
from typing import Final

from engine.cards import Card
from engine.record import fingerprint
from engine.view import public_view, seat_view
from stortok_bot.model.board import Board, Hold, Mover, Phase, PublicSeat, Step, Tip
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand

# A slow move may cost three messages: the receipt, the next turn, and one edit more.
_MOST_FOLLOWING_A_SLOW_GAME: Final = 3

# Each of a move's messages needs these anew, and they seldom change.
_public_seat: Final = lru_cache(maxsize=1024)(PublicSeat)
_fingerprint: Final = lru_cache(maxsize=256)(fingerprint)


def board_of(work: Work, table: Table) -> Board:
    group, game, screens = work.group_of(table), table.game, work.tx.tables.screens_of(table)
    fool_id = group.fool_id if group else None
    seats = tuple(
        _public_seat(
            name=seat.name,
            joined=seat.joined,
            level=seat.level,
            left=seat.left,
            away=seat.away,
            wants_cancel=seat.wants_cancel,
            losses=seat.losses,
            missed=seat.missed,
            fool=fool_id is not None and seat.user_id == fool_id,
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
        public=public_view(game.state) if game else None,
        steps=tuple(game.recent) if game else (),
        deadline=table.deadline,
        expires_at=table.expires_at,
        hold=_hold_on(table),
        paused_by=screens.paused_by,
        time_given_by=screens.time_given_by,
        fingerprint=_fingerprint(game.salt, game.deck) if game else "",
        ending=table.ending,
        next_id=table.next_id,
        badge=table.badge,
        invited=tuple(seat.name for seat in work.awaited_at(table)),
        gives_up_at=table.gives_up_at,
        start=table.start,
        options_shown=screens.options_shown,
        is_lesson=table.is_lesson,
        day=table.day,
        is_retry=table.is_retry,
        message_id=screens.board_id,
    )


def hand_of(work: Work, table: Table, number: int, player: Player, *, may_follow: bool) -> Hand:
    view, seat = seat_view(table.dealt.state, number), table.seats[number]
    is_called = (
        table.on_turn is seat and not seat.left and (table.turn is None or table.turn.called)
    )
    always_auto = player.order_in(slow_game=table.slow) is Order.AUTO
    has_plan = always_auto or (seat.plan is not None and view.public.moves_made > seat.plan_after)
    if is_called:
        tips = table.turn.tips if table.turn else []
    else:
        tips = [Tip.TRUMPS] if Tip.TRUMPS in seat.tips and seat.last_step is None else []
    return Hand(
        board_of(work, table),
        view,
        offers_moves=is_called,
        recap=recap_of(table, number),
        tip=tips[0] if tips else None,
        follows=table.venue.solo or (may_follow and is_followed(table)),
        is_slow=table.slow,
        plan=seat.plan or (AUTO if always_auto else None),
        is_left_by_plan=has_plan and table.turn is not None and table.turn.auto_at is None,
        explains_plans=not player.plans_explained,
        offers_order=table.slow and player.standing_order == Order.NONE,
    )


def is_followed(table: Table) -> bool:
    """Whether the messages of those who wait are edited after every move."""
    is_small = len(table.user_ids) <= _MOST_FOLLOWING_A_SLOW_GAME
    return not table.slow or (table.venue.by_link and is_small)


def recap_of(table: Table, number: int) -> tuple[Step, ...]:
    """The last move that the player made themselves or lost to the clock, and every move since."""
    game, seat = table.dealt, table.seats[number]

    def from_own(steps: tuple[Step, ...]) -> tuple[Step, ...] | None:
        first = len(game.moves) - len(steps)
        known = tuple(seat.played_for.get(first + at, step) for at, step in enumerate(steps))
        for at, step in reversed(list(enumerate(known))):
            if step.event.seat == number and step.mover in (Mover.SELF, Mover.TIMEOUT):
                with_draw = seat.last_step if not seat.played_for else None
                return (with_draw or step, *known[at + 1 :])
        return None if first else known

    if table.began_mid_game and seat.last_step is None:
        return tuple(step for step in game.recent[-1:] if step.event.seat != number)
    recent = from_own(tuple(game.recent))
    return (from_own(table.steps()) or ()) if recent is None else recent


def last_cards_of(table: Table) -> tuple[Card, ...]:
    """The Stortok's hand, which is no secret once the game is over."""
    if table.phase is not Phase.FINISHED or (loser := table.dealt.state.loser) is None:
        return ()
    return seat_view(table.dealt.state, loser).hand


def _opener_name(table: Table) -> str:
    return table.opener.name if table.venue.by_link and table.opener else ""


def _hold_on(table: Table) -> Hold | None:
    if table.desertion is not None:
        return Hold.DESERTED
    if table.paused_at is not None:
        return Hold.PAUSED
    return None if table.silenced_at is None else Hold.SILENCED

"""A player's one live message about a game: their turn, or what they see while they wait."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Final

from engine.view import SeatView
from stortok_bot.model.board import Board, Mover, PublicSeat, Step, Tip
from stortok_bot.model.plan import AUTO, Plan, is_last_stand
from stortok_bot.views import artwork, buttons, lesson, menu, narration, plan
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import MAX_CAPTION, MAX_TEXT, Message, Row, View, fits
from stortok_bot.views.names import place_name, seat_names, table_name
from stortok_bot.views.peek import by_tier
from stortok_bot.views.recap import has_planned, recap
from stortok_bot.views.translator import Translator, later


class Prompt(StrEnum):
    ASKED = "asked"
    DEALT = "dealt"
    REMINDER = "reminder"
    MORNING = "morning"
    RESUMED = "resumed"
    NUDGED = "nudged"
    TAPS_LOST = "taps_lost"
    RESTORED = "restored"


_TURN_HEADINGS: Final = {
    Prompt.REMINDER: later("⏰ <b>Your turn is running out</b>"),
    Prompt.MORNING: later("☀️ <b>Good morning! Your turn</b>"),
    Prompt.RESUMED: later("▶️ <b>The pause is over. Your turn</b>"),
    Prompt.NUDGED: later("👋 <b>The others are waiting. Your turn</b>"),
    Prompt.TAPS_LOST: later("🔌 <b>I was offline. If you tapped, tap again. Your turn</b>"),
    Prompt.RESTORED: later("💾 <b>The game was restored from a backup. Your turn</b>"),
}
_RECEIPT_HEADINGS: Final = {
    Mover.SELF: later("<b>Move made</b>"),
    Mover.STAND_IN: later("<b>Move made</b>"),
    Mover.TIMEOUT: later("⏰ <b>Your time ran out</b>"),
    Mover.ORDER: later("⚡ <b>Played as you planned</b>"),
}
_LONGEST_RECAP: Final = 100  # moves; more would never fit a message


class Hand(View):
    """Off turn it may fall behind, and then holds only what no rival's move can make untrue."""

    board: Board
    view: SeatView
    offers_moves: bool = False
    recap: tuple[Step, ...] = ()  # the reader's last move of their own, and all since
    prompt: Prompt | None = None
    tip: Tip | None = None
    follows: bool = False  # it is kept up to date while the reader waits
    asked_at: float | None = None  # if it does not follow, it shows the table as it was then
    is_slow: bool = False
    plan: Plan | None = None
    is_left_by_plan: bool = False  # the plan leaves this turn to the reader
    explains_plans: bool = False
    offers_order: bool = False  # to make forced takes for them, should this be one
    menu_open: bool = False

    def render(self, _: Translator, pictures: bool) -> Message:
        names, rows = seat_names(_, self.board), _rows(_, self)
        # A notification shows the first lines alone, so they are what one needs to think with.
        head = _call(_, self) if self.offers_moves else _heading(_, self)
        state, advice = None if self.offers_moves else _state(_, self, names), _advice(_, self)
        rest = paragraphs(lines(state, _position(_, self, names)), advice)
        room = 2 if advice and self.offers_moves else 3  # so that a turn keeps to eight lines

        steps = self.recap
        if self.offers_moves and len(steps) == room + 1 and self.has_had_receipt:
            steps = steps[1:]  # it is not worth a fold

        def text(most: int) -> str:
            return lines(head, recap(_, steps, names, self.view.seat, most, room), rest)

        lengths = range(min(len(steps), _LONGEST_RECAP), -1, -1)
        if pictures:
            # What a plan did counts for more than a picture.
            for most in lengths[:1] if has_planned(self.recap) else lengths:
                if fits(caption := text(most), MAX_CAPTION):
                    picture = partial(_picture, _, self)
                    return Message(caption, rows, picture, shares_picture=not self.pictures_cards)
        return Message(next(t for t in map(text, lengths) if fits(t, MAX_TEXT)), rows)

    @property
    def me(self) -> PublicSeat:
        return self.board.seats[self.view.seat]

    @property
    def own_move(self) -> Step | None:
        """The latest that was made for the reader's seat, by whomever."""
        for step in reversed(self.recap):
            if step.event.seat == self.view.seat:
                return step
        return None

    @property
    def has_had_receipt(self) -> bool:
        """Whether the recap begins with a move that the reader made, and has seen the result of."""
        first = self.recap[0]
        is_own = first.event.seat == self.view.seat and first.mover is Mover.SELF
        return is_own and not self.board.venue.solo

    @property
    def shows_table(self) -> bool:
        return not self.me.left and (self.offers_moves or self.follows or self.asked_at is not None)

    @property
    def names_turn(self) -> bool:
        """Whether it says who is on turn now, which the next move makes untrue."""
        return not self.me.left and self.follows and not self.offers_moves

    @property
    def shows_cards(self) -> bool:
        """A stand-in changes the hand unannounced."""
        return bool(self.view.hand) and (self.shows_table or not (self.me.away or self.me.left))

    @property
    def pictures_cards(self) -> bool:
        return self.offers_moves or (self.prompt is Prompt.ASKED and self.shows_cards)

    @property
    def may_plan(self) -> bool:
        is_own = not self.me.left and bool(self.view.hand) and not self.me.away
        return is_own and not self.board.is_lesson and self.board.day is None

    @property
    def offers_plan(self) -> bool:
        """A receipt does, and so does the lead that is the receipt of the move before it."""
        has_just_moved = bool(self.recap) and self.recap[-1] is self.own_move
        return self.is_slow and self.may_plan and (has_just_moved or not self.offers_moves)

    @property
    def shows_how_plans_work(self) -> bool:
        """Just after a move, when the reader is sure to be looking."""
        is_receipt = self.own_move is not None and not self.offers_moves
        return self.explains_plans and self.offers_plan and is_receipt and self.plan is None


def _picture(_: Translator, seen: Hand) -> bytes:
    """A picture raises cards only where the caption offers them."""
    view = seen.view
    if seen.offers_moves:
        return artwork.hand(_, view)
    if not seen.pictures_cards:
        return artwork.trumps(_, view.public.trump)
    return artwork.hand(_, replace(view, public=replace(view.public, turn=None), playable=()))


def _place(_: Translator, board: Board) -> str:
    name, address = place_name(_, board), narration.board_address(board)
    linked = f'<a href="{address}">{name}</a>' if address else name
    number = table_name(_, board) if board.venue.group_id else None
    return dotted(linked, number, narration.game_number(_, board))


def _call(_: Translator, seen: Hand) -> str:
    view, top = seen.view, seen.view.public.to_beat
    if seen.prompt in _TURN_HEADINGS:
        heading = _(_TURN_HEADINGS[seen.prompt])
    elif seen.is_left_by_plan:
        heading = _("⚡ <b>Your turn, not your plan's</b>")
    else:
        heading = _("<b>Your turn</b>")
    if top is None:
        threat = _("When time is up, I lead {card} for you.", card=_.card(view.playable[0]))
    else:
        threat = _("When time is up, you take {card}.", card=_.card(top))
    return lines(
        _task(_, view),
        narration.with_clock(_, seen.board, dotted(heading, _place(_, seen.board))),
        threat if seen.prompt is Prompt.REMINDER else None,
    )


def _task(_: Translator, view: SeatView) -> str:
    public = view.public
    if public.to_beat is None:
        return _("<b>You lead:</b> play any card.")
    if len(public.pile) > 1:
        after_a_take = _("taking it uncovers {card}", card=_.card(public.pile[-2]))
    else:
        after_a_take = _("taking it empties the pile")
    to_beat = narration.card_to_beat(_, public)
    return dotted(to_beat, None if view.playable else _("you cannot beat it"), after_a_take)


def _heading(_: Translator, seen: Hand) -> str:
    own = seen.own_move
    if seen.prompt is Prompt.ASKED or (own and own.mover is Mover.STAND_IN and seen.view.hand):
        heading = _("<b>Your hand</b>")
    else:
        heading = _(_RECEIPT_HEADINGS[own.mover]) if own else _("<b>The cards are dealt</b>")
    return dotted(heading, _place(_, seen.board))


def _state(_: Translator, seen: Hand, names: list[str]) -> str | None:
    me, own = seen.me, seen.own_move
    safe = None if seen.view.hand else _("🎉 You are out, and safe.")
    if me.left:
        return _("You have left this game.")
    if safe or not me.away:
        mine = safe
    elif own and own.mover is Mover.TIMEOUT and seen.prompt is None:
        mine = _(
            "That makes two in a row. A stand-in plays your turns, with no pings, until you return."
        )
    else:
        mine = _("You are away, and a stand-in plays for you.")
    if seen.shows_table:
        return lines(mine, _whose_turn(_, seen, names))
    return mine or (None if own else _("I will call you when it is your turn."))


def _whose_turn(_: Translator, seen: Hand, names: list[str]) -> str:
    public = seen.view.public
    assert public.turn is not None
    name = names[public.turn]
    if seen.follows or seen.asked_at is None:
        turn = _("▶️ <b>{name}'s turn</b>", name=name)
    else:
        then = _.moment(seen.asked_at, seen.board.options.pace)
        turn = _("As of {time}: <b>{name}</b> to move", time=then, name=name)
    task = narration.card_to_beat(_, public) or _("Any card may be led.")
    return lines(narration.with_clock(_, seen.board, turn), task)


def _position(_: Translator, seen: Hand, names: list[str]) -> str:
    board, public = seen.board, seen.view.public
    hand = dotted(*(f"{mark}<b>{_.cards(cards)}</b>" for mark, cards in by_tier(seen.view)))
    stock = _("Stock: {count}", count=public.stock) if seen.shows_table else None
    has_asked_for_all = seen.prompt is Prompt.ASKED
    return lines(
        _("Your hand: {cards}", cards=hand) if seen.shows_cards else None,
        _rivals(_, seen, names) if seen.shows_table else None,
        dotted(narration.trumps(_, public.trump), stock),
        narration.house_rules(_, public.rules) if has_asked_for_all or not seen.own_move else None,
        narration.score(_, board, names) if has_asked_for_all else None,
    )


def _rivals(_: Translator, seen: Hand, names: list[str]) -> str:
    """In the order in which they play after the reader."""
    counts, seat = seen.view.public.counts, seen.view.seat
    told = []
    for rival in (*range(seat + 1, len(names)), *range(seat)):
        if counts[rival]:
            notes = ", ".join(narration.seat_notes(_, seen.board.seats[rival]))
            told.append(f"{names[rival]}: {_.card_count(counts[rival])}{notes and f' ({notes})'}")
    return dotted(*told)


def _advice(_: Translator, seen: Hand) -> str | None:
    """One piece at most."""
    view = seen.view
    if seen.board.is_lesson:
        return lesson.step(_, view.public) if seen.offers_moves else None
    if seen.plan is not None and seen.may_plan:
        if not seen.offers_moves:
            return plan.describe(_, seen.plan)
        if seen.plan != AUTO and is_last_stand(view):
            return _("⚡ Your rival has one card left, so your plan leaves this move to you.")
    if seen.tip is not None:
        return lesson.tip_text(_, seen.tip, view.public.trump)
    return plan.explain(_) if seen.shows_how_plans_work else None


def _rows(_: Translator, seen: Hand) -> list[Row]:
    board, view = seen.board, seen.view
    if seen.me.left:
        return []
    rows = buttons.move_rows(_, board.id, view.public, view.legal) if seen.offers_moves else []
    if board.is_lesson:
        return [*rows, buttons.row(_, board.id, lesson.SKIP)]
    more = menu.toggle(_, board.id, is_open=seen.menu_open)
    auto = plan.offer_button(_, board, seen.plan) if seen.offers_plan else None
    if auto and seen.offers_moves:
        rows.append([auto, more])
    elif seen.offers_moves and seen.offers_order and not view.playable:
        rows += [[plan.AUTOMATE.button(_, board.id)], [more]]
    else:
        rows += [[auto, plan.MORE.button(_, board.id)]] if auto else []
        rows.append([_likeliest(seen).button(_, board.id), more])
    if seen.menu_open:
        actions = menu.of_a_seat(board, on_turn=seen.offers_moves, may_plan=seen.may_plan)
        return menu.unfolded(_, board.id, actions, rows)
    return rows


def _likeliest(seen: Hand) -> buttons.Action:
    """What stands beside More…, which holds the rest."""
    if seen.me.away:
        return buttons.BACK
    if seen.offers_moves or seen.board.venue.solo:
        return buttons.HINT if seen.board.options.hints else buttons.MEMORY
    return buttons.NUDGE if seen.follows else buttons.TABLE

"""What one player sees of a game: their turn and their hand."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import takewhile
from typing import Final

from engine.cards import Card, same_colour
from engine.rules import Tier, tier_of
from engine.view import SeatView
from stortok_bot.model.board import Board, Mover, Phase, PublicSeat, Step, Tip
from stortok_bot.model.plan import Plan, is_last_stand
from stortok_bot.views import artwork, buttons, lesson, narration, plan
from stortok_bot.views.board import seat_lines, whose_turn
from stortok_bot.views.message import (
    MAX_CAPTION,
    MAX_TEXT,
    Message,
    Row,
    View,
    dotted,
    fits,
    lines,
    paragraphs,
)
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import SUIT_SIGNS, Translator, later


class Prompt(StrEnum):
    ASKED = "asked"
    DEALT = "dealt"
    REMINDER = "reminder"
    MORNING = "morning"
    RESUMED = "resumed"
    NUDGED = "nudged"


_TURN_HEADINGS: Final = {
    Prompt.REMINDER: later("⏰ <b>Your turn is running out</b>"),
    Prompt.MORNING: later("☀️ <b>Good morning! Your turn</b>"),
    Prompt.RESUMED: later("▶️ <b>The pause is over. Your turn</b>"),
    Prompt.NUDGED: later("👋 <b>The others are waiting. Your turn</b>"),
}
_RECEIPT_HEADINGS: Final = {
    Mover.SELF: later("<b>Move made</b>"),
    Mover.TIMEOUT: later("⏰ <b>Your time ran out</b>"),
    Mover.ORDER: later("⚡ <b>Played as you planned</b>"),
}
_LONGEST_RECAP: Final = 100  # moves; more would never fit a message
_TIPS: Final = {
    Tip.TRUMPS: later(
        "💡 There are two trump suits: any {high} beats any {low}, and any {low} beats the two "
        "plain suits.\nOtherwise the higher card wins. Do not be the last one holding cards!"
    ),
    Tip.TAKING: later(
        "💡 Whoever cannot beat the top card, or would rather not, takes that one card. The next "
        "player faces the card beneath it."
    ),
    Tip.TRICKS: later(
        "💡 Once everyone has played a card the trick is over, and whoever ended it leads any "
        "card. If the pile runs out, the next player leads."
    ),
}


class Hand(View):
    board: Board
    view: SeatView
    offers_moves: bool = False
    result: Step | None = None  # the reader's own move, just made
    prompt: Prompt | None = None
    tips: tuple[Tip, ...] = ()
    recap: tuple[Step, ...] = ()  # since the reader last moved themselves
    played_for: tuple[Step, ...] = ()  # those of them that a plan made
    plan: Plan | None = None
    last_plan: Plan | None = None
    offers_order: bool = False  # to make forced takes for them, should this be one
    waits_to_begin: bool = False  # they have yet to move in a slow game

    def render(self, _: Translator, pictures: bool) -> Message:
        board, view = self.board, self.view
        names = seat_names(_, board)
        # A notification shows the first lines alone, so they are what one needs to think with.
        head = lines(
            _task(_, view) if self.offers_moves else None,
            dotted([_heading(_, self), place_name(_, board), narration.game_number(_, board)]),
        )
        done = lines(
            plan.played_for(_, self.played_for[: -1 if self.result else None]),
            _result(_, self.result) if self.result else None,
        )
        rest = paragraphs(
            _terms(_, self) if self.offers_moves else _state(_, self, names),
            _cards(_, view) if view.hand else None,
            _table(_, self, names) if self.shows_table else None,
            _plan_line(_, self),
            *(_tip(_, tip, view) for tip in self.tips),
            lesson.step(_, view.public) if board.is_lesson and self.offers_moves else None,
        )
        steps = _since_result(self) if self.result else self.recap[-_LONGEST_RECAP:]
        recap = [narration.step_line(_, step, names) for step in steps]

        def text(cut: int) -> str:
            is_cut = cut or (not self.result and len(self.recap) > len(recap))
            return paragraphs(head, lines(done, "…" if is_cut else None, *recap[cut:]), rest)

        # After a plan the whole recap counts for more than a picture.
        cuts = range(len(recap) + 1)
        for cut in cuts[: 1 if self.played_for and not self.result else None] if pictures else ():
            if fits(caption := text(cut), MAX_CAPTION):
                picture, is_receipt = partial(_picture, _, self), not self.offers_moves
                return Message(caption, _rows(_, self), picture, shares_picture=is_receipt)
        return Message(next(t for t in map(text, cuts) if fits(t, MAX_TEXT)), _rows(_, self))

    @property
    def is_left_as_sent(self) -> bool:
        return not self.offers_moves and (self.result is None or self.me.away)

    @property
    def stands_for_board(self) -> bool:
        return self.board.venue.by_link and self.board.phase is Phase.PLAYING

    @property
    def shows_table(self) -> bool:
        return self.result is None or self.offers_moves or self.stands_for_board

    @property
    def me(self) -> PublicSeat:
        return self.board.seats[self.view.seat]

    @property
    def may_plan(self) -> bool:
        playing = self.board.phase is Phase.PLAYING and not self.board.is_lesson
        return playing and bool(self.view.hand) and not self.me.left and not self.me.away

    @property
    def invites_plan(self) -> bool:
        return self.result is not None or (self.waits_to_begin and not self.view.on_turn)


class Peek(Notice):
    """A popup holds 200 characters, and a hand up to 35 cards."""

    view: SeatView

    def words(self, _: Translator, board: Board | None) -> str:
        view = self.view
        if not view.hand:
            return _("You are out, and safe.")
        tiers = {Tier.PLAIN: "", Tier.LOW_TRUMP: "☆ ", Tier.HIGH_TRUMP: "★ "}
        rows = [mark + _.cards(cards) for tier, mark in tiers.items() if (cards := _of(view, tier))]
        if not view.on_turn:
            return lines(*rows)
        if view.public.to_beat is None:
            return paragraphs(lines(*rows), _("Your turn: lead any card."))
        return paragraphs(
            lines(*rows), _("Your turn: beat {card}.", card=_.card(view.public.to_beat))
        )


def _picture(_: Translator, seen: Hand) -> bytes:
    """A picture raises cards only where the caption offers them."""
    view = seen.view
    if seen.offers_moves:
        return artwork.hand(_, view)
    if seen.result is not None:
        return artwork.trumps(_, view.public.trump)
    return artwork.hand(_, replace(view, public=replace(view.public, turn=None), playable=()))


def _heading(_: Translator, seen: Hand) -> str:
    if seen.offers_moves and seen.result and seen.result.mover is Mover.TIMEOUT:
        return _(_RECEIPT_HEADINGS[Mover.TIMEOUT])
    if seen.offers_moves:
        special = seen.prompt and _TURN_HEADINGS.get(seen.prompt)
        return _(special) if special else _("<b>Your turn</b>")
    if seen.result is not None:
        return _(_RECEIPT_HEADINGS.get(seen.result.mover, _RECEIPT_HEADINGS[Mover.SELF]))
    return _("<b>The cards are dealt</b>") if seen.prompt is Prompt.DEALT else _("<b>Your hand</b>")


def _result(_: Translator, step: Step) -> str:
    event = step.event
    card = _.card(event.card)
    if event.took:
        told = _("You took {card}.", card=card)
    elif event.drew is None:
        told = _("You played {card}.", card=card)
    else:
        told = _("You played {card} and drew <b>{drew}</b>.", card=card, drew=_.card(event.drew))
    return told


def _since_result(seen: Hand) -> list[Step]:
    """The moves that a board would show after the reader's own."""
    steps = reversed(seen.board.steps if seen.stands_for_board else ())
    return list(takewhile(lambda step: step.event.seat != seen.view.seat, steps))[::-1]


def _task(_: Translator, view: SeatView) -> str:
    top = view.public.to_beat
    if top is None:
        return _("<b>You lead:</b> play any card.")
    return narration.card_to_beat(_, top, view.public.trump)


def _terms(_: Translator, seen: Hand) -> str:
    view, top = seen.view, seen.view.public.to_beat
    if top is None:
        threat = _("When time is up, I lead {card} for you.", card=_.card(view.playable[0]))
    else:
        threat = _("When time is up, you take {card}.", card=_.card(top))
    return lines(
        None if view.playable else _("None of your cards beats it, so take it."),
        dotted([narration.clock(_, seen.board), narration.board_link(_, seen.board)]),
        threat if seen.prompt is Prompt.REMINDER else None,
    )


def _plan_line(_: Translator, seen: Hand) -> str | None:
    if not seen.may_plan:
        return None
    if seen.plan is not None and seen.offers_moves and is_last_stand(seen.view):
        return _("⚡ Your rival has one card left, so your plan leaves this move to you.")
    if seen.plan is not None:
        return plan.describe(_, seen.plan)
    is_new = seen.invites_plan and seen.last_plan is None and not seen.board.venue.solo
    return _("⚡ Plan your next turns, and nobody has to wait for you.") if is_new else None


def _state(_: Translator, seen: Hand, names: list[str]) -> str | None:
    board, view, public = seen.board, seen.view, seen.view.public
    safe = None if view.hand else _("🎉 You are out, and safe.")
    if board.phase is Phase.FINISHED:
        return safe or _("The game is over.")
    if board.phase is not Phase.PLAYING:
        return _("This game was cancelled, with no result.")
    if board.seats[view.seat].left:
        return _("You have left this game.")
    if seen.result and seen.me.away and not safe:
        return _(
            "That makes two in a row. A stand-in plays your turns, with no pings, until you return."
        )
    if seen.stands_for_board and not view.on_turn and (safe or not seen.me.away):
        return lines(safe, whose_turn(_, board, public, names))
    if safe or seen.result is not None or public.turn is None:
        return safe
    top = narration.card_to_beat(_, public.to_beat, public.trump) if public.to_beat else None
    if board.seats[view.seat].away:
        return lines(top, _("You are away, and a stand-in plays for you."))
    if view.on_turn:  # and a plan is about to move
        return top
    name = names[public.turn]
    return lines(top, _("{name} is on turn. I will tell you when it is yours.", name=name))


def _of(view: SeatView, tier: Tier) -> list[Card]:
    return [card for card in view.hand if tier_of(card, view.public.trump) is tier]


def _cards(_: Translator, view: SeatView) -> str:
    labels = {
        Tier.PLAIN: _("Plain"),
        Tier.LOW_TRUMP: narration.low_trump(_, view.public.trump),
        Tier.HIGH_TRUMP: narration.high_trump(_, view.public.trump),
    }
    return lines(
        *(f"{label}: <b>{_.cards(_of(view, tier)) or '–'}</b>" for tier, label in labels.items())
    )


def _table(_: Translator, seen: Hand, names: list[str]) -> str:
    public, seat, size = seen.view.public, seen.view.seat, len(names)
    stock, rules = narration.stock(_, public.stock), narration.house_rules(_, public.rules)
    if seen.stands_for_board:
        return lines(seat_lines(_, seen.board, public, names), stock, rules)
    rivals = [rival % size for rival in range(seat + 1, seat + size) if public.counts[rival % size]]
    counts = [f"{names[rival]}: {_.card_count(public.counts[rival])}" for rival in rivals]
    return lines(dotted([*counts, stock]), rules)


def _tip(_: Translator, tip: Tip, view: SeatView) -> str:
    trump = view.public.trump
    return _(_TIPS[tip], high=SUIT_SIGNS[trump], low=SUIT_SIGNS[same_colour(trump)])


def _rows(_: Translator, seen: Hand) -> list[Row]:
    board, view, me = seen.board, seen.view, seen.me
    planning: list[Row] = []
    if seen.may_plan and (seen.invites_plan or (seen.plan and not seen.offers_moves)):
        planning = plan.offer_rows(_, board, seen.plan, seen.last_plan, brief=seen.offers_moves)
    if seen.offers_moves:
        extras = [buttons.MEMORY, *([buttons.HINT] if board.options.hints else []), buttons.MENU]
        moves = buttons.move_rows(_, board.id, view.public, view.legal)
        if seen.offers_order and not view.playable:
            moves.append(buttons.row(_, board.id, plan.AUTOMATE))
        last = buttons.row(_, board.id, *([lesson.SKIP] if board.is_lesson else extras))
        return [*moves, *planning, last]
    if board.phase is not Phase.PLAYING or me.left:
        return []
    if seen.result is not None and me.away:
        return [buttons.row(_, board.id, buttons.BACK)]
    if seen.result is not None:
        as_on_board = buttons.row(_, board.id, buttons.NUDGE, buttons.MENU)
        return [*planning, as_on_board] if seen.stands_for_board else planning
    return [
        *planning,
        buttons.row(_, board.id, buttons.BACK if me.away else buttons.MEMORY, buttons.MENU),
    ]

"""What one player sees of a game: their turn and their hand."""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Final

from engine.cards import Card, same_colour
from engine.rules import Tier, tier_of
from engine.view import SeatView
from stortok_bot.model.board import Board, Mover, Phase, Step, Tip
from stortok_bot.views import artwork, buttons, lesson, narration
from stortok_bot.views.message import (
    MAX_CAPTION,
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


_TURN_HEADINGS: Final = {
    Prompt.REMINDER: later("⏰ <b>Your turn is running out</b>"),
    Prompt.MORNING: later("☀️ <b>Good morning! Your turn</b>"),
    Prompt.RESUMED: later("▶️ <b>The pause is over. Your turn</b>"),
}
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

    def render(self, _: Translator, pictures: bool) -> Message:
        board, view = self.board, self.view
        names = seat_names(_, board)
        heading = dotted([_heading(_, self), place_name(_, board), narration.game_number(_, board)])
        result = _result(_, self.result) if self.result else None
        rest = paragraphs(
            _task(_, self) if self.offers_moves else _state(_, self, names),
            _cards(_, view) if view.hand else None,
            _table(_, self, names) if self.result is None or self.offers_moves else None,
            *(_tip(_, tip, view) for tip in self.tips),
            lesson.step(_, view.public) if board.is_lesson and self.offers_moves else None,
        )
        recap = _recap(_, self, names)
        rows = _rows(_, self)
        for cut in range(len(recap) + 1) if pictures else ():
            text = paragraphs(heading, lines(result, "…" if cut else None, *recap[cut:]), rest)
            if fits(text, MAX_CAPTION):
                return Message(text, rows, partial(_picture, _, self))
        return Message(paragraphs(heading, lines(result, *recap), rest), rows)

    @property
    def is_left_as_sent(self) -> bool:
        return not self.offers_moves and self.result is None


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
        return artwork.move(_, seen.result.event, view)
    return artwork.hand(_, replace(view, public=replace(view.public, turn=None), playable=()))


def _heading(_: Translator, seen: Hand) -> str:
    if seen.offers_moves:
        special = seen.prompt and _TURN_HEADINGS.get(seen.prompt)
        return _(special) if special else _("<b>Your turn</b>")
    if seen.result is not None:
        return _("<b>Move made</b>")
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
    if step.mover is Mover.TIMEOUT:
        return _("⏰ Time ran out. {move}", move=told)
    return _("Standing order: {move}", move=told) if step.mover is Mover.ORDER else told


def _recap(_: Translator, seen: Hand, names: list[str]) -> list[str]:
    """What has happened since the reader's last move."""
    if seen.result is not None:
        return []
    steps = seen.board.steps
    mine = [
        index
        for index, step in enumerate(steps)
        if step.event.seat == seen.view.seat and step.mover is not Mover.STAND_IN
    ]
    return [narration.step_line(_, step, names) for step in steps[mine[-1] + 1 if mine else 0 :]]


def _task(_: Translator, seen: Hand) -> str:
    view, top = seen.view, seen.view.public.to_beat
    if top is None:
        task = _("<b>You lead:</b> play any card.")
        threat = _("When time is up, I lead {card} for you.", card=_.card(view.playable[0]))
    else:
        task = narration.card_to_beat(_, top, view.public.trump)
        if not view.playable:
            task = lines(task, _("None of your cards beats it, so take it."))
        threat = _("When time is up, you take {card}.", card=_.card(top))
    reminding = seen.prompt is Prompt.REMINDER
    return lines(task, narration.clock(_, seen.board), threat if reminding else None)


def _state(_: Translator, seen: Hand, names: list[str]) -> str | None:
    board, view, public = seen.board, seen.view, seen.view.public
    safe = None if view.hand else _("🎉 You are out, and safe.")
    if board.phase is Phase.FINISHED:
        return safe or _("The game is over.")
    if board.phase is not Phase.PLAYING:
        return _("This game was cancelled, with no result.")
    if board.seats[view.seat].left:
        return _("You have left this game.")
    if safe or seen.result is not None or public.turn is None:
        return safe
    top = narration.card_to_beat(_, public.to_beat, public.trump) if public.to_beat else None
    if board.seats[view.seat].away:
        return lines(top, _("You are away, and a stand-in plays for you."))
    if view.on_turn:  # and a standing order is about to move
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
    rivals = [rival % size for rival in range(seat + 1, seat + size) if public.counts[rival % size]]
    counts = [f"{names[rival]}: {_.card_count(public.counts[rival])}" for rival in rivals]
    return lines(
        dotted([*counts, narration.stock(_, public.stock)]), narration.house_rules(_, public.rules)
    )


def _tip(_: Translator, tip: Tip, view: SeatView) -> str:
    trump = view.public.trump
    return _(_TIPS[tip], high=SUIT_SIGNS[trump], low=SUIT_SIGNS[same_colour(trump)])


def _rows(_: Translator, seen: Hand) -> list[Row]:
    board, view = seen.board, seen.view
    if seen.offers_moves:
        extras = [buttons.MEMORY, *([buttons.HINT] if board.options.hints else []), buttons.MENU]
        moves = buttons.move_rows(_, board.id, view.public, view.legal)
        return [*moves, buttons.row(_, board.id, *([lesson.SKIP] if board.is_lesson else extras))]
    me = board.seats[view.seat]
    if board.phase is not Phase.PLAYING or me.left or seen.result is not None:
        return []
    return [buttons.row(_, board.id, buttons.BACK if me.away else buttons.MEMORY, buttons.MENU)]

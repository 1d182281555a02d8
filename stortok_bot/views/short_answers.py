"""One sentence in answer to a question about the game. It is made from public facts alone."""

from enum import StrEnum, auto

from engine.cards import Card, Suit, same_colour
from engine.rules import Tier, tier_of
from engine.view import PublicView
from stortok_bot.model.board import Board, Hold
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.views import narration
from stortok_bot.views.clock import NO_CLOCK
from stortok_bot.views.message import dotted
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.notice import Notice
from stortok_bot.views.refusals import GAME_OVER
from stortok_bot.views.translator import SUIT_SIGNS, Translator


class ShortAnswer(Notice):
    asker: int | None = None  # their seat
    titled: bool = False  # the asker has other games

    def words(self, _: Translator, board: Board | None) -> str:
        if board is None or board.public is None or board.public.turn is None:
            return GAME_OVER.words(_, board)
        name = None if board.public.turn == self.asker else seat_names(_, board)[board.public.turn]
        sentence = self.sentence(_, board, board.public, name)
        return dotted([sentence, place_name(_, board)]) if self.titled else sentence

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        """`name` is that of the player on turn, or None for the asker."""
        raise NotImplementedError


class Trumps(ShortAnswer, name="trumps_are"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return _("The high trump is {high}, and the low trump is {low}.", **_trumps(public.trump))


class WhoseTurn(ShortAnswer, name="turn_is"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return _("It is {name}'s turn.", name=name) if name else _("It is your turn.")


class TimeLeft(ShortAnswer, name="time_left"):
    now: float = 0.0

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        if board.hold is Hold.PAUSED:
            return _("The game is paused, so the clock stands still.")
        if board.deadline is None:
            return NO_CLOCK.words(_, board)
        left = max(1, int(board.deadline - self.now))
        unit = next(unit for unit in (DAY, HOUR, MINUTE, 1) if left >= 2 * unit or unit == 1)
        values = {"left": _.duration(left - left % unit), "time": _.moment(board.deadline, left)}
        if name:
            return _("{name} has {left} left, until {time}.", name=name, **values)
        return _("You have {left} left, until {time}.", **values)


class ToBeat(ShortAnswer, name="to_beat_is"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        top = public.to_beat
        if top is None:
            return _("There is nothing to beat: any card can be led.")
        tier, card = tier_of(top, public.trump), _.card(top)
        if tier is Tier.PLAIN and not public.rules.follow_suit:
            return _(
                "The card to beat is {card}: it takes a higher plain card or any trump.", card=card
            )
        same = SUIT_SIGNS[Suit(top[1])]
        if tier is Tier.PLAIN:
            return _(
                "The card to beat is {card}: it takes a higher {suit} or any trump.",
                card=card,
                suit=same,
            )
        if tier is Tier.LOW_TRUMP:
            return _(
                "The card to beat is {card}: it takes a higher {low} or any {high}.",
                card=card,
                **_trumps(public.trump),
            )
        return _("The card to beat is {card}: it takes a higher {suit}.", card=card, suit=same)


class HandSizes(ShortAnswer, name="hand_sizes"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        counts = zip(seat_names(_, board), public.counts, strict=True)
        return _("Cards in hand: {counts}.", counts=", ".join(f"{who} {n}" for who, n in counts))


class StockLeft(ShortAnswer, name="stock_left"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return f"{narration.stock(_, public.stock)}."


class Verdict(StrEnum):
    """Whether every, no or some card of one kind beats one of another."""

    ALWAYS = auto()
    NEVER = auto()
    IF_PLAIN = auto()  # if the other is plain
    DEPENDS = auto()
    UNNAMED = auto()  # the question names no two cards


class WhetherItBeats(Notice, name="whether_it_beats"):
    verdict: Verdict
    trump: Suit | None = None  # None where there is no game

    def words(self, _: Translator, board: Board | None) -> str:
        signs = _trumps(self.trump) if self.trump else {"high": "★", "low": "☆"}
        order = _(
            "high trumps {high} beat low trumps {low}, any trump beats a plain card, and "
            "otherwise the higher rank wins",
            **signs,
        )
        openings = {
            Verdict.ALWAYS: _("Yes: {order}.", order=order),
            Verdict.NEVER: _("No: {order}.", order=order),
            Verdict.IF_PLAIN: _("Yes, if that card is plain: {order}.", order=order),
            Verdict.DEPENDS: _("It depends on the cards: {order}.", order=order),
        }
        return openings.get(self.verdict, f"{order[0].upper()}{order[1:]}.")


class CardBeats(Notice, name="card_beats"):
    card: Card
    top: Card

    def words(self, _: Translator, board: Board | None) -> str:
        return _("Yes, {card} beats {top}.", card=_.card(self.card), top=_.card(self.top))


def _trumps(trump: Suit) -> dict[str, str]:
    return {"high": SUIT_SIGNS[trump], "low": SUIT_SIGNS[same_colour(trump)]}

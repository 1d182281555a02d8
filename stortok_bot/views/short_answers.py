"""Short answers to questions. They are made from public facts, and in private the asker's hand."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain

from engine.cards import DECK, Card, Suit, suit_of
from engine.rules import Tier, by_strength, playable, tier_of
from engine.view import PublicView
from stortok_bot.locales import LANGUAGES
from stortok_bot.model.board import Board, Hold
from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.views import buttons, narration
from stortok_bot.views.clock import NO_CLOCK
from stortok_bot.views.layout import dotted, lines
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.notice import Notice, phrase
from stortok_bot.views.refusals import GAME_OVER
from stortok_bot.views.translator import SUIT_SIGNS, Translator, later, trump_signs


class ShortAnswer(Notice):
    asker: int | None = None  # their seat
    titled: bool = False  # the asker has other games

    def words(self, _: Translator, board: Board | None) -> str:
        if board is None or board.public is None or board.public.turn is None:
            return GAME_OVER.words(_, board)
        name = None if board.public.turn == self.asker else seat_names(_, board)[board.public.turn]
        sentence = self.sentence(_, board, board.public, name)
        if not self.titled:
            return sentence
        title = place_name(_, board)
        return lines(title, sentence) if "\n" in sentence else dotted(sentence, title)

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        """`name` is that of the player on turn, or None for the asker."""
        raise NotImplementedError


class Trumps(ShortAnswer, name="trumps_are"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return _(
            "The high trump is {high}, and the low trump is {low}.", **trump_signs(public.trump)
        )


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
        tier = tier_of(top, public.trump)
        if tier is Tier.HIGH_TRUMP:
            text = later("The card to beat is {card}: it takes a higher {suit}.")
        elif tier is Tier.LOW_TRUMP:
            text = later("The card to beat is {card}: it takes a higher {low} or any {high}.")
        elif public.rules.follow_suit:
            text = later("The card to beat is {card}: it takes a higher {suit} or any trump.")
        else:
            text = later("The card to beat is {card}: it takes a higher plain card or any trump.")
        return _(text, card=_.card(top), suit=SUIT_SIGNS[suit_of(top)], **trump_signs(public.trump))


class HandSizes(ShortAnswer, name="hand_sizes"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        counts = zip(seat_names(_, board), public.counts, strict=True)
        return _("Cards in hand: {counts}.", counts=", ".join(f"{who} {n}" for who, n in counts))


class StockLeft(ShortAnswer, name="stock_left"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return f"{narration.stock(_, public.stock)}."


class LastMoves(ShortAnswer, name="last_moves"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        """Enough of them to hold the last move of whoever was asked about."""
        steps, names = board.steps[-len(board.seats) :], seat_names(_, board)
        told = [narration.step_line(_, step, names) for step in steps]
        if not told:
            return _("Nobody has moved yet.")
        return lines(*told[:-1], _("Last: <b>{move}</b>", move=told[-1]))


class Standing(HandSizes, name="standing"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        names, held = seat_names(_, board), [count for count in public.counts if count]
        out = ", ".join(names[seat] for seat in public.out)
        fewest = [names[seat] for seat, count in enumerate(public.counts) if count == min(held)]
        leaders = _("Fewest cards: {names}.", names=", ".join(fewest))
        not_yet = later("Nobody can go out until the stock is empty, and it has {cards}.")
        return lines(
            _("Out, and safe: {names}.", names=out) if out else None,
            leaders if len(fewest) < len(held) else _("It is level on cards."),
            super().sentence(_, board, public, name),
            _(not_yet, cards=_.card_count(public.stock)) if public.stock else None,
            narration.score(_, board, names),
        )


class UnderTop(ShortAnswer, name="under_top"):
    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        if public.to_beat is None:
            return _("This turn is a lead, so nothing can be taken.")
        top = _.card(public.to_beat)
        if len(public.pile) == 1:
            return _("Nothing lies under {top}: if it is taken, the next player leads.", top=top)
        under = _.card(public.pile[-2])
        return _("If {top} is taken, the next player must beat {card}.", top=top, card=under)


class CanPlay(ShortAnswer, name="can_play"):
    hand: tuple[Card, ...] = ()

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        if name is not None:
            return _("Nothing yet: it is {name}'s turn.", name=name)
        if public.to_beat is None:
            return _("You lead, so you can play any card: {cards}", cards=_.cards(self.hand))
        top = _.card(public.to_beat)
        cards = playable(self.hand, public.to_beat, public.trump, public.rules)
        if not cards:
            return _("None of your cards beats {top}, so you must /take.", top=top)
        return _("You can beat {top} with {cards}, or /take it.", top=top, cards=_.cards(cards))


class WhereCardsAre(ShortAnswer, name="where_cards_are"):
    hand: tuple[Card, ...] = ()  # the asker's, in private
    cards: tuple[Card, ...] = ()

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        return lines(*_whereabouts(_, board, public, self.hand, self.cards))


class TrumpsLeft(ShortAnswer, name="trumps_left"):
    hand: tuple[Card, ...] = ()  # the asker's, in private

    def sentence(self, _: Translator, board: Board, public: PublicView, name: str | None) -> str:
        trumps = [card for card in DECK if tier_of(card, public.trump) is not Tier.PLAIN]
        seen = {*self.hand, *public.pile, *public.cleared, *chain(*public.known)}
        unseen = _("Trumps not seen yet: {count} of 18.", count=len(set(trumps) - seen))
        return lines(unseen, *_whereabouts(_, board, public, self.hand, trumps))


def _whereabouts(
    _: Translator, board: Board, public: PublicView, hand: Sequence[Card], cards: Sequence[Card]
) -> Iterator[str]:
    holders = zip(seat_names(_, board), public.known, strict=True)
    places: list[tuple[str, Sequence[Card]]] = [
        (_("In the pile"), public.pile),
        (_("Out of play"), public.cleared),
        (_("In your hand"), hand),
        *((_("Taken, and still held by {name}", name=name), held) for name, held in holders),
        (_("Unseen, in a hand or in the stock") if public.stock else _("Unseen, in a hand"), DECK),
    ]
    left = by_strength(cards, public.trump)
    for place, there in places:
        if found := [card for card in left if card in there]:
            yield f"{place}: {_.cards(found)}"
            left = [card for card in left if card not in there]


class HowTo(Notice, name="how_to"):
    command: str  # with an example of its arguments
    help: str

    def words(self, _: Translator, board: Board | None) -> str:
        return _(
            "{what}: send <code>/{command}</code>, or just say it.",
            what=_(self.help),
            command=self.command,
        )


class OnlyTheseLanguages(Notice, name="only_these_languages"):
    def words(self, _: Translator, board: Board | None) -> str:
        names = ", ".join(_.locale.languages[code] for code in LANGUAGES)
        return _("I speak only these languages: {languages}.", languages=names)


NO_CONDITIONS = phrase(
    "no_conditions",
    "I cannot follow a condition, so I did nothing. Name the move itself, or /plan which cards to "
    "try, in order.",
)
UNLIKE_DURAK = phrase(
    "unlike_durak",
    "As in Durak, the last player with cards loses. But nobody attacks or defends: in turn, each "
    "beats the top card of one pile, or takes that card alone. There are two trump suits, and in "
    "the standard game the two plain suits beat each other by rank.",
    buttons.RULES,
)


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
        signs = trump_signs(self.trump) if self.trump else {"high": "★", "low": "☆"}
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

"""Where a player's game was lost: the costliest moves, and a chart."""

from functools import partial
from typing import Final, NamedTuple

from engine.ai import Motive
from engine.ai.review import Mistake, Review
from engine.cards import TAKE, Card
from engine.view import SeatView
from stortok_bot.model.board import Board, Step
from stortok_bot.views import artwork, narration
from stortok_bot.views.hint import REASONS
from stortok_bot.views.message import Message, View, dotted, lines, paragraphs
from stortok_bot.views.names import place_name, seat_names
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

NOT_YET = phrase(
    "nothing_to_review", "A review comes after a game that you have played to its end."
)
NO_MOVES = phrase("no_moves_to_review", "You made no move in that game, so there is none to judge.")
UNDER_WAY = phrase("review_under_way", "I am going through your game. One moment…", fades=True)

_MOST_POINTS: Final = 50  # the caption lists them all


class Moment(NamedTuple):
    mistake: Mistake
    view: SeatView  # before the move
    step: Step


class WorstMoves(View):
    board: Board
    moments: tuple[Moment, ...]

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public = self.board, self.board.public
        assert public is not None
        heading = dotted(
            [_("🔎 <b>Review</b>"), place_name(_, board), narration.game_number(_, board)]
        )
        if not self.moments:
            praise = _(
                "You played well: by what you could know, no move clearly cost you anything."
            )
            return Message(paragraphs(heading, praise))
        intro = lines(
            _("The moves that cost you most, judged by what you could know then."),
            dotted([narration.high_trump(_, public.trump), narration.low_trump(_, public.trump)]),
        )
        names = seat_names(_, board)
        return Message(paragraphs(heading, intro, *(_told(_, m, names) for m in self.moments)))


class Chart(View):
    review: Review

    def render(self, _: Translator, pictures: bool) -> Message:
        chances, marked = self.review.chances, [mistake.number for mistake in self.review.worst]
        numbers = list(chances)
        kept = {*numbers[:: -(-len(numbers) // _MOST_POINTS)], numbers[-1]}
        kept.update(marked, (number - 1 for number in marked))
        shown = {number: chances[number] for number in sorted(kept)}
        figures = dotted(
            f"<b>{number}: {chance:.0%}</b>" if number in marked else f"{number}: {chance:.0%}"
            for number, chance in shown.items()
        )
        text = lines(
            _("📈 Your estimated chance of losing, after each move by its number:"),
            f"<blockquote expandable>{figures}</blockquote>",
        )
        return Message(
            text, picture=partial(artwork.chance_of_losing, _, shown, marked) if pictures else None
        )


def _told(_: Translator, moment: Moment, names: list[str]) -> str:
    mistake, view, step = moment
    public, number = view.public, mistake.number
    if mistake.certain:
        heading = _("<b>Move {number}</b> · certain: it gave up a forced win", number=number)
    else:
        heading = _(
            "<b>Move {number}</b> · an estimate: about +{points}% to your chance of losing",
            number=number,
            points=round(100 * mistake.cost),
        )
    top = public.to_beat
    rivals = [
        f"{names[seat]}: {_.card_count(count)}"
        for seat, count in enumerate(public.counts)
        if count and seat != view.seat
    ]
    return lines(
        heading,
        narration.card_to_beat(_, top, public.trump) if top else _("It was your lead."),
        _("You held: {cards}", cards=_.cards(view.hand)),
        dotted([*rivals, narration.stock(_, public.stock)]),
        f"✗ {narration.step_line(_, step, names)}",
        f"✓ {_better(_, mistake)}",
    )


def _better(_: Translator, mistake: Mistake) -> str:
    motives = [mistake.motive]
    if mistake.certain and mistake.motive is not Motive.GO_OUT:
        motives = [*({mistake.motive} - {Motive.TESTED}), Motive.FORCED_WIN]
    reason = " ".join(_(REASONS[motive]) for motive in motives)
    if mistake.better == TAKE:
        return _("Better: <b>take</b>. {reason}", reason=reason)
    return _("Better: <b>{card}</b>. {reason}", card=_.card(Card(mistake.better)), reason=reason)

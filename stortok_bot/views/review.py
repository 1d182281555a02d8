"""Where a player's game was lost: the costliest moves, and a chart."""

from collections.abc import Collection, Mapping
from functools import partial
from heapq import nlargest
from itertools import pairwise
from typing import Final, NamedTuple

from engine.ai import Motive
from engine.ai.review import Mistake, Review
from engine.cards import TAKE, Card
from engine.view import SeatView
from stortok_bot.model.board import Board, Step
from stortok_bot.views import artwork, narration
from stortok_bot.views.hint import REASONS
from stortok_bot.views.layout import dotted, lines, paragraphs
from stortok_bot.views.message import Message, View, button
from stortok_bot.views.names import seat_names
from stortok_bot.views.notice import phrase
from stortok_bot.views.translator import Translator

NOT_YET = phrase(
    "nothing_to_review", "A review comes after a game that you have played to its end."
)
NO_MOVES = phrase("no_moves_to_review", "You made no move in that game, so there is none to judge.")
UNDER_WAY = phrase("review_under_way", "I am going through your game. One moment…", fades=True)

_SMALLEST_JUMP: Final = 0.2
_MOST_JUMPS: Final = 6


class Position(NamedTuple):
    mistake: Mistake
    view: SeatView  # before the move
    step: Step


class WorstMoves(View):
    board: Board
    positions: tuple[Position, ...]
    may_retry: bool = False

    def render(self, _: Translator, pictures: bool) -> Message:
        board, public = self.board, self.board.public
        assert public is not None
        heading = dotted(_("🔎 <b>Review</b>"), narration.game_name(_, board))
        if not self.positions:
            praise = _(
                "You played well: by what you could know, no move clearly cost you anything."
            )
            return Message(paragraphs(heading, praise))
        intro = lines(
            _("The moves that cost you most, judged by what you could know then."),
            narration.trumps(_, public.trump),
        )
        names = seat_names(_, board)
        text = paragraphs(
            heading, intro, *(_told(_, position, names) for position in self.positions)
        )
        retries = [
            [button(_("Try move {number} again", number=number), "retry", board.id, number)]
            for number in (position.mistake.number for position in self.positions)
        ]
        return Message(text, retries if self.may_retry else [])


class Chart(View):
    review: Review
    resigned: bool = False  # the reader did, which is the chart's last step

    def render(self, _: Translator, pictures: bool) -> Message:
        chances, marked = self.review.chances, [mistake.number for mistake in self.review.worst]
        first, last = (f"{chances[end(chances)]:.0%}" for end in (min, max))
        text = lines(
            _(
                "📈 Your estimated chance of losing was {first} at first, and {last} in the end.",
                first=first,
                last=last,
            ),
            *(self._jump(_, *jump) for jump in _jumps(chances, marked)),
        )
        picture = partial(artwork.chance_of_losing, _, chances, marked)
        return Message(text, picture=picture if pictures else None)

    def _jump(self, _: Translator, start: int, end: int) -> str:
        before, after = self.review.chances[start], self.review.chances[end]
        facts = {"number": end, "before": f"{before:.0%}", "after": f"{after:.0%}"}
        if after < before:
            fall = _("↘ Move {number}: {after}, down from {before}.", **facts)
            return " ".join([fall, _("Good luck, or a rival's slip.")])
        mistake = next((each for each in self.review.mistakes if each.number == end), None)
        if mistake and (mistake.certain or 2 * mistake.cost >= after - before):
            cause = _("A mistake.")
        elif self.resigned and end == max(self.review.chances):
            cause = _("You resigned.")
        elif mistake:
            cause = _("A mistake, and bad luck.")
        else:
            cause = _("Bad luck, it seems.")
        return " ".join([_("↗ Move {number}: {after}, up from {before}.", **facts), cause])


def _jumps(chances: Mapping[int, float], marked: Collection[int]) -> list[tuple[int, int]]:
    """The rises that the chart marks and its steepest other steps, each by its two moves."""

    def rise(step: tuple[int, int]) -> float:
        return chances[step[1]] - chances[step[0]]

    def is_marked(step: tuple[int, int]) -> bool:
        return step[1] in marked and rise(step) > 0

    steps = [s for s in pairwise(sorted(chances)) if is_marked(s) or abs(rise(s)) >= _SMALLEST_JUMP]
    return sorted(nlargest(_MOST_JUMPS, steps, key=lambda s: (is_marked(s), abs(rise(s)))))


def _told(_: Translator, position: Position, names: list[str]) -> str:
    mistake, view, step = position
    public, number = view.public, mistake.number
    if mistake.certain:
        heading = _("<b>Move {number}</b> · certain: it gave up a forced win", number=number)
    else:
        heading = _(
            "<b>Move {number}</b> · an estimate: about +{points}% to your chance of losing",
            number=number,
            points=round(100 * mistake.cost),
        )
    return lines(
        heading,
        narration.card_to_beat(_, public) or _("It was your lead."),
        _("You held: {cards}", cards=_.cards(view.hand)),
        narration.cards_left(_, public, names, but=view.seat),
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

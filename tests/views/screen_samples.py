"""Results and reviews that the largest game does not reach."""

from dataclasses import replace
from datetime import date

from engine.ai import Level, Motive
from engine.ai.review import Mistake, Review
from stortok_bot.model.board import Phase
from stortok_bot.model.venue import SoloChat
from stortok_bot.views.result import GameResult
from stortok_bot.views.review import Chart
from stortok_bot.views.seasons import LastSeason
from tests.views.samples import NAMES, board, dealt, seats


def snapshots():
    computer = seats(level=Level.EASY)[0]
    won = board(dealt(turn=None, loser=0), phase=Phase.FINISHED, seats=(computer, *seats()[1:]))
    yield from (GameResult(won), GameResult(replace(won, venue=SoloChat(1))))
    yield GameResult(won, season=LastSeason(date(2027, 9, 1), NAMES, NAMES))
    mistakes = (Mistake(1, "TS", "TH", Motive.TESTED, 1, True),)
    mistakes += (Mistake(3, "TS", "TH", Motive.TESTED, 0.1, False),)
    yield Chart(Review(mistakes, {move: move % 2 for move in range(8)}), resigned=True)
    yield Chart(Review((), {0: 0, 1: 1}), resigned=True)

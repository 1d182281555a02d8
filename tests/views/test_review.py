import pytest

from engine.ai import Motive
from engine.ai.review import Mistake, Review
from stortok_bot.views.review import Chart
from stortok_bot.views.translator import translator


def caption(chances, *mistakes, resigned=False):
    chart = Chart(Review(mistakes, chances), resigned)
    return chart.render(translator("en"), pictures=True).html.splitlines()


def mistake(number, cost):
    return Mistake(number, "9H", "AS", Motive.TESTED, cost, certain=False)


def test_a_level_chart_is_told_in_one_line():
    [line] = caption({move: 0.3 + move / 1000 for move in range(1, 80, 2)})
    assert "30% at first, and 38% in the end" in line


@pytest.mark.parametrize(
    ("after", "mistakes", "resigned", "words"),
    [
        (0.9, [], False, "Move 7: 90%, up from 50%. Bad luck"),
        (0.1, [], False, "Move 7: 10%, down from 50%. Good luck"),
        (0.6, [mistake(7, 0.1)], False, "A mistake."),
        (0.9, [mistake(7, 0.1)], False, "A mistake, and bad luck"),
        (1.0, [], True, "You resigned."),
    ],
)
def test_a_jump_gets_its_cause(after, mistakes, resigned, words):
    _, jump = caption({1: 0.5, 5: 0.5, 7: after}, *mistakes, resigned=resigned)
    assert words in jump


def test_among_many_jumps_a_marked_move_is_kept():
    told = caption(
        {move: move % 2 for move in range(600)} | {600: 0.1, 601: 0.2}, mistake(601, 0.1)
    )
    assert len(told) == 7 and "Move 601" in told[-1]

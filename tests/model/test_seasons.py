from datetime import date
from random import Random

import pytest

from engine.play import Event
from stortok_bot.model import matches
from stortok_bot.model.board import Mover, Step
from stortok_bot.model.seasons import Part, Season, Standing, Title

JANUARY, FEBRUARY, APRIL = (date(2027, month, 1) for month in (1, 2, 4))


def play(season, players, loser, absent=()):
    parts = [Part(user, user == loser, user in absent) for user in players]
    season.count_game(season.games + 1, len(parts), parts)


def skills(season):
    return {user: season.standings.get(user, Standing()).skill for user in range(6)}


def test_whoever_is_safe_gains_and_the_loser_falls_whatever_their_ratings():
    season, chance = Season(JANUARY), Random(1)
    for _ in range(300):
        players, before = chance.sample(range(6), chance.randint(2, 5)), skills(season)
        loser = max(chance.sample(players, 2))
        play(season, players, loser)
        after = skills(season)
        assert {user for user in after if after[user] > before[user]} == set(players) - {loser}
        assert after[loser] < before[loser]
    assert (max(after, key=after.get), min(after, key=after.get)) == (0, 5)


def test_absence_earns_nothing_and_a_loss_still_counts():
    season = Season(JANUARY)
    play(season, [1, 2], loser=1, absent={2})
    assert set(season.standings) == {1}
    assert season.standings[1].rating < 1000
    play(season, [1, 2], loser=2, absent={2})
    assert (season.standings[2].losses, season.standings[2].streak) == (1, -1)
    before = repr(season.standings[2])
    play(season, [1, 2], loser=1, absent={2})
    assert repr(season.standings[2]) == before


def test_a_new_month_awards_the_titles_and_shrinks_each_lead():
    season = Season(JANUARY)
    play(season, [1, 2, 3], loser=3)
    lead = season.standings[1].skill - Standing().skill
    season.advance_to(FEBRUARY)
    titles = [each.title for each in season.standings.values()]
    assert titles == [Title.CHAMPION, Title.CHAMPION, Title.STORTOK]
    assert season.standings[1].skill - Standing().skill == pytest.approx(lead / 4)
    assert (season.standings[1].rise, season.standings[1].games, season.games) == (0, 1, 0)

    play(season, [2, 3], loser=2)
    season.advance_to(JANUARY)  # the clock, or the group's zone, was set back
    assert (season.month, season.games) == (FEBRUARY, 1)
    season.advance_to(APRIL)
    assert season.standings[1].title is None  # who did not play
    assert season.month_before == FEBRUARY


def test_one_player_alone_gets_no_title():
    season = Season(JANUARY)
    play(season, [1], loser=1)
    season.advance_to(FEBRUARY)
    assert season.standings[1].title is None


def test_a_seat_is_absent_if_it_left_more_than_half_of_its_turns():
    movers = [
        [Mover.TIMEOUT, Mover.SELF],
        [Mover.TIMEOUT, Mover.STAND_IN, Mover.SELF],
        [Mover.ORDER, Mover.ORDER],
    ]
    steps = [Step(Event(seat, "6H"), mover) for seat, made in enumerate(movers) for mover in made]
    assert matches.absent_seats(steps) == {1}


@pytest.mark.parametrize(
    ("losses", "left", "decided"),
    [([2, 0], 1, True), ([1, 1], 1, False), ([2, 0], 3, False), ([3, 1, 1], 2, False)],
)
def test_a_match_is_decided_once_nobody_can_catch_up(losses, left, decided):
    assert matches.is_decided(losses, left) == decided


@pytest.mark.parametrize(
    ("losses", "missed", "winners"),
    [
        ([2, 1, 0], [0, 0, 0], [2]),
        ([2, 1, 0], [0, 0, 3], [1]),
        ([3, 0], [0, 3], []),
        ([3, 0, 0], [0, 0, 0], [1, 2]),
        ([1, 1, 1], [0, 0, 0], []),
    ],
)
def test_a_match_is_won_by_games_in_which_one_was_there(losses, missed, winners):
    assert matches.winners(losses, missed, games=3) == winners

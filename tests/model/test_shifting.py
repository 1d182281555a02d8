import dataclasses

from engine.ai.review import Review
from engine.cards import DECK
from engine.state import deal
from stortok_bot.model.clock import Clock
from stortok_bot.model.options import Options
from stortok_bot.model.screens import Screens
from stortok_bot.model.shifting import shift_moments
from stortok_bot.model.table import Game, Seat, Table, Turn


def table_at(now):
    game = Game(deal(DECK, 2), DECK, "salt", reviews_due={0: now + 5})
    game.reviews[1] = Review((), chances={3: 0.5})
    seats = [Seat("Ann", 1, moved_at=now - 9), Seat("Bo", 2)]
    turn = Turn(now, Clock(left=30.0, since=now), wake_at=now + 20)
    return Table(Options(), seats, touched_at=now - 60, game=game, turn=turn)


def test_moments_move_but_lengths_of_time_chances_and_never_do_not():
    table = table_at(10_000.0)
    shift_moments(table, -3600)
    assert table == table_at(6400.0)


def test_a_stored_float_says_whether_it_is_a_moment():
    kinds = [Table, Seat, Game, Turn, Screens]
    fields = [each for kind in kinds for each in dataclasses.fields(kind)]
    assert [each.name for each in fields if each.type in (float, float | None)] == []

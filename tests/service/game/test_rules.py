"""The rules of a table, each in a sentence."""

from stortok_bot.model import events
from stortok_bot.model.board import Ending, Mover, Phase
from stortok_bot.model.events import Absence, Occasion
from stortok_bot.model.obstacles import Obstacle
from stortok_bot.service.game import clocks, dealing, endings, nudging, pauses, seating, votes
from tests.service.game.conftest import PACE


def of_kind(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def test_one_player_cannot_deal(play):
    play.open(1)
    with play.blocked_by(Obstacle.TOO_FEW):
        play.do(dealing.deal)


def test_a_deal_begins_the_first_turn_and_calls_its_player(play):
    play.open()
    assert play.do(dealing.deal) == [events.Dealt, events.Called, events.TurnBegan]


def test_nobody_sits_at_two_tables_of_a_group(play):
    play.deal(2)
    second = play.open(1, first_user=5)
    with play.blocked_by(Obstacle.GAME_RUNNING):
        seating.sit_down(play.work, second, play.player(1))


def test_a_move_begins_the_next_turn(play):
    play.deal()
    assert play.move() == [events.Moved, events.Called, events.TurnBegan]


def test_a_silent_player_is_reminded_and_then_timed_out(play):
    play.deal()
    slow, happened = play.mover, play.wait(PACE)
    [reminder, moved, called, _] = happened
    assert (reminder.seat, reminder.occasion) == (slow, Occasion.REMINDER)
    assert (moved.seat, moved.step.mover) == (slow, Mover.TIMEOUT)
    assert (called.seat, called.occasion) == (play.mover, Occasion.TURN)


def test_nobody_times_out_on_a_turn_that_they_were_not_told_of(play):
    play.deal()
    assert of_kind(events.Moved, play.wait(3 * PACE, is_told=False)) == []


def test_two_timeouts_in_a_row_lend_the_seat_to_the_stand_in(play):
    play.deal(2)
    slow = play.mover
    assert of_kind(events.WentAway, play.wait(PACE)) == []
    while play.mover != slow:
        play.move()
    [away] = of_kind(events.WentAway, play.wait(PACE))
    assert (away.seat, away.cause) == (slow, Absence.TIMEOUTS)


def test_no_turn_runs_out_in_a_pause(play):
    play.deal()
    assert play.do(pauses.pause, play.mover) == [events.Paused]
    assert play.wait(10 * PACE) == []


def test_a_player_has_two_pauses(play):
    play.deal()
    for _ in range(2):
        play.do(pauses.pause, 0)
        play.do(pauses.resume, 1)
    with play.blocked_by(Obstacle.NO_PAUSES_LEFT):
        play.do(pauses.pause, 0)
    assert play.do(pauses.pause, 1) == [events.Paused]


def test_the_end_of_a_pause_calls_the_player_on_turn_unless_they_ended_it(play):
    play.deal()
    for seat, is_called in ((play.mover, False), (play.waiters[0], True)):
        play.do(pauses.pause, seat)
        assert (events.Called in play.do(pauses.resume, seat)) == is_called


def test_more_time_is_given_by_another_player_and_once_a_turn(play):
    table = play.deal()
    play.wait(PACE / 2)
    with play.blocked_by(Obstacle.MORE_TIME_SELF):
        play.do(clocks.give_more_time, play.mover)
    before = table.deadline
    play.do(clocks.give_more_time, play.waiters[0])
    assert table.deadline > before
    with play.blocked_by(Obstacle.MORE_TIME_USED):
        play.do(clocks.give_more_time, play.waiters[1])


def test_a_turn_has_one_nudge(play):
    play.deal()
    assert [play.do(nudging.nudge, seat) for seat in play.waiters] == [[events.Called], []]


def test_all_the_others_can_hand_a_seat_to_the_stand_in_once_half_the_turn_is_gone(play):
    table = play.deal()
    slow, (first, second) = play.mover, play.waiters
    with play.blocked_by(Obstacle.STAND_IN_TOO_EARLY):
        play.do(nudging.vote_for_stand_in, first)
    play.wait(PACE / 2)
    assert play.do(nudging.vote_for_stand_in, first) == [events.StandInProposed]
    assert play.do(nudging.vote_for_stand_in, second)[:2] == [events.WentAway, events.Moved]
    assert table.seats[slow].away


def test_a_game_is_cancelled_when_all_agree(play):
    table = play.deal()
    told = [play.do(votes.cast, seat) for seat in (0, 0, 1, 2)]
    assert told == [[events.CancelProposed], [], [events.CancelAgreed], [events.Ended]]
    assert table.ending is Ending.CANCELLED and table.loser is None


def test_a_vote_lapses_when_its_voter_moves(play):
    play.deal()
    play.do(votes.cast, play.mover)
    assert events.VoteLapsed in play.move()


def test_whoever_resigns_loses_and_the_match_goes_on(play):
    table = play.deal(games=2)
    quitter = play.waiters[0]
    play.do(endings.resign, quitter)
    assert play.events() == [events.Ended(table, Phase.PLAYING)]
    assert table.loser is table.seats[quitter]
    assert play.work.load(table.next_id).phase is Phase.BREAK


def test_the_stand_in_moves_at_once_for_whoever_leaves_on_turn(play):
    play.deal()
    play.do(seating.get_up, leaver := play.mover)
    left, moved, *_ = play.events()
    assert left == events.Left(play.table, leaver)
    assert (moved.seat, moved.step.mover) == (leaver, Mover.STAND_IN)

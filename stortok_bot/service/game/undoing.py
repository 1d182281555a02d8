"""Taking moves back, in a solo game."""

from engine.record import replay
from stortok_bot.model.events import Undone
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import STEPS_KEPT, Table, Turn
from stortok_bot.service.unit_of_work import Work


def check_undo(table: Table, seat: int) -> None:
    if not table.venue.solo:
        raise Blocked(Obstacle.UNDO_IS_FOR_SOLO)
    if table.day:
        raise Blocked(Obstacle.NO_HELP_TODAY)
    if table.is_lesson or table.last_turn_of(seat) is None:
        raise Blocked(Obstacle.NOTHING_TO_UNDO)


def undo(work: Work, table: Table, seat: int) -> None:
    """Back to the seat's last turn, which then waits for it even if an order made it before."""
    check_undo(table, seat)
    game, moves_made = table.dealt, table.last_turn_of(seat)
    game.recent = list(table.steps()[:moves_made][-STEPS_KEPT:])
    game.moves = game.moves[:moves_made]
    game.state, _ = replay(table.record())
    game.undone = True
    table.turn = Turn(work.now)
    for each in table.seats:
        each.forget_plans()
    table.seats[seat].moved_at = work.now
    work.record(Undone(table, seat))

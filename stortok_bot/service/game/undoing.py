"""Taking moves back, in a solo game."""

from engine.record import replay
from stortok_bot.model.table import STEPS_KEPT, Table, Turn
from stortok_bot.service.outbox.posting import to_seat
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Prompt


def go_back(work: Work, table: Table, moves_made: int) -> None:
    """To a turn of the player's, which then waits for them even if an order made it before."""
    game = table.dealt
    game.recent = list(table.steps()[:moves_made][-STEPS_KEPT:])
    game.moves = game.moves[:moves_made]
    game.state, _ = replay(table.record())
    game.undone = True
    table.turn = Turn(work.now)
    for seat in table.seats:
        seat.forget_plans()
    to_seat(work, table.on_turn, ShowHand(Prompt.ASKED), table)

"""Opening the lesson."""

from engine.ai import Level
from engine.record import replay
from stortok_bot.model import lesson
from stortok_bot.model.board import Phase, Step
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.table import Game
from stortok_bot.model.venue import SoloChat
from stortok_bot.service.game import moving, seating
from stortok_bot.service.unit_of_work import Work


def begin(work: Work, learner: Player) -> None:
    table = seating.open_table(work, SoloChat(learner.id), Options(), learner)
    seating.seat_computers(table, [Level.EASY])
    state, events = replay(lesson.OPENING)
    moves, last_step = list(lesson.OPENING.moves), Step(events[-1]).in_public()
    table.game = Game(state, lesson.OPENING.deck, "", moves, [last_step])
    table.phase, table.is_lesson, learner.lesson_offered = Phase.PLAYING, True, True
    moving.advance(work, table)

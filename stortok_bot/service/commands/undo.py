"""/undo."""

from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.commands.moves import comes_too_quickly
from stortok_bot.service.game import undoing
from stortok_bot.views import solo as views


@command(
    "undo",
    "Take back my move in a solo game",
    Section.PLAY,
    MY_GAME.allowing(undoing.check_undo),
    in_a_group=views.UNDO_IS_FOR_SOLO,
)
def undo(asked: Invocation, reply: Replier) -> None:
    if not (asked.tap and comes_too_quickly(asked)):  # a double tap takes back one move
        reply.answer(views.UNDONE)
        undoing.undo(asked.work, asked.table, asked.seat)

"""What words were read as, in a form that can wait for the answer to a question."""

from stortok_bot.language import MoveReading
from stortok_bot.language.commands.arguments import Arguments
from stortok_bot.model.stored import Stored


class KeptReading(Stored):
    arguments: Arguments | None = None
    move: MoveReading | None = None

"""From words to the values of a command's arguments, by name, and back."""

from collections.abc import Mapping
from typing import Any

from stortok_bot.language import ArgumentsReading, MoveReading, read_arguments, read_move
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.service.commands.base.asker import Asker
from stortok_bot.service.commands.base.registry import Command
from stortok_bot.views.arguments import in_words
from stortok_bot.views.translator import translator


def read_values(command: Command, text: str, asker: Asker) -> ArgumentsReading:
    if "move" in command.parameters:
        return ArgumentsReading({"move": read_move(text, asker.language) or MoveReading()})
    return read_arguments(command.parameters, text, asker.language, asker.work.now)


def words_for(values: Mapping[str, Any], language: str = DEFAULT_LANGUAGE) -> str:
    """As they would follow a slash command."""
    return in_words(translator(language), values)

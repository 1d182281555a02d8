"""From words to the values of a command's arguments, by name."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from stortok_bot.language import MoveReading, read
from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.service.commands.base.asker import Asker
from stortok_bot.service.commands.base.registry import Command


class Values(NamedTuple):
    values: dict[str, Any]
    not_understood: tuple[str, ...] = ()


def read_values(command: Command, text: str, asker: Asker) -> Values:
    if "move" in command.parameters:
        move = read(text, asker.language, commanded=True)
        return Values({"move": move if isinstance(move, MoveReading) else MoveReading()})
    given = read_arguments(command.verb, text, asker.language, asker.work.now)
    if command.verb == "settings" and not asker.private and not asker.tap:
        defaults = read_arguments("new", text, asker.language, asker.work.now)
        if not (defaults.not_understood or defaults.level or defaults.players):
            given = defaults
    values = {f.name: v for f in fields(given) if (v := getattr(given, f.name)) != f.default}
    values.pop("not_understood", None)
    return Values(values, given.not_understood)


def words_for(values: Mapping[str, Any]) -> str:
    """As they would follow a slash command."""
    return Arguments(**{k: v for k, v in values.items() if hasattr(Arguments, k)}).to_words()

"""A typed answer to the bot's question of when a game is to start."""

from dataclasses import replace
from typing import Final

from stortok_bot.language import read, read_arguments
from stortok_bot.language.answers import says_yes
from stortok_bot.model.questions import Answer, Question, Subject
from stortok_bot.model.when import HALF_DAY, When
from stortok_bot.service.commands.base import Asker
from stortok_bot.service.commands.base.registry import COMMANDS

_LONGEST_ATTEMPT: Final = 4  # words


def typed(asker: Asker, question: Question, text: str) -> Answer | None:
    """What was said before, with these words added. If they add nothing, the bot asks again."""
    so_far, *choices = question.answers
    if says_yes(text, asker.language) and len(choices) == 1:
        return choices[0]
    command = COMMANDS[so_far.intent.verb]
    arguments = command.load(so_far.arguments)
    add = _with_zone if question.subject is Subject.START_ZONE else _with_time
    if start := add(asker, arguments["start"], text):
        return replace(so_far, arguments=command.dump(arguments | {"start": start}))
    is_attempt = (asker.private or asker.replied_to) and len(text.split()) <= _LONGEST_ATTEMPT
    return so_far if is_attempt and read(text, asker.language, asker.work.now) is None else None


def _with_zone(asker: Asker, when: When, text: str) -> When | None:
    values, not_understood = COMMANDS["settings"].read(text, asker)
    zones = values.get("zones", ())
    return replace(when, zone=zones[0]) if len(zones) == 1 and not not_understood else None


def _with_time(asker: Asker, when: When, text: str) -> When | None:
    """An answer may be as short as "8", or as "pm" after "at 8"."""
    sentences = [text]
    if when.either_half and when.minute is not None:
        hour, minute = divmod(when.minute % HALF_DAY, 60)
        sentences.append(f"at {hour or 12}:{minute:02} {text}")
    for sentence in sentences:
        values, not_understood = read_arguments(["start"], sentence, asker.language, asker.work.now)
        if values.keys() == {"start"} and not not_understood:
            return _merged(when, values["start"])
    return None


def _merged(earlier: When, said: When) -> When:
    said = replace(said, zone=said.zone or earlier.zone, weekly=said.weekly or earlier.weekly)
    days = (said.days_ahead, said.weekday, said.day, said.seconds_ahead)
    if any(part is not None for part in days):
        return said
    clock = replace(earlier, minute=said.minute, either_half=said.either_half)
    return replace(clock, zone=said.zone, weekly=said.weekly)

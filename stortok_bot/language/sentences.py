"""What a text means when a template accounts for all of it."""

from dataclasses import dataclass, replace

from stortok_bot.language.cards import name_of, names_in
from stortok_bot.language.matching import LOOSE, Tags, has, parts_of, values_of
from stortok_bot.language.reading import (
    CommandReading,
    MisreadError,
    MoveReading,
    QuestionReading,
    Topic,
)
from stortok_bot.language.values import cheapest, values_in


@dataclass(frozen=True, slots=True)
class Meaning:
    reading: MoveReading | CommandReading | QuestionReading | None  # None is a known idle phrase
    is_sure: bool
    is_loose: bool  # words were passed over unread
    is_banter: bool = False  # its words are known, but are as often said without playing


def meanings_of(matches: dict[Tags, int], now: float, *, commanded: bool = False) -> list[Meaning]:
    """Those of the cheapest matches that make sense. `commanded` stands in for a verb."""
    found = cheapest(matches, lambda tags: (has(tags, "unsure"), _meaning(tags, now, commanded)))
    # Of several ways to one reading the surest counts, unless a template is there to doubt it.
    found.sort(key=lambda each: (not each[0], not each[1].is_sure, each[1].is_banter))
    distinct: list[Meaning] = []
    for _, meaning in found:
        if all(_gist(meaning) != _gist(other) for other in distinct):
            distinct.append(meaning)
    return distinct


def _gist(meaning: Meaning) -> object:
    reading = meaning.reading
    return replace(reading, unmistakable=False) if isinstance(reading, MoveReading) else reading


def _meaning(tags: Tags, now: float, commanded: bool) -> Meaning:
    is_loose = has(tags, LOOSE)
    is_sure = not (is_loose or has(tags, "unsure"))
    request = next((_request(part, now) for part in parts_of(tags, "request")), None)
    for move in parts_of(tags, "move"):
        if has(tags, "move_last") and not has(move, "now"):
            raise MisreadError  # "pause, and play the ace" may mean after the pause
        reading, has_verb = replace(_move(move), then=request), commanded or has(move, "verb")
        if has(move, "banter") and any(has(card, "vague") for card in parts_of(move, "card")):
            raise MisreadError
        # "High" and "ugh, a king" are as likely said of a card as to play it.
        is_vague = has(move, "vague") and not (has_verb or reading.takes)
        is_remark = has(move, "remark") and not (has_verb or reading.takes)
        is_sure = is_sure and not is_vague
        return Meaning(reading, is_sure, is_loose, is_remark or has(move, "banter"))
    return Meaning(request, is_sure, is_loose)


def _request(tags: Tags, now: float) -> CommandReading | QuestionReading:
    for topic in values_of(tags, "topic"):
        if topic == Topic.WHERE_IS_CARD and ("tier", "trump") in tags and not has(tags, "rank"):
            return QuestionReading(Topic.TRUMPS_LEFT)
        return QuestionReading(Topic(topic), about=next(iter(values_of(tags, "about")), None))
    return CommandReading(values_of(tags, "command")[0], values_in(tags, now))


def _move(tags: Tags) -> MoveReading:
    plays, takes = names_in(tags), ("take", "") in tags
    if (takes and has(tags, "not_take")) or (plays and ("cannot", "") in tags):
        raise MisreadError
    is_whole = not plays if takes else len(plays) == 1 and plays[0].card is not None
    top = next(map(name_of, parts_of(tags, "top")), None)
    return MoveReading(
        (top,) if takes and top and not plays else plays,  # "take the king" may mean my own
        takes,
        unmistakable=is_whole and not has(tags, "remark") and not has(tags, "slang"),
        top=top,
        may_name_top=has(tags, "may_name_top"),
    )

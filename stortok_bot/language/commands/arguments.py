"""The arguments of every command, from the words after its slash or from a whole sentence."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.language.commands.durations import lengths_in, written
from stortok_bot.language.commands.phrasebook import entries, languages, meanings, phrase
from stortok_bot.language.commands.plans import take_cards, take_plan, take_turns
from stortok_bot.language.commands.times import (
    HALF_DAY,
    TimeOfDay,
    Until,
    take_hours,
    take_time,
    take_until,
)
from stortok_bot.language.commands.unread import Unread
from stortok_bot.language.commands.zones import iana_name, take_named_zones, take_unnamed_zones
from stortok_bot.language.reading import Name
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.plan import PlanKind

_EVENING: Final = 6 * 60  # "after 10" is at night, but "after 1" is past midnight


@dataclass(frozen=True, slots=True)
class Arguments:
    """None, or empty, is what the text does not give. No number is checked against a limit."""

    # /new, /invite and /addbot
    pace: int | None = None  # seconds
    games: int | None = None
    traditional: bool | None = None
    hints: bool | None = None
    level: Level | None = None
    players: int | None = None
    computers: int | None = None
    friends: bool = False  # and so not against computers alone
    # /pause
    seconds: int | None = None
    until: Until | None = None
    # /plan and /why
    plan: PlanKind | None = None
    cards: tuple[Name, ...] = ()
    turns: int | None = None
    # /settings
    language: str | None = None
    zones: tuple[str, ...] = ()  # IANA names, or offsets such as `+05:30`; several need a choice
    pictures: bool | None = None
    quiet_from: int | None = None  # minutes since midnight
    quiet_to: int | None = None
    quiet_off: bool = False

    not_understood: tuple[str, ...] = ()  # as typed

    @property
    def is_empty(self) -> bool:
        """Whether nothing was understood."""
        return self == Arguments(not_understood=self.not_understood)

    def to_words(self) -> str:
        """The arguments for a table or a pause, as they would follow a slash command."""
        length = self.pace or self.seconds
        words = [
            length and written(length),
            self.games and f"{self.games} games",
            {True: "traditional", False: "standard", None: None}[self.traditional],
            {True: "hints", False: "no hints", None: None}[self.hints],
            self.level,
            self.players and f"{self.players} players",
            self.friends and "with friends",
        ]
        return " ".join(word for word in words if word)

    def to_json(self) -> dict[str, Any]:
        """The `args` that `stortok parse` prints."""
        given = {
            "pace": self.pace,
            "games": self.games,
            "traditional": self.traditional or None,
            "level": self.level,
            "players": self.players,
            "seconds": self.seconds,
            "move": self.cards[0].card if self.plan is PlanKind.CARDS else self.plan,
            "turns": self.turns,
            "language": self.language,
            "zone": iana_name(self.zones[0]) if len(self.zones) == 1 else None,
            "pictures": self.pictures,
        }
        return {key: value for key, value in given.items() if value is not None}


def read_arguments(command: str, text: str, language: str, now: float) -> Arguments:
    """What `text` gives the command, in any of our languages. Never raises.

    `language` is the player's own, which settles what a card's letters mean. `now` turns the time
    on their clock into a zone.
    """
    if not text.strip():
        return Arguments()
    unread, reader = Unread(text), _READERS.get(command)
    arguments = reader(unread, language, now) if reader else Arguments()
    return replace(arguments, not_understood=unread.not_understood())


def _table(unread: Unread, language: str, now: float) -> Arguments:
    said = unread.take_meaning("players")
    players = int(said) if said else None
    games = _count(unread, "<wins>", lambda wins: 2 * wins - 1) or _count(unread, "<games>")
    pace = _pace(unread)
    traditional = _switch(unread, off="<standard>", on="<traditional>")
    hints = _switch(unread, off="<no_hints>", on="<hints>")
    level = _level(unread)
    if players is None:
        players = _count(unread, "<players>")
    if players is None:
        players = _count(unread, "(<computers>|<rivals>)", lambda rivals: rivals + 1)
    if players is None:
        players = _count(unread, "<likely_players>")
    friends = bool(unread.take_all(phrase("<friends>")))
    return Arguments(pace, games, traditional, hints, level, players, friends=friends)


def _pace(unread: Unread) -> int | None:
    """The length that is said to be a turn's, or else the first that is nothing else's."""
    lengths = lengths_in(unread)
    of_a_turn = [each for each in lengths if unread.is_before(each.span, "<per_turn>")]
    free = [each for each in lengths if not unread.is_after(each.span, "<before_other_length>")]
    for length in (*of_a_turn, *free):
        unread.cross_out(length.span)
        unread.take_all(phrase("<per_turn>"))
        return length.seconds
    return None


def _computer(unread: Unread, language: str, now: float) -> Arguments:
    level, filling = _level(unread), unread.take(phrase("<fill_up>"))
    computers = MAX_PLAYERS if filling else _count(unread, "(<computers>|^<few>)")
    return Arguments(level=level, computers=computers)


def _pause(unread: Unread, language: str, now: float) -> Arguments:
    if not phrase("<until_an_hour>").search(unread.text) and (lengths := lengths_in(unread)):
        unread.cross_out(lengths[0].span)
        return Arguments(seconds=lengths[0].seconds)
    if until := take_until(unread):
        return Arguments(until=until)
    return Arguments(seconds=_count(unread, "<bare_minutes>", lambda count: count * MINUTE))


def _plan(unread: Unread, language: str, now: float) -> Arguments:
    turns = take_turns(unread)
    kind, cards = take_plan(unread, language)
    return Arguments(plan=kind, cards=cards, turns=turns)


def _why(unread: Unread, language: str, now: float) -> Arguments:
    return Arguments(cards=take_cards(unread, language))


def _settings(unread: Unread, language: str, now: float) -> Arguments:
    quiet_off = bool(unread.take(phrase("<quiet_off>")))
    zones = take_named_zones(unread, now)
    quiet_from, quiet_to = take_hours(unread) or _one_end_of_the_night(unread)
    chosen, pictures = _language(unread), _pictures(unread)
    zones = zones or take_unnamed_zones(unread, now)
    if (off := phrase("<off>").search(unread.text)) and unread.is_alone(off.span()):
        unread.cross_out(off.span())
        quiet_off = True
    return Arguments(
        language=chosen,
        zones=zones,
        pictures=pictures,
        quiet_from=quiet_from,
        quiet_to=quiet_to,
        quiet_off=quiet_off,
    )


def _one_end_of_the_night(unread: Unread) -> tuple[int | None, int | None]:
    start, end = take_time(unread, after="<after>"), take_time(unread, after="<until>")
    return _at_night(start) if start else None, end.minute if end else None


def _at_night(time: TimeOfDay) -> int:
    evening = time.either_half and time.minute >= _EVENING
    return (time.minute + HALF_DAY * evening) % (2 * HALF_DAY)


def _language(unread: Unread) -> str | None:
    for names in meanings("languages").values():
        for match in names.finditer(unread.text):
            if unread.is_after(match.span(), "<turned_down>"):
                unread.cross_out(match.span())
    if code := unread.take(phrase(*(f"^(<filler> )?{code}(?= $)" for code in languages()))):
        return code[0].split()[-1]
    return unread.take_meaning("languages")


def _pictures(unread: Unread) -> bool | None:
    unread.take_all(phrase("<instead_of> (<word> )?<text>", "<toggle> <picture>"))
    if unread.take(phrase("(<without>|<instead_of>) <gap><picture>")):
        unread.take_all(phrase("<text>"))
        return False
    if unread.take(phrase("<picture> <switched_on>")):
        return True
    if unread.take_all(phrase("<picture> <gap><switched_off>", "<text>")):
        return False
    return True if unread.take(phrase("<picture>")) else None


def _level(unread: Unread) -> Level | None:
    """`not hard` is a way to say easy, unless another level is asked for."""
    refused = unread.take_all(phrase(*_refused_levels()))
    implied = (
        key for key, names in meanings("level").items() for each in refused if names.match(each[0])
    )
    level = unread.take_meaning("level") or next(implied, None)
    return Level(level) if level else None


@cache
def _refused_levels() -> list[str]:
    return [f"<not_this> {name}" for names in entries("level").values() for name in names]


def _switch(unread: Unread, *, off: str, on: str) -> bool | None:
    if unread.take_all(phrase(off)):
        return False
    return True if unread.take_all(phrase(on)) else None


def _count(unread: Unread, template: str, convert: Callable[[int], int] = int) -> int | None:
    count = unread.take_number(template)
    return None if count is None else convert(count)


_READERS: Final[dict[str, Callable[[Unread, str, float], Arguments]]] = {
    "new": _table,
    "invite": _table,
    "rematch": _table,
    "addbot": _computer,
    "pause": _pause,
    "plan": _plan,
    "why": _why,
    "settings": _settings,
}

"""A command's arguments in words, as they could be typed after its slash."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any, Final

from engine.cards import RANKS, Suit
from engine.rules import Tier
from stortok_bot.model.card_names import TRUMPS, CardName, Extreme
from stortok_bot.model.plan import PlanKind
from stortok_bot.model.when import When
from stortok_bot.views.narration import LEVELS
from stortok_bot.views.translator import SUIT_SIGNS, Translator, later
from stortok_bot.views.zone import hh_mm

# What each value of a switch or of a plan is called
CALLED: Final[dict[tuple[str, object], str]] = {
    ("traditional", True): later("traditional rules"),
    ("traditional", False): later("standard rules"),
    ("hints", True): later("with hints"),
    ("hints", False): later("no hints"),
    ("friends", True): later("with friends"),
    ("faster", True): later("play faster"),
    ("pictures", True): later("with pictures"),
    ("pictures", False): later("no pictures"),
    ("quiet_off", True): later("no quiet hours"),
    ("all_time", True): later("all time"),
    ("otherwise_take", True): later("otherwise take"),
    ("plan", PlanKind.LOWEST): later("my lowest"),
    ("plan", PlanKind.PLAIN): later("my lowest, no trumps"),
    ("plan", PlanKind.TAKE): later("take the card"),
    ("plan", PlanKind.AUTO): later("auto"),
    ("plan", PlanKind.OFF): later("clear"),
    **{("level", level): name for level, name in LEVELS.items()},
}
_LEAP_YEAR: Final = 2028


def in_words(_: Translator, values: Mapping[str, Any]) -> str:
    last_of_all = sorted(values, key=lambda name: name in ("otherwise_take", "turns"))
    return ", ".join(filter(None, (_value(_, name, values) for name in last_of_all)))


def _value(_: Translator, name: str, values: Mapping[str, Any]) -> str | None:
    value = values[name]
    match name:
        case "pace":
            return _("{length} a move", length=_.duration(value))
        case "seconds":
            return _.duration(value)
        case "games" if values.get("best_of"):
            return _("best of {count}", count=value)
        case "games":
            return _.ngettext("{count} game", "{count} games", value)
        case "players":
            return _.ngettext("{count} player", "{count} players", value)
        case "computers":
            return _.ngettext("{count} computer", "{count} computers", value)
        case "turns":
            return _.ngettext("{count} turn", "{count} turns", value)
        case "start":
            return " ".join(_when(_, value))
        case "until":
            return _("until {when}", when=" ".join(_when(_, value)))
        case "cards":
            return " ".join(_card_name(_, each) for each in value)
        case "language":
            return str(_.locale.languages[value])
        case "zones":
            return " / ".join(map(_zone, value))
        case "quiet_from" if "quiet_to" in values:
            return f"{hh_mm(value)}–{hh_mm(values['quiet_to'])}"
        case "quiet_from":
            return _("quiet after {time}", time=hh_mm(value))
        case "quiet_to" if "quiet_from" not in values:
            return _("quiet until {time}", time=hh_mm(value))
    called = CALLED.get((name, value)) if isinstance(value, bool | str) else None
    return called and _(called)


def _card_name(_: Translator, name: CardName) -> str:
    ends = {Extreme.LOWEST: _("lowest"), Extreme.HIGHEST: _("highest")}
    tiers: dict[tuple[Tier, ...], str] = {
        TRUMPS: _("trump"),
        (Tier.HIGH_TRUMP,): _("high trump"),
        (Tier.LOW_TRUMP,): _("low trump"),
        (Tier.PLAIN,): _("plain card"),
    }
    ranks = "/".join(_.ranks[RANKS.index(rank)] if rank in RANKS else rank for rank in name.ranks)
    parts = (
        f"#{name.place}" if name.place > 1 else "",
        ends[name.extreme] if name.extreme else "",
        tiers.get(name.tiers, ""),
        ranks + "/".join(SUIT_SIGNS[Suit(suit)] for suit in name.suits),
    )
    words = " ".join(filter(None, parts)) or _("any card")
    for other in name.without:
        words = _("{cards} except {other}", cards=words, other=_card_name(_, other))
    return words


def _when(_: Translator, when: When) -> Iterator[str]:
    if when.seconds_ahead is not None:
        yield _("in {length}", length=_.duration(when.seconds_ahead))
    if when.days_ahead is not None:
        days = (_("today"), _("tomorrow"), _("the day after tomorrow"), _("yesterday"))
        yield days[when.days_ahead]
    if when.weekday is not None:
        yield _.weekdays[when.weekday]
    if when.day and when.month:
        day = date(when.year or _LEAP_YEAR, when.month, when.day)
        yield day.isoformat() if when.year else _.day(day)
    elif when.day:
        yield _("day {number}", number=when.day)
    if when.minute is not None:
        yield hh_mm(when.minute).removeprefix("0" if when.either_half else "")
    if when.weekly:
        yield _("every week")
    if when.zone:
        yield _zone(when.zone)


def _zone(zone: str) -> str:
    return f"UTC{zone}" if zone[0] in "+-" else zone

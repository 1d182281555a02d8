"""The standings of all time, of a group or of a player."""

from dataclasses import dataclass
from datetime import date
from typing import Final, NamedTuple

from babel.numbers import format_decimal

from engine.ai import Level
from stortok_bot.views import buttons
from stortok_bot.views.daily import days_in_a_row
from stortok_bot.views.layout import LONGEST_LIST, and_more, dotted, lines, paragraphs
from stortok_bot.views.message import Message, View
from stortok_bot.views.names import distinct_names
from stortok_bot.views.narration import LEVELS
from stortok_bot.views.translator import Translator

_GROUPS_SHOWN: Final = 10  # with the rest of a player's record, more would not fit a message


@dataclass(frozen=True)
class Standing:
    name: str  # of a player in a group's standings, or of a group in a player's
    games: int
    losses: int
    expected: float
    streak: int  # the latest run: of losses if negative, else of games without one
    best_streak: int
    fool: bool = False


class Standings(View):
    rows: tuple[Standing, ...]
    games: int

    def render(self, _: Translator, pictures: bool) -> Message:
        if not self.games:
            text = _("No game has been finished here yet. Start one with /new.")
            return Message(text, [buttons.row(_, None, buttons.NEW)])
        heading = _.ngettext(
            "<b>Standings</b> after {count} game",
            "<b>Standings</b> after {count} games",
            self.games,
        )
        return Message(
            paragraphs(heading, *_listed(_, self.rows, LONGEST_LIST), and_more(_, len(self.rows)))
        )


class Place(NamedTuple):
    group: str
    place: int
    players: int
    rating: int


class OwnMonth(NamedTuple):
    month: date
    places: tuple[Place, ...]
    days: int  # deals of the day
    run: int


class OwnRecord(View):
    total: Standing  # in groups and by link
    groups: tuple[Standing, ...]
    by_link: Standing
    levels: dict[Level, Standing]
    rivals: tuple[tuple[str, int, int, int], ...]  # name, games, my losses, theirs
    month: OwnMonth | None = None

    def render(self, _: Translator, pictures: bool) -> Message:
        month = _own_month(_, self.month) if self.month else None
        if not self.total.games and not self.levels:
            if month:
                return Message(month)
            text = _(
                "You have not finished a game yet. Invite friends with /invite, or play the "
                "computer with /new."
            )
            return Message(text, [buttons.row(_, None, buttons.INVITE, buttons.NEW)])
        places = _listed(_, self.groups, _GROUPS_SHOWN)
        if self.by_link.games:
            places.append(_standing(_, self.by_link, _("Tables by link")))
        if len(places) > 1:
            places.insert(0, _standing(_, self.total, _("All games with people")))
        solo = [
            dotted(f"🤖 {_(LEVELS[level])}", _losses(_, row)) for level, row in self.levels.items()
        ]
        names = distinct_names(_, [name for name, *_counts in self.rivals])
        rivals = [
            _.ngettext(
                "{name}: {count} game; you lost {mine}, they lost {theirs}",
                "{name}: {count} games; you lost {mine}, they lost {theirs}",
                games,
                name=name,
                mine=mine,
                theirs=theirs,
            )
            for name, (_name, games, mine, theirs) in zip(names, self.rivals, strict=True)
        ]
        return Message(
            paragraphs(
                month,
                _("<b>Your record</b>"),
                *places,
                lines(_("<b>Against the computer</b>"), *solo) if solo else None,
                lines(_("<b>Against your friends</b>"), *rivals) if rivals else None,
            )
        )


def _own_month(_: Translator, month: OwnMonth) -> str:
    names = distinct_names(_, [place.group for place in month.places])
    places = [
        _("{name}: number {place} of {players}, rated {rating}", name=name, **place._asdict())
        for name, place in zip(names, month.places, strict=True)
    ]
    daily = dotted(
        _("📅 Deals of the day: {count}", count=month.days),
        days_in_a_row(_, month.run) if month.run else None,
    )
    heading = f"🏆 <b>{_.month(month.month)}</b>"
    return lines(heading, *places, daily if month.days or month.run else None)


def _listed(_: Translator, rows: tuple[Standing, ...], most: int) -> list[str]:
    names = distinct_names(_, [row.name for row in rows[:most]])
    return [_standing(_, row, name) for row, name in zip(rows, names, strict=False)]


def _standing(_: Translator, row: Standing, name: str) -> str:
    if row.streak < 0:
        streak = _("Lost in a row: {count}", count=-row.streak)
    else:
        streak = _("Safe in a row: {count}", count=row.streak)
    return lines(
        dotted(f"<b>{name}</b>", _("🃏 reigning Stortok") if row.fool else None),
        _losses(_, row),
        dotted(streak, _("longest safe run: {count}", count=row.best_streak)),
    )


def _losses(_: Translator, row: Standing) -> str:
    return _.ngettext(
        "Lost {losses} of {count} game; chance would give {expected}",
        "Lost {losses} of {count} games; chance would give {expected}",
        row.games,
        losses=row.losses,
        expected=format_decimal(row.expected, "0.0", _.locale),
    )

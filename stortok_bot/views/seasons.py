"""A group's ranking for this month, and the titles of the month before."""

from collections.abc import Sequence
from datetime import date
from typing import Final, NamedTuple

from stortok_bot.views.layout import LONGEST_LIST, and_more, dotted, lines, paragraphs
from stortok_bot.views.message import Message, View, button
from stortok_bot.views.names import distinct_names, person
from stortok_bot.views.translator import Translator

_MOST_NAMED: Final = 5  # of those who share a title


class LastSeason(NamedTuple):
    month: date
    champions: tuple[str, ...]
    stortoks: tuple[str, ...]


class Ranked(NamedTuple):
    place: int
    name: str
    rating: int | None  # None before their first game with the group
    rise: int
    games: int
    losses: int
    days: int  # deals of the day
    days_won: int


class Ranking(View):
    month: date
    games: int
    rows: tuple[Ranked, ...]
    before: LastSeason | None = None

    def render(self, _: Translator, pictures: bool) -> Message:
        month, shown = _.month(self.month), self.rows[:LONGEST_LIST]
        heading = _.ngettext(
            "🏆 <b>{month}</b>: {count} game so far",
            "🏆 <b>{month}</b>: {count} games so far",
            self.games,
            month=month,
        )
        names = distinct_names(_, [row.name for row in shown])
        ranking = [_ranked(_, row, name) for row, name in zip(shown, names, strict=True)]
        rise = max(row.rise for row in shown)
        rising = [name for row, name in zip(shown, names, strict=True) if row.rise == rise > 0]
        notes = lines(
            _("📈 Rising: {names}, +{points}", names=joined(rising), points=rise)
            if rising
            else None,
            _("📅 Deals of the day: best in the group / played")
            if any(row.days for row in shown)
            else None,
        )
        text = paragraphs(
            heading,
            lines(*ranking, and_more(_, len(self.rows))),
            notes,
            last_season(_, self.before),
        )
        return Message(text, [[button(_("All time"), "stats", argument="all")]])


def last_season(_: Translator, season: LastSeason | None) -> str | None:
    if season is None:
        return None
    month = _.month(season.month)
    champions, stortoks = (
        joined([person(_, name) for name in names]) for names in (season.champions, season.stortoks)
    )
    return lines(
        _("<b>{month}</b> is over.", month=month),
        champions and _("🏆 Champion of the month: <b>{names}</b>", names=champions),
        stortoks and _("🃏 Stortok of the month: <b>{names}</b>", names=stortoks),
    )


def joined(names: Sequence[str]) -> str:
    return ", ".join([*names[:_MOST_NAMED], *(["…"] if names[_MOST_NAMED:] else [])])


def _ranked(_: Translator, row: Ranked, name: str) -> str:
    return dotted(
        f"{row.place}. <b>{name}</b>",
        None if row.rating is None else str(row.rating),
        _("lost {losses} of {games}", losses=row.losses, games=row.games) if row.games else None,
        f"📅 {row.days_won}/{row.days}" if row.days else None,
        None if row.games or row.days else _("no game yet"),
    )

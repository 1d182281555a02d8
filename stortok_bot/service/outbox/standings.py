"""What /stats shows."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Final

from engine.ai import Level
from engine.ai.duplicate import Score
from stortok_bot.model import days
from stortok_bot.model.people import Group, Player
from stortok_bot.model.seasons import Season, Standing, Tally, Title
from stortok_bot.model.table import Table
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store import tallying
from stortok_bot.views import stats as views
from stortok_bot.views.message import View
from stortok_bot.views.seasons import LastSeason, Ranked, Ranking

_RIVALS_SHOWN: Final = 5
_PLACES_SHOWN: Final = 3


class ShowStats(Payload, kind="stats"):
    all_time: bool = False

    def view(self, to: Recipient) -> View | None:
        work, group = to.work, to.group
        if group is None:
            return _own_record(work, to.player, with_month=not self.all_time)
        season = tallying.present_season(work.tx, group, work.now)
        if not self.all_time and (rows := tuple(_ranking(work, group, season).values())):
            return Ranking(season.month, season.games, rows, _titles(work, group, season))
        return _all_time(work, group, season)


def season_closed_by(work: Work, table: Table) -> LastSeason | None:
    """The titles of the month before, if this was the first game of its group's month."""
    if (group := work.group_of(table)) is None:
        return None
    season = tallying.present_season(work.tx, group, work.now)
    return _titles(work, group, season) if season.first_table_id == table.id else None


def _titles(work: Work, group: Group, season: Season) -> LastSeason | None:
    names = work.tx.seasons.names_in(group.id)
    champions, stortoks = (
        tuple(name for key, name in sorted(names.items()) if season.standings[key].title == title)
        for title in (Title.CHAMPION, Title.STORTOK)
    )
    if season.month_before is None or not (champions or stortoks):
        return None
    return LastSeason(season.month_before, champions, stortoks)


def _ranking(work: Work, group: Group, season: Season) -> dict[int, Ranked]:
    """By user, in order: those with a game this month by rating, and then the others."""
    names = work.tx.seasons.names_in(group.id)
    by_day: dict[date, dict[int, Score]] = defaultdict(dict)
    last_day = (season.month + timedelta(days=31)).replace(day=1) - days.ONE_DAY
    for entry in work.tx.daily_lists.entries(group.id, season.month, last_day):
        if entry.score is not None:
            by_day[entry.day][entry.user_id], names[entry.user_id] = entry.score, entry.name
    played = Counter(key for scores in by_day.values() for key in scores)
    won = Counter(key for scores in by_day.values() for key in days.best_and_worst(scores)[0])
    standings = {key: season.standings.get(key) or Standing() for key in names}

    def merit(key: int) -> tuple[int, ...]:
        each = standings[key]
        return (1, each.rating) if each.season_games else (0, won[key], played[key], each.rating)

    places: dict[tuple[int, ...], int] = {}
    return {
        key: Ranked(
            place=places.setdefault(merit(key), place),
            name=names[key],
            rating=standings[key].rating if standings[key].games else None,
            rise=standings[key].rise,
            games=standings[key].season_games,
            losses=standings[key].season_losses,
            days=played[key],
            days_won=won[key],
        )
        for place, key in enumerate(sorted(sorted(names), key=merit, reverse=True), 1)
    }


def _all_time(work: Work, group: Group, season: Season) -> views.Standings:
    rows = [
        _row(name, season.standings[key], fool=key == group.fool_id)
        for key, name in sorted(work.tx.seasons.names_in(group.id).items())
    ]
    rows.sort(key=lambda row: (not row.fool, -row.games, row.losses - row.expected))
    return views.Standings(tuple(rows), work.tx.results.count_in(group.id))


def _own_record(work: Work, player: Player, *, with_month: bool) -> views.OwnRecord:
    tallying.tally_all(work.tx)
    total, by_chat, by_level = (
        Tally(),
        defaultdict[int, Tally](Tally),
        defaultdict[str, Tally](Tally),
    )
    for chat_id, level, size, lost in work.tx.results.of_player(player.id):
        if level is not None:
            by_level[level].count(size, lost=lost)
        elif chat_id != player.id:
            total.count(size, lost=lost)
            by_chat[chat_id].count(size, lost=lost)
    groups = [work.tx.groups.get(key) or Group(id=key) for key in filter(is_group, by_chat)]
    groups.sort(key=lambda group: -by_chat[group.id].games)
    return views.OwnRecord(
        total=_row("", total),
        groups=tuple(_row(g.title, by_chat[g.id], fool=g.fool_id == player.id) for g in groups),
        by_link=_row("", by_chat[0]),
        levels={level: _row("", by_level[level]) for level in Level if level in by_level},
        rivals=tuple(work.tx.results.rivalries(player.id, _RIVALS_SHOWN)),
        month=_own_month(work, player, groups[:_PLACES_SHOWN]) if with_month else None,
    )


def _own_month(work: Work, player: Player, groups: list[Group]) -> views.OwnMonth | None:
    places = []
    for group in groups:
        ranking = _ranking(work, group, tallying.present_season(work.tx, group, work.now))
        if (mine := ranking.get(player.id)) and mine.rating is not None:
            places.append(views.Place(group.title, mine.place, len(ranking), mine.rating))
    today = days.date_in(work.tx.daily_lists.zone_of(player), work.now)
    month, played = today.replace(day=1), work.tx.daily.days_played(player.id, today)
    count, run = sum(day >= month for day in played), days.run_of_days(played, today)
    return views.OwnMonth(month, tuple(places), count, run) if places or count or run else None


def _row(name: str, tally: Tally, *, fool: bool = False) -> views.Standing:
    return views.Standing(
        name, tally.games, tally.losses, tally.expected, tally.streak, tally.best_streak, fool
    )

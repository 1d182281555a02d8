"""Figures for /stats, from finished group games."""

from collections import defaultdict
from itertools import groupby

from stortok_bot.model.people import Group
from stortok_bot.model.snapshots import Standing, Standings
from stortok_bot.service.work import Work
from stortok_bot.store.seats import Result


def of_group(work: Work, group: Group) -> Standings:
    by_player = defaultdict(list)
    for result in work.tx.seats.results_in(group.id):
        by_player[result.user_id].append(result)
    rows = [
        _standing(results[0].name, results, fool=user_id == group.fool_id)
        for user_id, results in by_player.items()
    ]
    rows.sort(key=lambda row: (not row.fool, -row.games, row.losses - row.expected))
    return Standings(tuple(rows), work.tx.tables.count_finished_in(group.id))


def of_player(work: Work, user_id: int) -> Standings:
    mine = work.tx.seats.results_of(user_id)
    by_group = defaultdict(list)
    for result in mine:
        by_group[result.chat_id].append(result)
    rows = []
    for chat_id, results in by_group.items():
        group = work.tx.groups.get(chat_id)
        rows.append(
            _standing(results[0].title, results, fool=bool(group and group.fool_id == user_id))
        )
    rows.sort(key=lambda row: -row.games)
    return Standings(tuple(rows), len(mine), _standing("", mine))


def _standing(name: str, results: list[Result], *, fool: bool = False) -> Standing:
    runs = [
        len(list(run)) * (-1 if lost else 1)
        for lost, run in groupby(result.lost for result in results)
    ]
    return Standing(
        name=name,
        games=len(results),
        losses=sum(result.lost for result in results),
        expected=sum(1 / result.size for result in results),
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        fool=fool,
    )

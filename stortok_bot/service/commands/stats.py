"""/stats: figures from finished group games."""

from collections import defaultdict
from itertools import groupby

from stortok_bot.model.people import Group
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.seats import Result
from stortok_bot.views.message import View
from stortok_bot.views.stats import Standing, Standings


class ShowStats(Payload, kind="stats"):
    def view(self, to: Recipient) -> View | None:
        return _of_group(to.work, to.group) if to.group else _of_player(to.work, to.player.id)


@command("stats", "Show the standings", Section.LOOK_BACK)
def stats(ctx: Context) -> None:
    ctx.reply(ShowStats())


def _of_group(work: Work, group: Group) -> Standings:
    by_player = defaultdict(list)
    for result in work.tx.seats.results_in(group.id):
        by_player[result.user_id].append(result)
    rows = [
        _standing(results[0].name, results, fool=user_id == group.fool_id)
        for user_id, results in by_player.items()
    ]
    rows.sort(key=lambda row: (not row.fool, -row.games, row.losses - row.expected))
    return Standings(tuple(rows), work.tx.tables.count_finished_in(group.id))


def _of_player(work: Work, user_id: int) -> Standings:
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

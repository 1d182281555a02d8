"""/stats: figures from finished games."""

from collections import defaultdict
from itertools import groupby
from typing import Final

from engine.ai import Level
from stortok_bot.model.people import Group
from stortok_bot.model.venue import venue_in
from stortok_bot.service.commands.base.registry import Invocation, Section, command
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.unit_of_work import Work
from stortok_bot.store.results import Result
from stortok_bot.views.message import View
from stortok_bot.views.stats import OwnRecord, Standing, Standings

_RIVALS_SHOWN: Final = 5


class ShowStats(Payload, kind="stats"):
    def view(self, to: Recipient) -> View | None:
        return _of_group(to.work, to.group) if to.group else _of_player(to.work, to.player.id)


@command("stats", "Show the standings", Section.LOOK_BACK, only_shows=True)
def stats(asked: Invocation, reply: Replier) -> None:
    reply.send(ShowStats())


def _of_group(work: Work, group: Group) -> Standings:
    by_player = defaultdict(list)
    for result in work.tx.results.in_group(group.id):
        by_player[result.user_id].append(result)
    rows = [
        _standing(results[0].name, results, fool=user_id == group.fool_id)
        for user_id, results in by_player.items()
    ]
    rows.sort(key=lambda row: (not row.fool, -row.games, row.losses - row.expected))
    return Standings(tuple(rows), work.tx.results.count_in(group.id))


def _of_player(work: Work, user_id: int) -> OwnRecord:
    by_group, by_level = defaultdict(list), defaultdict(list)
    by_link, with_people = [], []
    for result in work.tx.results.of_player(user_id):
        venue = venue_in(result.chat_id)
        if venue.solo:
            by_level[result.solo_level].append(result)
            continue
        with_people.append(result)
        if venue.by_link:
            by_link.append(result)
        else:
            by_group[result.chat_id].append(result)
    groups = []
    for chat_id, results in by_group.items():
        fool = bool((group := work.tx.groups.get(chat_id)) and group.fool_id == user_id)
        groups.append(_standing(results[0].title or "", results, fool=fool))
    return OwnRecord(
        total=_standing("", with_people),
        groups=tuple(sorted(groups, key=lambda row: -row.games)),
        by_link=_standing("", by_link),
        levels={level: _standing("", by_level[level]) for level in Level if level in by_level},
        rivals=tuple(work.tx.results.rivalries(user_id, _RIVALS_SHOWN)),
    )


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

"""Someone who comes while a match is on, and is called when it is over."""

from stortok_bot.model.events import Notified
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.table import Table
from stortok_bot.service.game import places
from stortok_bot.service.unit_of_work import Work


def wait_for_the_end(work: Work, match: Table, user_id: int) -> None:
    work.tx.bystanders.add(match.venue, user_id, match.slot)


def call(work: Work, ended: Table) -> None:
    if ended.venue.group_id is None or ended.options.games == 1 or ended.next_id is not None:
        return
    waiting = work.tx.bystanders.take(ended.venue, ended.slot)
    if free := places.without_a_table(work, ended.venue, waiting):
        work.record(Notified(ended, LobbyNews.MATCH_OVER, free))

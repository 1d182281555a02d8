"""Telling people of a lobby, each where they can be reached."""

from collections.abc import Callable
from typing import Final

from stortok_bot.model import events
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.lobby_messages import Invite, ShowNextWeek, TellOfLobby
from stortok_bot.service.outbox.parcels import Payload
from stortok_bot.service.presenter.audience import Audience

_FOR_THE_WHOLE_GROUP: Final = {
    LobbyNews.MISSED,
    LobbyNews.TOO_FEW,
    LobbyNews.LAST_WEEK,
    LobbyNews.MATCH_OVER,
}


def tell(to: Audience, event: events.LobbyEvent) -> None:
    in_a_group = to.table.venue.group_id is not None
    match event:
        case events.Invited():
            _reach(to, event.user_ids, lambda users: Invite(users[0], users[1:]))
        case events.Notified() if in_a_group and event.news in _FOR_THE_WHOLE_GROUP:
            to.to_group(TellOfLobby(event.news, event.user_ids, event.at))
        case events.Notified(news=news, at=at):
            _reach(to, event.user_ids, lambda users: TellOfLobby(news, users, at))
        case events.NextWeekOpened() if in_a_group:
            to.to_group(ShowNextWeek())
        case events.NextWeekOpened():
            to.show_table()
        case events.StartCame():
            to.to_group(ShowBoard(fresh=True))


def _reach(
    to: Audience, user_ids: tuple[int, ...], message: Callable[[tuple[int, ...]], Payload]
) -> None:
    """Those who have no private chat share one mention in the group."""
    players = list(filter(None, map(to.work.tx.players.get, user_ids)))
    for player in players:
        if player.reachable or to.table.venue.by_link:
            to.to_user(player, message((player.id,)))
    if others := tuple(player.id for player in players if not player.reachable):
        to.to_group(message(others))

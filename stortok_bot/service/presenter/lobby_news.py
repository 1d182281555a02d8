"""Telling people of a lobby, each where they can be reached."""

from stortok_bot.model import lobby_events as events
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.presenter.audience import Audience


def tell(to: Audience, event: events.LobbyEvent) -> None:
    match event:
        case events.StartCame():
            to.to_group(ShowBoard(fresh=True))

"""Telling of a change of pace, and of a proposal for one."""

from stortok_bot.model import events
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.presenter.audience import Audience
from stortok_bot.views import pace as views


def tell(to: Audience, event: events.PaceEvent) -> None:
    table = to.table
    match event:
        case events.PaceProposed(by=by) if vote := table.pace_vote:
            asked = views.PaceAsked(vote.pace, round(vote.lapses_at - to.work.now), by)
            to.ask(event.voters, ShowNews(asked) if by is None else asked)
        case events.PaceKept():
            to.tell_the_others(views.PaceKept(event.by), but=event.by)
        case events.PaceChanged():
            # A slow game may have been left for hours, so those who agreed to speed up must hear.
            changed = views.PaceChanged(table.options.pace, event.is_agreed)
            to.announce(ShowNews(changed) if table.slow else changed)

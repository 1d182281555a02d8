"""/stats."""

from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.outbox.standings import ShowStats


@command("stats", "Show the standings", Section.LOOK_BACK, only_shows=True)
def stats(asked: Invocation, reply: Replier, *, all_time: bool = False) -> None:
    reply.send(ShowStats(all_time))

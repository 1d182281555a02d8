"""/learn."""

from stortok_bot.model.venue import SoloChat
from stortok_bot.service.commands import solo
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.game import endings, lessons, places
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.views import lesson as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt
from stortok_bot.views.lobby import SOLO_RUNNING


@command("learn", "Learn the game in eight moves", Section.ABOUT, None, Allowance.FREE_IN_GROUP)
def learn(asked: Invocation, reply: Replier) -> None:
    work, player = asked.work, asked.player
    if not player.reachable:
        reply.whisper(views.OFFER)  # which asks them to open the private chat
        return
    running = next(iter(places.tables_at(work, SoloChat(player.id))), None)
    if running and running.is_lesson:
        reply.whisper(ShowHand(Prompt.ASKED), running)
    elif running and not solo.is_untouched(running, player.id):
        reply.whisper(SOLO_RUNNING, running)
    else:
        if running:
            endings.discard(work, running)
        lessons.begin(work, player)
    reply.point_to_private()


@button("skip", MY_GAME)
def skip(asked: Invocation, reply: Replier) -> None:
    if not asked.table.is_lesson:
        raise Declined(refusals.UNKNOWN_BUTTON)
    endings.discard(asked.work, asked.table)
    reply.send(views.Over(skipped=True))

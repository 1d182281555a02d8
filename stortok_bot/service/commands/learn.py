"""/learn."""

from stortok_bot.model.venue import SoloChat
from stortok_bot.service.commands import solo
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import open_table
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import endings, lessons, places
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.views import lesson as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt
from stortok_bot.views.lobby import SOLO_RUNNING


@command("learn", "Learn the game in eight moves", Section.ABOUT, Allowance.FREE_IN_GROUP)
def learn(ctx: Context) -> None:
    work, player = ctx.work, ctx.player
    if not player.reachable:
        ctx.whisper(views.OFFER)  # which asks them to open the private chat
        return
    running = next(iter(places.tables_at(work, SoloChat(player.id))), None)
    if running and running.is_lesson:
        ctx.whisper(ShowHand(Prompt.ASKED), running)
    elif running and not solo.may_replace(ctx, running):
        ctx.whisper(SOLO_RUNNING, running)
    else:
        if running:
            endings.discard(work, running)
        lessons.begin(work, player)
    if not ctx.private:
        ctx.answer(refusals.IN_PRIVATE)


@button("skip")
def skip(ctx: Context) -> None:
    table = open_table(ctx)
    if not table.is_lesson:
        raise Declined(refusals.UNKNOWN_BUTTON)
    endings.discard(ctx.work, table)
    ctx.reply(views.Over(skipped=True))

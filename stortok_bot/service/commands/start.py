"""/start and /help."""

from stortok_bot.model.board import Board, Phase
from stortok_bot.service.commands import invite
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.finding import my_tables
from stortok_bot.service.commands.base.registry import Section, Where, command, menu
from stortok_bot.service.game import seating
from stortok_bot.service.outbox.group_messages import ShowBreak
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.views import start as views
from stortok_bot.views.hand import Prompt
from stortok_bot.views.message import Row
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator


class Help(Notice, name="help"):
    private: bool

    def words(self, _: Translator, board: Board | None) -> str:
        return views.help_text(_, menu(private=self.private), private=self.private)

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return views.help_rows(_, private=self.private)


@command("start", "Say hello", Section.ABOUT, listed=Where(0))
def start(ctx: Context) -> None:
    """A deep link's payload can be typed by anyone, so only a table's code grants anything."""
    if not ctx.private:
        if not ctx.intent.argument:  # else an invitation link, and the bot has said hello
            ctx.reply(views.HELLO)
        return
    if ctx.intent.argument.strip() not in ("", "hand"):
        invite.follow_link(ctx, ctx.intent.argument)
        return
    tables = my_tables(ctx)
    if not tables or not ctx.intent.argument:
        ctx.reply(views.Welcome())
    for each in tables:
        if each.phase is Phase.PLAYING:
            ctx.reply(ShowHand(Prompt.ASKED), each)
        elif each.phase is Phase.BREAK:
            ctx.reply(ShowBreak(), each)
        else:
            seating.offer_lesson(ctx.work, each)
            sitting.show_lobby_again(ctx, each)


@command("help", "List the commands", Section.ABOUT)
def help_(ctx: Context) -> None:
    ctx.reply(Help(ctx.private))

"""/start and /help."""

from stortok_bot.model.board import Board, Phase
from stortok_bot.service.commands import daily, invite
from stortok_bot.service.commands.base import Invocation, Replier, sitting
from stortok_bot.service.commands.base.registry import COMMANDS, Section, command
from stortok_bot.service.commands.base.whereabouts import my_tables, tables_of_the_chat
from stortok_bot.service.outbox.group_messages import ShowBreak
from stortok_bot.service.presenter.presenting import offer_lesson
from stortok_bot.views import start as views
from stortok_bot.views.message import Row
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import Translator


class Help(Notice, name="help"):
    private: bool
    playing: bool = False

    def words(self, _: Translator, board: Board | None) -> str:
        return views.help_text(_, described(), private=self.private, playing=self.playing)

    def rows(self, _: Translator, table_id: int | None) -> list[Row]:
        return views.help_rows(_, private=self.private, playing=self.playing)


def described() -> dict[str, str]:
    """Each command's line of help, still to be translated."""
    ordered = sorted(COMMANDS.values(), key=lambda each: (each.section, each.handler.__module__))
    return {each.verb: each.help for each in ordered if each.help}


@command("start", "Say hello", Section.ABOUT)
def start(asked: Invocation, reply: Replier, *, words: str = "") -> None:
    """A deep link's payload can be typed by anyone, so only a table's code grants anything."""
    if not asked.private:
        if not words:  # else an invitation link, and the bot has said hello
            reply.send(views.HELLO)
        return
    if words == "daily":
        daily.deal_of_the_day(asked, reply)
        return
    if words not in ("", "hand"):
        invite.follow_link(asked, reply, words)
        return
    tables = my_tables(asked)
    if not tables or not words:
        reply.send(views.Welcome())
    for each in tables:
        if each.phase is Phase.LOBBY:
            offer_lesson(asked.work, each)
        if each.phase is Phase.BREAK:
            reply.send(ShowBreak(), each)
        else:
            sitting.show_again(asked, reply, each)


@command("help", "List the commands", Section.ABOUT, only_shows=True)
def help_(asked: Invocation, reply: Replier) -> None:
    tables = tables_of_the_chat(asked)
    playing = any(t.phase is Phase.PLAYING and asked.sender_id in t.user_ids for t in tables)
    reply.send(Help(asked.private, playing))

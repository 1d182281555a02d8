"""/id, for a host who sets up the bot."""

from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.views.chat_id import ChatId


@command("id", "Show this chat's id", Section.ABOUT, only_shows=True)
def show_id(asked: Invocation, reply: Replier) -> None:
    reply.send(ChatId(asked.origin.chat_id))

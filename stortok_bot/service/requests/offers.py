"""A typed yes or no to what the bot offered unasked: an invitation, a vote, a stand-in."""

from dataclasses import replace
from typing import Final

from stortok_bot.language.commands.answers import says_yes
from stortok_bot.model.intents import Intent
from stortok_bot.model.leftovers import Keyboard
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.finding import invited_to, latest_message_id
from stortok_bot.service.commands.base.registry import COMMANDS, Command
from stortok_bot.service.game import places
from stortok_bot.service.requests.answering import saying
from stortok_bot.views.understanding import NEVER_MIND

_ACCEPTING: Final = ("agree", "sit", "standin")
_REFUSING: Final = ("playon",)


def answered_offer(ctx: Context, text: str) -> Command | None:
    """The words then do what the offer's button does."""
    if (yes := says_yes(text)) is None or (keyboard := _keyboard_meant(ctx)) is None:
        return None
    intents = [Intent.from_button_data(data) for row in keyboard.rows for _, data in row]
    if not any(intent.verb in _ACCEPTING for intent in intents):
        return None
    for intent in intents:
        if intent.verb in (_ACCEPTING if yes else _REFUSING):
            ctx.intent = intent
            if intent.verb == "sit":  # it edits or removes the invitation
                origin = replace(ctx.origin, message_id=keyboard.message_id)
                ctx.request = replace(ctx.request, origin=origin)
            return COMMANDS[intent.verb]
    return saying(NEVER_MIND)


def _keyboard_meant(ctx: Context) -> Keyboard | None:
    """The one that is replied to or, in private, the last that any table has sent."""
    if ctx.private:
        tables = [*ctx.work.tables_of(ctx.user_id), *filter(None, [invited_to(ctx)])]
    else:
        tables = places.tables_at(ctx.work, ctx.venue)
    here = {k.message_id: k for t in tables for k in t.keyboards if k.chat_id == ctx.venue.chat_id}
    if ctx.replied_to is not None or not ctx.private:
        return here.get(ctx.replied_to or 0)
    return here.get(max([0, *here, *(latest_message_id(ctx, table) for table in tables)]))

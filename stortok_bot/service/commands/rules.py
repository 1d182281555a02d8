"""/rules."""

from contextlib import suppress

from engine.cards import Suit
from engine.rules import STANDARD, Rules
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import (
    latest_message_id,
    my_tables,
    named_table,
    table_here,
)
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.views.message import View
from stortok_bot.views.rules import Chapter, RulesPage


class ShowRules(Payload, kind="rules"):
    topic: Chapter = Chapter.BASICS
    trump: Suit | None = None
    rules: Rules = STANDARD
    about: int | None = None  # the table, for the buttons
    replaces_picture: bool = False

    def view(self, to: Recipient) -> View | None:
        delivery = to.delivery
        # Whoever asks for the rules must be able to read them, whatever the group speaks.
        delivery.language = delivery.parcel.reply.asked_in or delivery.language
        if delivery.edit is not None:
            delivery.edit = SentMessage(delivery.edit.message_id, self.replaces_picture)
        return RulesPage(self.topic, self.trump, self.rules, self.about)


@command("rules", "Read the rules", Section.ABOUT)
def rules(ctx: Context) -> None:
    pages = {f"page={topic}": topic for topic in Chapter}
    turned_to = pages.get(ctx.intent.argument) if ctx.tap else None
    table = _game_in_hand(ctx)
    payload = ShowRules(
        turned_to or Chapter.BASICS,
        table.game.state.trump if table and table.game else None,
        table.options.rules if table else STANDARD,
        table.id if table else None,
        bool(ctx.tap and ctx.tap.message and ctx.tap.message.picture),
    )
    ctx.reply(payload, edit=turned_to is not None)


def _game_in_hand(ctx: Context) -> Table | None:
    if ctx.intent.table_id is not None:
        with suppress(Declined):
            return named_table(ctx)
    if not ctx.private:
        return table_here(ctx)
    return max(my_tables(ctx), key=lambda table: latest_message_id(ctx, table), default=None)

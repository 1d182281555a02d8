"""/rules."""

from typing import Final

from engine.cards import Suit
from engine.rules import STANDARD, Rules
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.commands.base import Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, button, command
from stortok_bot.service.commands.base.scopes import Scope, mine
from stortok_bot.service.commands.base.whereabouts import last_to_write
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


_ANY_TABLE: Final = Scope(lambda asker: last_to_write(asker, mine(asker)), optional=True)


@command("rules", "Read the rules", Section.ABOUT, _ANY_TABLE, only_shows=True)
@button("rules", _ANY_TABLE)
def rules(asked: Invocation, reply: Replier) -> None:
    pages = {f"page={topic}": topic for topic in Chapter}
    turned_to = pages.get(asked.intent.argument) if asked.tap else None
    table = asked.table if asked.tables else None
    payload = ShowRules(
        turned_to or Chapter.BASICS,
        table.game.state.trump if table and table.game else None,
        table.options.rules if table else STANDARD,
        table.id if table else None,
        bool(asked.tap and asked.tap.message.picture),
    )
    reply.send(payload, edit=turned_to is not None)

"""What a command's handler is given: one user's request, and the ways to answer it."""

from dataclasses import asdict, dataclass, replace

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group, Player
from stortok_bot.model.requests import Origin, Tap, Typed
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue, venue_in
from stortok_bot.service.outbox.parcels import Payload, Reply, ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views.notice import Notice


class Declined(Exception):
    """Ends a command with a word to its sender. What it changed before is saved all the same."""

    def __init__(self, notice: Notice | None, table: Table | None = None) -> None:
        super().__init__(notice)
        self.notice, self.table = notice, table


@dataclass
class Context:
    work: Work
    request: Tap | Typed
    intent: Intent
    group: Group | None  # None in private
    throttled: bool = False  # no message may answer it
    muted: bool = False  # no message in the group may
    popup: Notice | None = None
    opens_private_chat: bool = False
    group_messages: int = 0  # caused so far, for the throttle

    @property
    def origin(self) -> Origin:
        return self.request.origin

    @property
    def private(self) -> bool:
        return self.origin.private

    @property
    def tap(self) -> Tap | None:
        return self.request if isinstance(self.request, Tap) else None

    @property
    def replied_to(self) -> int | None:
        return self.request.replied_to if isinstance(self.request, Typed) else None

    @property
    def venue(self) -> Venue:
        """Where the request was made. A group that became a supergroup has a new id."""
        return venue_in(self.group.id if self.group else self.origin.chat_id, self.origin.thread_id)

    @property
    def user_id(self) -> int:
        if self.origin.sender is None:
            raise Declined(refusals.Anonymous(self.intent.verb))
        return self.origin.sender.id

    @property
    def player(self) -> Player:
        """The sender, stored from now on. Onlookers' chatter never comes here."""
        players, sender = self.work.tx.players, self.origin.sender
        if known := players.get(self.user_id):
            return known
        assert sender is not None
        return players.add(Player(**asdict(sender), reachable=self.private or None))

    @property
    def language(self) -> str:
        return language_of(self.work, self.origin, self.group)

    def check_asker(self) -> None:
        """A confirmation's buttons name the user who was asked, and work for nobody else."""
        if self.intent.argument != str(self.user_id):
            raise Declined(refusals.NOT_YOURS)

    def answer(self, notice: Notice, table: Table | None = None) -> None:
        """A popup for a tap, else a reply."""
        if self.tap:
            self.popup = notice
        else:
            self.reply(notice, table)

    def reply(
        self, what: Payload | Notice, table: Table | None = None, *, edit: bool = False
    ) -> None:
        """A message, even for a tap. With `edit` it replaces the message that was tapped."""
        if self.throttled or self.muted:
            return
        if isinstance(what, Notice):
            what, table = ShowNotice(what, table.id if table else None), None
        origin, chat_id = self.origin, self.venue.chat_id
        # A supergroup numbers its messages anew.
        message_id = origin.message_id if chat_id == origin.chat_id else None
        reply = Reply(self.language, edit=message_id if edit else None)
        if self.group is not None:
            self.group_messages += 1
            reply = replace(
                reply, thread=origin.thread_id, reply_to=None if self.tap else message_id
            )
        post(self.work, chat_id, what, table, reply)

    def whisper(self, what: Payload | Notice, table: Table | None = None) -> None:
        """Answer in private, wherever the question was asked."""
        if self.player.reachable:
            if not self.throttled:
                # Asked for in the group, it would otherwise go unnoticed.
                post(
                    self.work,
                    self.user_id,
                    what,
                    table,
                    Reply(self.language, aloud=not self.private),
                )
        elif self.tap:
            self.opens_private_chat = True
        else:
            self.answer(refusals.OpenPrivate(), table)


def language_of(work: Work, origin: Origin, group: Group | None) -> str:
    if origin.sender is None:
        return (group and group.language) or DEFAULT_LANGUAGE
    return (work.tx.players.get(origin.sender.id) or origin.sender).language

"""One user's request on its way through the service, and the ways to answer it."""

from dataclasses import dataclass
from typing import Any

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.intents import Intent, Request
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.people import Group, Player
from stortok_bot.model.snapshots import Peek, Say
from stortok_bot.model.table import Table
from stortok_bot.service.work import Work


class Declined(Exception):
    """Ends an errand with a word to its sender. What was saved before it stays saved."""

    def __init__(self, notice: Notice | None, table: Table | None = None, **facts: Any) -> None:
        super().__init__(notice)
        self.say = None if notice is None else Say(notice, table.id if table else None, facts)


@dataclass(frozen=True, slots=True)
class Answer:
    """The answer to a tap. Only the tapper sees it."""

    content: Say | Peek | None = None
    language: str = DEFAULT_LANGUAGE
    opens_private_chat: bool = False


@dataclass
class Errand:
    work: Work
    request: Request
    intent: Intent
    group: Group | None  # None in private
    throttled: bool = False  # no message may answer it
    muted: bool = False  # no message in the group may
    popup: Say | Peek | None = None
    opens_private_chat: bool = False
    group_messages: int = 0  # caused so far, for the throttle

    @property
    def chat_id(self) -> int:
        """Where answers go. A group that became a supergroup has a new id."""
        return self.group.id if self.group else self.request.chat_id

    @property
    def user_id(self) -> int:
        if self.request.sender is None:
            raise Declined(Notice.ANONYMOUS, verb=self.intent.verb)
        return self.request.sender.id

    @property
    def player(self) -> Player:
        """The sender, stored from now on. Onlookers' chatter never comes here."""
        players, sender = self.work.tx.players, self.request.sender
        if known := players.get(self.user_id):
            return known
        assert sender is not None
        reachable = self.request.private or None
        return players.add(Player(sender.id, sender.name, sender.language, reachable=reachable))

    @property
    def language(self) -> str:
        if (sender := self.request.sender) is None:
            return (self.group and self.group.language) or DEFAULT_LANGUAGE
        return (self.work.tx.players.get(sender.id) or sender).language

    def check_asker(self) -> None:
        """A confirmation's buttons name the user who was asked, and work for nobody else."""
        if self.intent.argument != str(self.user_id):
            raise Declined(Notice.NOT_YOURS)

    def answer(self, notice: Notice, table: Table | None = None, **facts: Any) -> None:
        self.tell(Say(notice, table.id if table else None, facts))

    def tell(self, say: Say) -> None:
        """A popup for a tap, else a reply."""
        if self.request.tap:
            self.popup = say
        else:
            self.write(say)

    def write(self, say: Say) -> None:
        """A message, even for a tap."""
        self.reply(Kind.NOTICE, notice=say.notice, facts=say.facts, about=say.table_id)

    def reply(self, kind: Kind, table: Table | None = None, **data: Any) -> None:
        if self.throttled or self.muted:
            return
        if self.group is not None:
            self.group_messages += 1
            data["thread"] = self.request.thread_id
            if self.group.id != self.request.chat_id:
                data.pop("edit", None)  # the supergroup numbers its messages anew
            elif not self.request.tap:
                data["reply_to"] = self.request.message_id
        self.work.post(self.chat_id, kind, table, asked_in=self.language, **data)

    def whisper(self, kind: Kind, table: Table | None = None, **data: Any) -> None:
        """Answer in private, wherever the question was asked."""
        if self.player.reachable:
            if not self.throttled:
                # Asked for in the group, it would otherwise go unnoticed.
                aloud = not self.request.private
                self.work.post(
                    self.user_id, kind, table, asked_in=self.language, aloud=aloud, **data
                )
        elif self.request.tap:
            self.opens_private_chat = True
        else:
            self.answer(Notice.OPEN_PRIVATE, table)

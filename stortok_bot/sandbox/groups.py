"""Groups, supergroups and forums: who is in them, and what the bot may see and do there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from stortok_bot.sandbox.accounts import Account
from stortok_bot.sandbox.chats import Chat, Message
from stortok_bot.sandbox.errors import Json, bad_request, forbidden
from stortok_bot.sandbox.memberships import Status, membership_json
from stortok_bot.sandbox.world import World

GroupKind = Literal["group", "supergroup", "forum"]
_ABSENT = ("left", "kicked")


class Group(Chat):
    """Whatever needs an admin is done by `owner`."""

    def __init__(self, world: World, title: str, owner: Account, kind: GroupKind) -> None:
        base = 4_000_000_000 if kind == "group" else 1_002_000_000_000
        super().__init__(world, -base - len(world.chats))
        self.world: World = world
        world.chats[self.id] = self
        self.title = title
        self.owner = owner
        self.kind = kind
        self.statuses: dict[Account, Status] = {owner: "creator"}
        self.topics: dict[int, Topic] = {}
        self.successor: Group | None = None
        self.hides_members = False
        owner.met_in_group = True

    def status(self, account: Account) -> Status:
        return self.statuses.get(account, "left")

    def has(self, account: Account) -> bool:
        return self.status(account) not in _ABSENT

    def is_admin(self, account: Account) -> bool:
        return self.status(account) in ("creator", "administrator")

    def add_bot(self) -> None:
        self._set_status(self.world.bot, "member")
        self.announce(self.owner, {"new_chat_members": [self.world.bot.as_json()]})

    def kick_bot(self) -> None:
        self._set_status(self.world.bot, "kicked")

    def mute_bot(self) -> None:
        self._set_status(self.world.bot, "restricted")

    def unmute_bot(self) -> None:
        self._set_status(self.world.bot, "member")

    def promote_bot(self) -> None:
        self._set_status(self.world.bot, "administrator")

    def admit(self, user: Account, *, quietly: bool = False) -> None:
        user.met_in_group = True
        self._set_status(user, "member", by=user)
        if not quietly:
            self.announce(user, {"new_chat_members": [user.as_json()]})

    def remove(self, user: Account) -> None:
        self._set_status(user, "left", by=user)
        self.announce(user, {"left_chat_member": user.as_json()})

    def topic(self, name: str) -> Topic:
        if self.kind != "forum":
            raise ValueError(f"{self!r} is not a forum, so it has no topics")
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        first = self.add(Message(self, self.owner, service=created))
        first.topic_id = first.id
        topic = self.topics[first.id] = Topic(self, first.id, name, first)
        self.tell_bot(first)
        return topic

    def switch_topics_off(self) -> None:
        """All messages stay, in one stream. The bot is not told."""
        self.kind = "supergroup"
        self.topics.clear()
        for message in self.messages:
            message.topic_id = None

    def upgrade(self) -> Group:
        """Turn a basic group into a supergroup, which has a new id and none of the messages."""
        if self.kind != "group" or self.successor:
            raise ValueError(f"{self!r} is a supergroup already")
        self.successor = Group(self.world, self.title, self.owner, "supergroup")
        self.successor.statuses = dict(self.statuses)
        self.successor.listeners = list(self.listeners)
        self.announce(self.owner, {"migrate_to_chat_id": self.successor.id})
        self.successor.announce(self.owner, {"migrate_from_chat_id": self.id})
        return self.successor

    def announce(self, by: Account, service: Json, topic_id: int | None = None) -> None:
        self.tell_bot(self.add(Message(self, by, service=service, topic_id=topic_id)))

    def add(self, message: Message) -> Message:
        if self.kind == "group":
            self._last_id = self.world.next_message_id() - 1
        return super().add(message)

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        if self.has(self.world.bot) and self._passes_privacy(message):
            super().tell_bot(message, kind)

    def _passes_privacy(self, message: Message) -> bool:
        if message.service or self.bot_moderates:
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        first = message.entities[0] if message.entities else {}
        if first.get("type") != "bot_command" or first["offset"]:
            return False
        # A bare command goes to the bot that posted last, and there is no other here.
        addressee = message.text[: first["length"]].partition("@")[2].lower()
        return addressee in ("", self.world.username)

    def _set_status(self, account: Account, status: Status, by: Account | None = None) -> None:
        old, by = self.member_json(account), by or self.owner
        self.statuses[account] = status
        if account is self.world.bot:
            self.tell_membership("my_chat_member", by, old, self.member_json(account))
        elif self.bot_moderates:
            self.tell_membership("chat_member", by, old, self.member_json(account))

    @property
    def bot_moderates(self) -> bool:
        return self.is_admin(self.world.bot)

    def thread_of(self, message: Message) -> int | None:
        if self.kind != "supergroup" or message.reply_to is None:
            return message.topic_id
        return self.thread_of(message.reply_to) or message.reply_to.id

    def parent_of(self, message: Message) -> Message | None:
        topic = self.topics.get(message.topic_id or 0)
        return message.reply_to or (topic.first if topic and topic.first is not message else None)

    def as_json(self) -> Json:
        chat = {"id": self.id, "type": self._type, "title": self.title}
        return chat | {"is_forum": True} if self.kind == "forum" else chat

    def member_json(self, account: Account) -> Json:
        return membership_json(account, self.status(account))

    @property
    def _type(self) -> str:
        return "group" if self.kind == "group" else "supergroup"

    def check_read(self) -> None:
        if self.world.bot not in self.statuses:
            raise bad_request("chat not found")
        if not self.has(self.world.bot):
            raise forbidden(f"bot was kicked from the {self._type} chat")

    def check_edit(self) -> None:
        self.check_read()
        if self.successor:
            raise bad_request("message can't be edited")
        if self.status(self.world.bot) == "restricted":
            raise bad_request("have no write access to the chat")

    def check_send(self, what: str, topic_id: int | None) -> None:
        if self.successor:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=self.successor.id)
        self.check_read()
        if self.status(self.world.bot) == "restricted":
            raise bad_request(f"not enough rights to send {what} to the chat")
        if topic_id and topic_id not in self.topics:
            raise bad_request("message thread not found")
        if topic_id and self.topics[topic_id].closed:
            raise bad_request("TOPIC_CLOSED")

    def __repr__(self) -> str:
        return f"<{self.kind} {self.title}>"


@dataclass(eq=False)
class Topic:
    group: Group
    id: int
    name: str
    first: Message
    closed: bool = False

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.group.messages if message.topic_id == self.id]

    def close(self) -> None:
        self.closed = True
        self.group.announce(self.group.owner, {"forum_topic_closed": {}}, self.id)

    def reopen(self) -> None:
        self.closed = False
        self.group.announce(self.group.owner, {"forum_topic_reopened": {}}, self.id)

    def delete(self) -> None:
        """The topic goes, with its messages. The bot is not told."""
        del self.group.topics[self.id]
        for message in self.messages:
            self.group.delete(message)

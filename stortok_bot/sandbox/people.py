"""A person, and their private chat with the bot. Every action takes effect at once."""

from stortok_bot.sandbox.accounts import ANONYMOUS_ADMIN, Account
from stortok_bot.sandbox.chats import Chat, Message
from stortok_bot.sandbox.errors import Json, bad_request, forbidden
from stortok_bot.sandbox.groups import Group, Topic
from stortok_bot.sandbox.keyboards import Button
from stortok_bot.sandbox.markup import parse_plain, utf16_length
from stortok_bot.sandbox.memberships import membership_json
from stortok_bot.sandbox.taps import Answer, Tap
from stortok_bot.sandbox.world import MAX_TEXT, World


class PrivateChat(Chat):
    def __init__(self, world: World, owner: Account) -> None:
        super().__init__(world, owner.id)
        self.world: World = world
        world.chats[self.id] = self
        self.topic_ids: set[int] = set()
        self.owner = owner
        self.started = False
        self.blocked = False

    def topic(self) -> int:
        """The owner opens a topic. The result is its id, for `say`."""
        self._last_id += 1
        self.topic_ids.add(self._last_id)
        return self._last_id

    def add(self, message: Message) -> Message:
        self.world.next_message_id()
        return super().add(message)

    @property
    def bot_moderates(self) -> bool:
        return True

    def as_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.owner.first_name}

    def member_json(self, account: Account) -> Json:
        if account is self.world.bot and self.blocked:
            return membership_json(account, "kicked")
        present = account in (self.owner, self.world.bot)
        return membership_json(account, "member" if present else "left")

    def check_read(self) -> None:
        if not self.started and not self.owner.met_in_group:
            raise bad_request("chat not found")

    def check_edit(self) -> None:
        self.check_read()
        if self.blocked:
            raise forbidden("bot was blocked by the user")

    def check_send(self, what: str, topic_id: int | None) -> None:
        self.check_edit()
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")
        if topic_id and topic_id not in self.topic_ids:
            raise bad_request("message thread not found")

    def __repr__(self) -> str:
        return f"<private chat of {self.owner.first_name}>"


class User(Account):
    """An action that no client would allow raises `ValueError`."""

    def __init__(self, world: World, first_name: str, language: str | None) -> None:
        # Real ids no longer fit in 32 bits.
        user_id = 5_000_000_001 + len(world.accounts)
        super().__init__(user_id, first_name, language=language)
        self._world = world
        self.chat = PrivateChat(world, self)
        world.accounts[user_id] = self

    def start(self, payload: str = "") -> Message:
        """Press Start in the private chat, which also unblocks the bot."""
        self.unblock()
        return self.say(f"/start {payload}")

    def open(self, url: str | None) -> Message | None:
        """Follow a t.me link to the bot. Start is pressed if it has a payload or is on show."""
        payload = self._world.start_payload(url or "")
        if payload is None:
            raise ValueError(f"{url!r} is not a valid link to the bot")
        if payload or self.chat.blocked or not self.chat.started:
            return self.start(payload)
        return None

    def block(self) -> None:
        self._set_blocked(True)

    def unblock(self) -> None:
        self._set_blocked(False)

    def join(self, group: Group) -> None:
        group.admit(self)

    def leave(self, group: Group) -> None:
        group.remove(self)

    def say(
        self,
        text: str,
        where: Chat | Topic | None = None,
        *,
        reply_to: Message | None = None,
        anonymously: bool = False,
        topic_id: int | None = None,
    ) -> Message:
        """Write in a group or topic. By default: beside `reply_to`, or else in private."""
        topic_id = reply_to.topic_id if reply_to else topic_id
        if isinstance(where, Topic):
            where, topic_id = where.group, where.id
        chat = where or (reply_to.chat if reply_to else self.chat)
        self._check_can_write(chat, anonymously)
        sender = ANONYMOUS_ADMIN if anonymously else self
        message = Message(chat, sender, topic_id=topic_id, reply_to=reply_to)
        _write(message, text)
        if chat is self.chat:
            self.chat.started = True
        chat.tell_bot(chat.add(message))
        return message

    def send_voice(self, caption: str = "") -> Message:
        """In the private chat. It stands for any file that can have a caption."""
        voice = {"file_id": "voice", "file_unique_id": "voice", "duration": 1}
        message = Message(self.chat, self, extra={"voice": voice})
        if caption:
            _write(message, caption)
        return self._send_privately(message)

    def forward(self, message: Message) -> Message:
        """To the private chat."""
        origin = {
            "type": "user",
            "date": int(message.sent_at),
            "sender_user": message.sender.as_json(),
        }
        copy = Message(self.chat, self, message.text, message.entities, file=message.file)
        copy.extra = message.extra | {"forward_origin": origin}
        return self._send_privately(copy)

    def edit(self, message: Message, text: str) -> None:
        if message.sender is not self:
            raise ValueError(f"{self.first_name} did not write {message!r}")
        _write(message, text)
        message.edited_at = self._world.now()
        message.edits += 1
        message.chat.tell_bot(message, "edited_message")
        self._world.changed()

    def tap(self, message: Message, button: str | Button) -> Tap:
        """Tap a button, by label or as kept from before an edit. A link is answered at once."""
        if isinstance(button, str):
            button = message.button(button)
        if button.data is not None:
            return self.forge(message, button.data)
        tap = Tap("", self._world.now())
        tap.answer.set_result(Answer(url=button.url))
        return tap

    def forge(self, message: Message, data: str) -> Tap:
        """Send any callback data from any message, as a modified client can."""
        chat, tap = message.chat, self._world.taps.open()
        stub = {"chat": chat.as_json(), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": self.as_json(),
            "message": stub if message.deleted else message.as_json(),
            "chat_instance": str(chat.id),
            "data": data,
        }
        self._world.updates.push("callback_query", query, lane=self.id)
        return tap

    def _send_privately(self, message: Message) -> Message:
        self._check_can_write(self.chat, anonymously=False)
        self.chat.started = True
        self.chat.tell_bot(self.chat.add(message))
        return message

    def _check_can_write(self, chat: Chat, anonymously: bool) -> None:
        if isinstance(chat, Group):
            allowed = chat.has(self) and not chat.successor
            allowed &= not anonymously or chat.is_admin(self)
        else:
            allowed = chat is self.chat and not self.chat.blocked and not anonymously
        if not allowed:
            manner = " anonymously" if anonymously else ""
            raise ValueError(f"{self.first_name} cannot write{manner} in {chat!r}")

    def _set_blocked(self, blocked: bool) -> None:
        if blocked != self.chat.blocked:
            old = self.chat.member_json(self._world.bot)
            self.chat.blocked = blocked
            new = self.chat.member_json(self._world.bot)
            self.chat.tell_membership("my_chat_member", self, old, new)

    def __repr__(self) -> str:
        return f"<user {self.first_name}>"


def _write(message: Message, text: str) -> None:
    typed = parse_plain(text)
    if not 0 < utf16_length(typed.text) <= MAX_TEXT:
        raise ValueError(f"A message holds 1 to {MAX_TEXT} characters")
    message.text, message.entities = typed.text, typed.entities

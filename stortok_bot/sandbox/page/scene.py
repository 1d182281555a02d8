"""The demo's cast: one group and its players, and how the page sees them."""

from typing import Literal

from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.sandbox import Chat, Message, Sandbox, User
from stortok_bot.sandbox.errors import Json

Language = Literal["en", "ru", "sv"]

NAMES = ("Ann", "Bo", "Cleo", "Dima", "Elsa")
_FIRST_PLAYERS = 3


class Scene:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.players = [sandbox.user(name) for name in NAMES[:_FIRST_PLAYERS]]
        self.group = sandbox.group("Friday cards", *self.players)

    def add_player(self) -> User:
        if len(self.players) == len(NAMES):
            raise ValueError(f"The demo has room for {len(NAMES)} players")
        player = self.sandbox.user(NAMES[len(self.players)])
        self.players.append(player)
        player.join(self.group)
        return player

    def player(self, player_id: int | None) -> User:
        for player in self.players:
            if player.id == player_id:
                return player
        raise ValueError("There is no such player")

    def chat(self, player: User, chat_id: int | None) -> Chat:
        if chat_id not in (self.group.id, player.id):
            raise ValueError(f"{player.first_name} is not in that chat")
        return self.sandbox.world.chats[chat_id]

    def as_json(self) -> Json:
        world = self.sandbox.world
        return {
            "revision": world.revision,
            "now": world.now(),
            "bot": {"name": world.bot.first_name, "username": world.username},
            "hasRoom": len(self.players) < len(NAMES),
            "group": {
                "id": self.group.id,
                "name": self.group.title,
                "messages": [_message_json(message) for message in self.group.messages],
            },
            "players": [self._player_json(player) for player in self.players],
        }

    def _player_json(self, player: User) -> Json:
        profile, language = self.sandbox.profile, player.language or ""
        return {
            "id": player.id,
            "name": player.first_name,
            "language": language,
            "started": player.chat.started,
            "onTurn": any(map(_turn_offered, player.chat.bot_messages)),
            "welcome": profile.descriptions.get(language) or profile.descriptions.get("", ""),
            "privateMenu": profile.menu("all_private_chats", language),
            "groupMenu": profile.menu("all_group_chats", language),
            "messages": [_message_json(message) for message in player.chat.messages],
        }


def _turn_offered(message: Message) -> str | None:
    """Tells one turn from another. A question such as "Which do you mean?" has only moves."""
    data = [button.data or "" for button in message.buttons]
    moves = [each for each in data if Intent.from_button_data(each).verb == MOVE]
    return moves[0] if 0 < len(moves) < len(data) else None


def _message_json(message: Message) -> Json:
    file, parent = message.file, message.reply_to
    return {
        "id": message.id,
        "edits": message.edits,
        "sentAt": message.sent_at,
        "sender": message.sender.first_name,
        "senderId": message.sender.id,
        "fromBot": message.from_bot,
        "rings": message.from_bot and not message.silent and not message.service,
        "turn": _turn_offered(message),
        "notice": _notice(message),
        "text": message.text,
        "entities": message.entities,
        "keyboard": [[button.as_json() for button in row] for row in message.keyboard],
        "replyTo": parent and {"sender": parent.sender.first_name, "text": parent.text[:80]},
        "file": file
        and {
            "kind": file.kind,
            "url": f"/files/{file.id}",
            "name": file.name,
            "size": len(file.data),
            "width": file.width,
            "height": file.height,
        },
    }


def _notice(message: Message) -> str | None:
    """The words of a service message. Arrivals are the only kind that the demo can cause."""
    if not message.service:
        return None
    actor, [arrival] = message.sender, message.service["new_chat_members"]
    if arrival["id"] == actor.id:
        return f"{actor.first_name} joined the group"
    return f"{actor.first_name} added {arrival['first_name']}"
